#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fieldwalk {

/// A shader or asset that was built into the program.
struct EmbeddedFile {
    std::string_view path;  ///< from the project's root, such as "shaders/field/sdf.glsl"
    std::string_view text;
};

std::span<const EmbeddedFile> embeddedFiles();
/// Empty where there is no such file.
std::string_view embeddedText(std::string_view path);
/// The files in a folder such as "assets/cast/", without their extensions.
std::vector<std::string> embeddedNamesIn(std::string_view folder);
/// The interface's typeface: its regular weight, then its strong one.
std::span<const EmbeddedFile> embeddedFonts();

}  // namespace fieldwalk
