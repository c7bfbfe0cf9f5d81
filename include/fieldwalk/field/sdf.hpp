// The shaders' distance functions, compiled as C++.
#pragma once

#include "fieldwalk/field/field.hpp"

namespace fieldwalk::sdf {

// Named one by one: a bare abs() would otherwise take the C library's integer overload.
using glm::abs;
using glm::clamp;
using glm::dot;
using glm::length;
using glm::max;
using glm::min;
using glm::mix;
using glm::normalize;
using glm::sign;
using glm::sqrt;
using glm::step;

#define SHARED inline
#include "face.glsl"
#include "shapes.glsl"
#undef SHARED

static_assert(int(ShapeKind::Link) == kLink && int(ShapeOp::Paint) == kPaint);

/// Works out a cone's constants once, for many evaluations.
inline RoundCone prepare(const Cone& cone) { return makeRoundCone(cone.a, cone.b, cone.ra, cone.rb); }

/// The shape alone, whatever its op, at a point of the space that it is placed in.
inline Gauge gaugeOf(const Shape& shape, vec3 p) {
    return turned(anyShape(int(shape.kind), (p - shape.center) * shape.axes, vec4(shape.size, shape.round)),
                  shape.axes);
}

}  // namespace fieldwalk::sdf
