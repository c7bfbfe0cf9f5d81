#pragma once

#include <span>
#include <string_view>

namespace fieldwalk {

/// A shader or asset that was built into the program.
struct EmbeddedFile {
    std::string_view path;  ///< from the project's root, such as "shaders/sdf.glsl"
    std::string_view text;
};

std::span<const EmbeddedFile> embeddedFiles();
/// The interface's typeface: its regular weight, then its strong one.
std::span<const EmbeddedFile> embeddedFonts();

}  // namespace fieldwalk
