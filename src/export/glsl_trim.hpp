// Cuts a shader, assembled from the program's own files, down to what one scene needs.
#pragma once

#include <map>
#include <string>

namespace fieldwalk {

/// Resolves the `#ifdef` and `#ifndef` blocks of these names. They have no `#else`, and do not nest.
std::string withSwitches(std::string_view source, const std::map<std::string, bool, std::less<>>& switches);

/// Drops comments, and what lets C++ compile the same text. GLSL 1.10 has no f suffix.
std::string bareCode(std::string_view source);

/// Drops the functions, structs and constants that `mainImage` does not need, and indents with tabs.
std::string withoutUnused(std::string_view source);

}  // namespace fieldwalk
