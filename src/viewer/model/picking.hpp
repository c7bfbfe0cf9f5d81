#pragma once

#include <optional>
#include <string>

#include "fieldwalk/field/field.hpp"

namespace fieldwalk::viewer {

/// What a ray meets first.
struct Pick {
    int cone = -1, link = -1;  ///< one is an index into the field
    float distance = 0;
};

/// `direction` has unit length. A part that the origin lies inside is passed over.
std::optional<Pick> pick(const Field& field, vec3 origin, vec3 direction);

/// Such as "Left thigh" or "Link 3 of 24".
std::string labelOf(const Field& field, const Pick& picked);

}  // namespace fieldwalk::viewer
