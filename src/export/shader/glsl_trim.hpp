// Cuts a shader, assembled from the program's own files, down to what one scene needs.
#pragma once

#include <map>
#include <string>

namespace fieldwalk {

using Switches = std::map<std::string, bool, std::less<>>;

/// Resolves the `#ifdef` and `#ifndef` blocks of these names.
std::string withSwitches(std::string_view source, const Switches& switches);

/// Between the lines `// @library` and `// @end`, drops all comments but headings.
std::string withoutLibraryComments(std::string_view source);

/// Drops the functions, structs and constants that `mainImage` does not need.
std::string withoutUnused(std::string_view source);

/// Keeps lines, names and comments, but indents with tabs and drops C++ marks, needless zeros and a few
/// spaces.
std::string tightened(std::string_view source);

}  // namespace fieldwalk
