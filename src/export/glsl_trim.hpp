// Cuts a shader, assembled from the program's own files, down to what one scene needs.
#pragma once

#include <map>
#include <string>

namespace fieldwalk {

/// Resolves the `#ifdef` and `#ifndef` blocks of these names. They have no `#else`, and do not nest.
std::string withSwitches(std::string_view source, const std::map<std::string, bool, std::less<>>& switches);

/// Drops the functions, structs and constants that `mainImage` does not need.
std::string withoutUnused(std::string_view source);

/// Keeps lines, names and comments, but indents with tabs and drops other spaces, needless zeros and f
/// suffixes.
std::string tightened(std::string_view source);

/// Between the lines `// @condense` and `// @end`, which have a blank line after them, puts each declaration
/// on one line, with no comments or C++ marks, and with letters for a function's variables.
std::string withMarkedCondensed(std::string_view source);

}  // namespace fieldwalk
