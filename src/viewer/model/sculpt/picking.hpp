#pragma once

#include <optional>

#include "fieldwalk/field/extra.hpp"

namespace fieldwalk::viewer {

/// What a ray meets first.
struct Pick {
    int solid = -1, link = -1;  ///< one is an index into the field
    float distance = 0;
    vec3 point{0};
    ShapeSource source;  ///< the shape that colours the solid there
};

/// `direction` has unit length. A solid that the origin lies inside is passed over.
std::optional<Pick> pick(const Field& field, vec3 origin, vec3 direction);

/// The index of the member of a crowd that the ray meets first, if that is nearer than `before`.
std::optional<std::size_t> pickMember(std::span<const Extra> extras, vec3 origin, vec3 direction,
                                      float before);

/// The solid's own unit normal, without its blend.
vec3 normalAt(const Field& field, const Pick& picked);

}  // namespace fieldwalk::viewer
