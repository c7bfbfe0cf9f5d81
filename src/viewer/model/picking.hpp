#pragma once

#include <optional>
#include <string>

#include "fieldwalk/field/field.hpp"
#include "fieldwalk/field/part_design.hpp"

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

/// The solid's own unit normal, without its blend.
vec3 normalAt(const Field& field, const Pick& picked);

/// Such as "Left thigh", "Link 3 of 24", or the name of one of the designs that the field was made from.
std::string labelOf(const Field& field, const Pick& picked, std::span<const PartDesign> designs = {});

}  // namespace fieldwalk::viewer
