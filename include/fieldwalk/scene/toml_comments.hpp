#pragma once

#include <string>
#include <string_view>

namespace fieldwalk {

/// `fresh` with every comment of `earlier`, each beside the key, table or item of a list that it was written
/// for. Items are followed through renaming and reordering. The comments of one that has gone come last.
/// Where either text is not TOML, the result is `fresh`.
std::string withCommentsOf(std::string_view earlier, std::string_view fresh);

}  // namespace fieldwalk
