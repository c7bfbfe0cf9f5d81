#include "fieldwalk/io/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/platform.hpp"

namespace fieldwalk {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view verb, const fs::path& path,
                       std::error_code why = {errno, std::generic_category()}) {
    throw InputError(fmt::format("cannot {} {}: {}", verb, path.string(), why.message()));
}

}  // namespace

std::string readFile(const fs::path& path, std::size_t mostBytes) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) fail("read", path, error);
    if (size > mostBytes)
        throw InputError(
            fmt::format("{} is larger than the limit of {} MiB", path.string(), mostBytes >> 20));
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::streamsize(size))) fail("read", path);
    return bytes;
}

PendingFile::PendingFile(const fs::path& destination) : shown_(destination) {
    std::error_code error;
    // Saving over a symbolic link changes the file that it points to.
    destination_ = fs::weakly_canonical(fs::absolute(destination, error), error);
    if (error) fail("write", shown_, error);
    const fs::file_status old = fs::status(destination_, error);
    if (fs::exists(old) && !fs::is_regular_file(old))
        throw InputError(fmt::format("cannot write {}: it is not a plain file", shown_.string()));
    if (fs::exists(old) && !std::ofstream(destination_, std::ios::app)) fail("write", shown_);
    // 64 bits, since the frames of a long clip are all pending at once.
    std::random_device random;
    temporary_ = destination_.parent_path() / fmt::format(".fieldwalk-{:08x}{:08x}.part", random(), random());
    if (!std::ofstream(temporary_)) fail("write", shown_);
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), error);
}

PendingFile::PendingFile(PendingFile&& other) noexcept
    : shown_(std::move(other.shown_)),
      destination_(std::move(other.destination_)),
      temporary_(std::exchange(other.temporary_, {})) {}

PendingFile::~PendingFile() {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void PendingFile::append(std::string_view bytes) {
    std::ofstream file(temporary_, std::ios::binary | std::ios::app);
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    if (!file) fail("write", shown_);
}

void PendingFile::commitTogether(std::span<PendingFile> files) {
    for (const PendingFile& file : files)
        if (!flushToDisk(file.temporary_)) fail("write", file.shown_);
    for (PendingFile& file : files) {
        std::error_code error;
        fs::rename(file.temporary_, file.destination_, error);
        if (error) fail("write", file.shown_, error);
        file.temporary_.clear();
    }
}

void writeFile(const fs::path& path, std::string_view bytes) {
    PendingFile file(path);
    file.append(bytes);
    file.commit();
}

std::string lowerCaseExtension(const fs::path& path) { return lowerCase(path.extension().string()); }

}  // namespace fieldwalk
