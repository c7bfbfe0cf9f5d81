// Items as files, and the folder of the user's own. Failures throw InputError with the file and line.
#pragma once

#include <filesystem>

#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk {

/// The item takes the file's name.
Item readItem(const std::filesystem::path& path);

/// Under XDG_DATA_HOME; empty where there is no home.
std::filesystem::path usualItemFolder();

/// Writes the item into the folder, and returns its file. To import one, keep what `readItem` gives.
/// Refuses a built-in item's name, and, without `replace`, the name of a different item in the folder.
std::filesystem::path keepItem(const Item& item, const std::filesystem::path& folder, bool replace = false);

struct LoadedWardrobe {
    Wardrobe wardrobe;                  ///< the built-in items and the folder's
    std::vector<std::string> problems;  ///< a message for each file that was left out
};

LoadedWardrobe loadWardrobe(const std::filesystem::path& folder);

}  // namespace fieldwalk
