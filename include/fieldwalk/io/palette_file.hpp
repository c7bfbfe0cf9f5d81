// Palettes as paint programs and Lospec save them: GIMP's .gpl, and .hex with one RRGGBB a line.
#pragma once

#include <filesystem>
#include <vector>

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {

inline constexpr int kMostPaletteColors = 256;

/// Its opaque colours, each once: from 2 to kMostPaletteColors. Throws InputError with the file and line.
std::vector<Rgba> readPalette(const std::filesystem::path& path);

}  // namespace fieldwalk
