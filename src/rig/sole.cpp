#include "fieldwalk/rig/sole.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

vec3 stepOnBall(const Foot& foot, bool onToe, const mat3& from, const mat3& to) {
    // The sole is round, so a turn about its own axis does not show, and must not roll it sideways.
    const vec3 axis = directionOr(foot.toe - foot.heel, kForward), center = onToe ? foot.toe : foot.heel;
    const vec3 rolled =
        glm::cross(glm::cross(from * axis, to * axis), kUp) * (onToe ? foot.toeRadius : foot.heelRadius);
    return (rolled + from * center - to * center) * vec3(1, 0, 1);
}

}  // namespace

float ankleHeightOver(const Foot& foot, quat turn) {
    const vec3 up = glm::conjugate(turn) * kUp;
    return std::max(foot.heelRadius - glm::dot(up, foot.heel), foot.toeRadius - glm::dot(up, foot.toe));
}

float heelOverToe(const Foot& foot, quat turn) {
    return (turn * (foot.heel - foot.toe)).y + foot.toeRadius - foot.heelRadius;
}

vec3 rolledAnkleStep(const Foot& foot, quat from, quat to) {
    const float before = heelOverToe(foot, from), after = heelOverToe(foot, to);
    const mat3 first = glm::mat3_cast(from), last = glm::mat3_cast(to);
    if (before * after >= 0) return stepOnBall(foot, before + after >= 0, first, last);
    const mat3 flat = glm::mat3_cast(glm::slerp(from, to, before / (before - after)));
    return stepOnBall(foot, before > 0, first, flat) + stepOnBall(foot, after > 0, flat, last);
}

}  // namespace fieldwalk
