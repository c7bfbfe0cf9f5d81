#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace fieldwalk {

/// The files side by side, not compressed: nearly all of an export's bytes already are.
std::string zipOf(std::span<const std::filesystem::path> files);

}  // namespace fieldwalk
