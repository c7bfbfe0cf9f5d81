#include "clip/legs.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kSameBone = 1e-3f, kSameFloor = 0.01f;  ///< legs
constexpr float kMostExcessPitch = 0.55f;

bool isSameSkeleton(const Skeleton& build, const Body& body, const Legs& legs) {
    for (int joint = kChest; joint < kJointCount; joint++)
        if (glm::distance(build.offset[joint], body.skeleton.offset[joint] / legs.length()) > kSameBone)
            return false;
    return true;
}

}  // namespace

vec3 spanOf(const LimbSample& sample, const Limb& limb, float upper, float lower) {
    const float cosine = std::cos(std::min(sample.flexion, limb.maxFlexion));
    return sample.aim * vec3(0, -std::sqrt(upper * upper + lower * lower + 2 * upper * lower * cosine), 0);
}

Legs::Legs(const Body& body, const Capture& capture)
    : hip_(body.skeleton.offset[kHipL]),
      thigh_(glm::length(body.skeleton.offset[kKneeL])),
      shank_(glm::length(body.skeleton.offset[kAnkleL])),
      foot_(body.foot) {
    for (std::size_t side = 0; side < kLegs.size(); side++)
        excessPitch_[side] =
            std::clamp(1 - capture.feet[side].toeReach * length() / foot_.toe.z, 0.0f, kMostExcessPitch);
}

quat Legs::footRotation(const Sample& sample, const Limb& leg, vec3 toAnkle) const {
    const quat captured = sample.limb[leg.index].end;
    const vec3 up = glm::conjugate(captured) * kUp;
    if (up.z >= 0) return captured;
    const float nearFloor = 1 - glm::smoothstep(0.3f, 0.6f, sample.hips.y + toAnkle.y / length());
    const float soleDown = glm::smoothstep(-0.6f, 0.0f, up.y);
    return captured * glm::angleAxis(up.z * excessPitch_[sideOf(leg)] * nearFloor * soleDown, kLeft);
}

vec3 Legs::toAnkle(const Sample& sample, const Limb& leg) const {
    return spanOf(sample.limb[leg.index], leg, thigh_, shank_);
}

float Legs::ankleHeight(quat foot) const {
    const vec3 up = glm::conjugate(foot) * kUp;
    return std::max(foot_.heelRadius - glm::dot(up, foot_.heel), foot_.toeRadius - glm::dot(up, foot_.toe));
}

bool fitsAlready(const Capture& capture, const Body& body, const Legs& legs) {
    if (!capture.build || !isSameSkeleton(*capture.build, body, legs)) return false;
    float lowest = std::numeric_limits<float>::max();
    for (const Sample& sample : capture.samples)
        for (const Limb& leg : kLegs) {
            const float sole = (legs.toHip(sample, leg) + legs.toAnkle(sample, leg)).y -
                               legs.ankleHeight(sample.limb[leg.index].end);
            lowest = std::min(lowest, sample.hips.y - capture.fileFloor + sole / legs.length());
        }
    return std::abs(lowest) < kSameFloor;
}

}  // namespace fieldwalk
