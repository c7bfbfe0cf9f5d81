#include "stance/foot_place.hpp"

#include <algorithm>

#include "fieldwalk/rig/sole.hpp"

namespace fieldwalk::stance {
namespace {

/// The height of the sole's lowest point, where heel and toe are `apart` in height, and its rate with the
/// gap. The lower of the two sets the ankle's height. In the air the change from one to the other is rounded
/// off, or the knee would jerk as the foot passes through level.
vec2 clearanceOf(const Foot& foot, float gap, float apart) {
    constexpr float kOnset = 3, kWidest = 0.5f;  // gaps, and lengths of the sole
    const float fading = 1 / (1 + kOnset * std::max(gap, 0.0f) / (kWidest * (foot.toe.z - foot.heel.z)));
    const float width = kOnset * gap * fading, within = width - apart;
    if (within <= 0) return {gap, 1};
    return {gap + within * within / (4 * width),
            1 + kOnset * fading * fading * (1 - apart * apart / (width * width)) / 4};
}

/// By Newton's method.
float gapOf(const Foot& foot, float clearance, float apart) {
    float gap = clearance;
    for (int i = 0; i < 4; i++) {
        const vec2 found = clearanceOf(foot, gap, apart);
        if (found.x == clearance) break;
        gap -= (found.x - clearance) / found.y;
    }
    return gap;
}

/// From the print to the ankle, along the floor.
vec3 rolledFromPrint(const Foot& foot, const FootPlace& place) {
    const vec3 sphere = place.pitch > 0 ? foot.heel : foot.toe;
    const float radius = place.pitch > 0 ? foot.heelRadius : foot.toeRadius;
    const float cosine = std::cos(place.pitch), sine = std::sin(place.pitch);
    const float ahead = sphere.z - radius * place.pitch - (sphere.z * cosine - sphere.y * sine);
    const float up = radius - (sphere.z * sine + sphere.y * cosine);
    return place.print.rotation() * vec3(-up * std::sin(place.roll), 0, ahead);
}

}  // namespace

quat FootPlace::rotation() const {
    return print.rotation() * glm::angleAxis(roll, kForward) * glm::angleAxis(-pitch, kLeft);
}

vec3 ankleOf(const Foot& foot, const FootPlace& place) {
    const quat turn = place.rotation();
    const float clearance = clearanceOf(foot, place.gap, std::abs(heelOverToe(foot, turn))).x;
    return place.print.position + rolledFromPrint(foot, place) +
           kUp * (ankleHeightOver(foot, turn) + clearance);
}

FootPlace placeOf(const Foot& foot, vec3 ankle, const mat3& axes) {
    const vec3 left = axes[0];
    FootPlace place{.print = {.heading = std::atan2(-left.z, left.x)},
                    .pitch = std::atan2(axes[2].y, axes[1].y),
                    .roll = std::asin(std::clamp(left.y, -1.0f, 1.0f))};
    const quat turn = glm::quat_cast(axes);
    place.gap = gapOf(foot, ankle.y - ankleHeightOver(foot, turn), std::abs(heelOverToe(foot, turn)));
    place.print.position = ankle * vec3(1, 0, 1) - rolledFromPrint(foot, place);
    return place;
}

Feet feetOf(const Body& body, const Joints& joints) {
    return {placeOf(body.foot, joints.position[kAnkleL], joints.axes[kAnkleL]),
            placeOf(body.foot, joints.position[kAnkleR], joints.axes[kAnkleR])};
}

}  // namespace fieldwalk::stance
