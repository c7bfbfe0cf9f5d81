#include "clip/capture/sample.hpp"

#include <algorithm>

namespace fieldwalk {

void turnSample(Sample& sample, quat turn) {
    sample.hips = turn * sample.hips;
    for (quat& rotation : sample.trunk) rotation = turn * rotation;
    for (LimbSample& limb : sample.limb) limb = {turn * limb.aim, turn * limb.end, limb.flexion};
    for (vec3& shoulder : sample.shoulder) shoulder = turn * shoulder;
}

Sample mirroredSample(const Sample& sample) {
    constexpr vec3 kAcross{-1, 1, 1};
    const auto reflected = [](quat q) { return quat(q.w, q.x, -q.y, -q.z); };
    Sample image{.hips = sample.hips * kAcross,
                 .shoulder = {sample.shoulder[1] * kAcross, sample.shoulder[0] * kAcross}};
    std::ranges::transform(sample.trunk, image.trunk.begin(), reflected);
    for (const Limb& limb : kLimbs) {
        const LimbSample& other = sample.limb[limb.index ^ 1];
        image.limb[limb.index] = {reflected(other.aim), reflected(other.end), other.flexion};
    }
    return image;
}

float facingOf(const Sample& sample) {
    // The left stays level when the performer bows or lies on their back; the front does on their side.
    const quat pelvis = sample.trunk[kPelvis];
    const vec3 facing = glm::cross(pelvis * kLeft, kUp) + 0.3f * (pelvis * kForward);
    return std::atan2(facing.x, facing.z);
}

vec3 spanOf(const LimbSample& sample, const Limb& limb, float upper, float lower) {
    const float cosine = std::cos(std::min(sample.flexion, limb.maxFlexion));
    return sample.aim * vec3(0, -std::sqrt(upper * upper + lower * lower + 2 * upper * lower * cosine), 0);
}

vec3 upperBoneOf(const LimbSample& sample, const Limb& limb, float upper, float lower) {
    const float flexion = std::min(sample.flexion, limb.maxFlexion);
    const vec3 along(0, -upper - lower * std::cos(flexion), limb.hingeSign * lower * std::sin(flexion));
    return sample.aim * (upper * directionOr(along, -kUp));
}

vec3 turnVectorOf(quat rotation) {
    const vec3 axis = vec3(rotation.x, rotation.y, rotation.z) * std::copysign(1.0f, rotation.w);
    const float sine = glm::length(axis);
    return axis * (sine > 1e-6f ? 2 * std::atan2(sine, std::abs(rotation.w)) / sine : 2);
}

quat turnFrom(vec3 vector) { return glm::angleAxis(glm::length(vector), directionOr(vector, kUp)); }

}  // namespace fieldwalk
