// What items' files share with the scene's reader and writer.
#pragma once

#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk {

/// Throws InputError, listing the kinds, for an unknown one.
ItemKind itemKindNamed(std::string_view name);

/// The text's `[item]` table and its parts, as an item with no name.
Item itemInToml(std::string_view toml, const std::string& source);

std::string quotedToml(const std::string& text);

}  // namespace fieldwalk
