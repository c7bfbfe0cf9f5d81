// The other files that a scene reads.
#pragma once

#include <filesystem>
#include <vector>

#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

/// Every one of them, whether or not it exists.
std::vector<std::filesystem::path> filesReadBy(const Scene& scene);

/// By its extension.
bool isClipFile(const std::filesystem::path& path);

/// `motion` playing another file. Corrections belong to the clip that they were made for, so they stay only
/// where this is that clip: by another path, or under its old name after a move.
MotionSettings withClipFile(MotionSettings motion, const std::filesystem::path& file);

/// Has a clip that was just opened be seen: alone, or in the sequence where that has it as a step.
void chooseToPlayClip(MoveSettings& moves);

}  // namespace fieldwalk
