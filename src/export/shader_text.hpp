// The parts of the standalone shader that come from the scene. Only numbers and our own names go in.
#pragma once

#include <string>

#include "exporters.hpp"

namespace fieldwalk {

/// Constants, the places' names and `boneOf`.
std::string sceneGlsl(const Animation& animation);

/// `setWaves` and `motionOf`. Throws InputError for a clip with more motion than a shader can hold.
std::string motionGlsl(const ExportTask& task);

/// A float literal, which always has a point or an exponent.
std::string glsl(double value);
std::string glsl(vec3 value);

}  // namespace fieldwalk
