// Shapes written out as GLSL, with their numbers as constants.
#pragma once

#include <string>

#include "fieldwalk/field/solid.hpp"

namespace fieldwalk {

/// Literals that read back as the same floats.
std::string glslOf(float value);
std::string glslOf(vec3 value);
std::string glslOf(vec4 value);
std::string glslOf(const mat3& value);

/// An expression for the shape's Gauge at the expression `point`, with its gradient in the solid's space. It
/// needs `shapes.glsl`.
std::string gaugeSource(const Shape& shape, std::string_view point);

/// A material as `shadeCoat` takes it.
vec3 finishOf(Material material);

}  // namespace fieldwalk
