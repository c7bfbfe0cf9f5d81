#include "stance/stand.hpp"

#include <algorithm>

#include "fieldwalk/rig/two_bone_ik.hpp"

namespace fieldwalk::stance {
namespace {

constexpr float kStraightest = glm::radians(2.0f);
constexpr float kHoldingGap = 0.16f;  ///< leg lengths; a higher foot has no pull on the hips

/// Never less than either, and with no corner where they cross.
float roundedLarger(float a, float b, float width) {
    const float within = width - std::abs(a - b);
    return std::max(a, b) + (within > 0 ? within * within / (4 * width) : 0);
}

}  // namespace

float excessOver(float value, float limit, float width) {
    const float into = value - (limit - width);
    if (into <= 0) return 0;
    return width > 0 ? into - width * into / std::sqrt(into * into + width * width) : into;
}

float legSpan(const Body& body, float flexion) {
    const float thigh = -body.skeleton.offset[kKneeL].y, shin = -body.skeleton.offset[kAnkleL].y;
    return std::sqrt(thigh * thigh + shin * shin + 2 * thigh * shin * std::cos(flexion));
}

void standOn(const Body& body, const Feet& feet, const std::array<vec3, 2>& kneeAxes, float softness,
             Pose& pose) {
    const float longest = legSpan(body, kStraightest), width = softness * body.legLength;
    Joints joints;
    joints.axes[kPelvis] = glm::mat3_cast(pose.rotation[kPelvis]);
    const auto hip = [&](int side) {
        return pose.root + joints.axes[kPelvis] * body.skeleton.offset[kLegs[side].root];
    };
    std::array<vec3, 2> ankles{};
    std::array<float, 2> drops{}, spans{}, excesses{};
    for (int side = 0; side < 2; side++) {
        ankles[side] = ankleOf(body.foot, feet[side]);
        const float hold = 1 - glm::smoothstep(0.0f, kHoldingGap * body.legLength, feet[side].gap);
        // No drop would bring a foot within reach that is a whole leg away along the floor.
        const vec3 away = (ankles[side] - hip(side)) * vec3(1, 0, 1);
        pose.root += directionOr(away, kForward) *
                     (hold * excessOver(glm::length(away), 0.98f * longest, 0.1f * longest));
    }
    for (int side = 0; side < 2; side++) {
        const vec3 leg = hip(side) - ankles[side];
        const float length = glm::length(leg), excess = excessOver(length, longest, width);
        spans[side] = length - excess;
        // Rounded off for a leg that is nearly level, which a drop hardly shortens.
        const auto heightFrom = [level = 0.1f * longest * longest](float squared) {
            return std::sqrt((squared + std::sqrt(squared * squared + level * level)) / 2);
        };
        const float squared = leg.y * std::abs(leg.y);
        const float hold =
            1 - glm::smoothstep(0.0f, kHoldingGap * body.legLength + excess / 2, feet[side].gap);
        excesses[side] = excess;
        drops[side] = hold * (heightFrom(squared) - heightFrom(squared - excess * (length + spans[side])));
    }
    const float both = drops[0] + drops[1], widest = 0.04f * body.legLength;
    pose.root.y -= roundedLarger(drops[0], drops[1], widest * both / (both + widest));

    for (int side = 0; side < 2; side++) {
        const Limb& leg = kLegs[side];
        joints.position[leg.root] = hip(side);
        const vec3 toHip = hip(side) - ankles[side];
        const float over = glm::length(toHip) - spans[side], gap = std::max(feet[side].gap, 0.0f);
        const float rounding = excesses[side] * gap / (excesses[side] + gap + 1e-9f);
        // A foot that is kicked up slows before the knee is fully folded.
        const float cramp = glm::smoothstep(0.0f, kHoldingGap * body.legLength, gap) *
                            excessOver(-glm::length(toHip), -legSpan(body, leg.maxFlexion), width);
        const float pull = roundedLarger(over, 0, rounding) - cramp;
        const LimbGoal goal{ankles[side] + directionOr(toHip, kUp) * pull, kneeAxes[side]};
        pose.rotation[leg.end] =
            glm::conjugate(solveLimb(body.skeleton, joints, leg, goal, pose)) * feet[side].rotation();
    }
}

}  // namespace fieldwalk::stance
