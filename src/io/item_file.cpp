#include "fieldwalk/io/item_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/platform.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kLargestItemFile = 1 << 20;

std::vector<std::filesystem::path> itemFilesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code noFolder;
    for (const auto& entry : std::filesystem::directory_iterator(folder, noFolder))
        if (lowerCaseExtension(entry.path()) == ".toml") files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

}  // namespace

Item readItem(const std::filesystem::path& path) {
    return itemFromToml(readFile(path, kLargestItemFile), path.stem().string(), path.string());
}

std::filesystem::path usualItemFolder() {
    const std::filesystem::path data = userFolder(UserFolder::Data);
    return data.empty() ? data : data / "wardrobe";
}

std::filesystem::path keepItem(const Item& item, const std::filesystem::path& folder, bool replace) {
    if (folder.empty()) throw InputError("there is no folder to keep items in: set HOME or XDG_DATA_HOME");
    if (Wardrobe::builtIn().find(item.name))
        throw InputError(fmt::format("a built-in item is already called {}; choose another name", item.name));
    const std::string text = itemToToml(item);
    std::filesystem::path path = folder / (item.name + ".toml");
    for (const std::filesystem::path& other : itemFilesIn(folder)) {
        if (!sameName(other.stem().string(), item.name)) continue;
        if (!replace && readFile(other, kLargestItemFile) != text)
            throw InputError(fmt::format("{} is a different item; choose another name", other.string()));
        path = other;
    }
    std::error_code leftToTheWrite;
    std::filesystem::create_directories(folder, leftToTheWrite);
    writeFile(path, text);
    return path;
}

LoadedWardrobe loadWardrobe(const std::filesystem::path& folder) {
    LoadedWardrobe loaded{Wardrobe::builtIn()};
    for (const std::filesystem::path& file : itemFilesIn(folder)) {
        try {
            loaded.wardrobe.add(readItem(file));
        } catch (const InputError& error) {
            loaded.problems.emplace_back(error.what());
        }
    }
    return loaded;
}

}  // namespace fieldwalk
