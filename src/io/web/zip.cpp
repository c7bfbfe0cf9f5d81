#include "web/zip.hpp"

#include <ctime>

#include <fmt/format.h>
#include <zlib.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/files.hpp"

namespace fieldwalk {
namespace {

/// Each number in `width` bytes, low byte first.
std::string littleEndian(int width, std::initializer_list<std::size_t> numbers) {
    std::string bytes;
    for (const std::size_t number : numbers)
        for (int i = 0; i < width; i++) bytes += char(number >> 8 * i);
    return bytes;
}

std::string dosTimeNow() {
    const std::time_t now = std::time(nullptr);
    const std::tm local = *std::localtime(&now);
    return littleEndian(2,
                        {std::size_t(local.tm_hour << 11 | local.tm_min << 5 | local.tm_sec / 2),
                         std::size_t((local.tm_year - 80) << 9 | (local.tm_mon + 1) << 5 | local.tm_mday)});
}

}  // namespace

std::string zipOf(std::span<const std::filesystem::path> files) {
    constexpr std::size_t kVersion = 20, kUtf8Names = 1 << 11, kStored = 0, kMostFiles = 0xFFFF;
    if (files.size() > kMostFiles)
        throw InputError(fmt::format("a download holds at most {} files", kMostFiles));
    std::string entries, directory;
    for (const std::filesystem::path& file : files) {
        const std::string name = file.filename().string(), bytes = readFile(file, SIZE_MAX);
        const std::size_t sum = ::crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        const std::string header = littleEndian(2, {kVersion, kUtf8Names, kStored}) + dosTimeNow() +
                                   littleEndian(4, {sum, bytes.size(), bytes.size()}) +
                                   littleEndian(2, {name.size(), 0});
        directory += "PK\1\2" + littleEndian(2, {kVersion}) + header + littleEndian(2, {0, 0, 0}) +
                     littleEndian(4, {0, entries.size()}) + name;
        entries += "PK\3\4" + header + name + bytes;
    }
    const std::string end = "PK\5\6" + littleEndian(2, {0, 0, files.size(), files.size()}) +
                            littleEndian(4, {directory.size(), entries.size()}) + littleEndian(2, {0});
    return std::move(entries) + directory + end;
}

}  // namespace fieldwalk
