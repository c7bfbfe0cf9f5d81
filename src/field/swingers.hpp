#pragma once

#include "fieldwalk/field/character.hpp"

namespace fieldwalk {

/// Lists the swinging parts of a dressed character, and finds their pivots.
void addSwingers(Character& character, std::span<const PartDesign> designs);

inline Transform turnedAbout(vec3 pivot, const quat& turn) {
    const mat3 axes = glm::mat3_cast(turn);
    return {pivot - axes * pivot, axes};
}

}  // namespace fieldwalk
