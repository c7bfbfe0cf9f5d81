// One moment of a capture, as any body can play it. Lengths are in legs (thigh and shank).
#pragma once

#include "fieldwalk/rig/skeleton.hpp"

namespace fieldwalk {

/// A vector times this is its part along the floor.
inline constexpr vec3 kHorizontal{1, 0, 1};

/// A limb's place in kArms or kLegs.
inline int sideOf(const Limb& limb) { return limb.index % 2; }

struct LimbSample {
    quat aim;  ///< takes -Y to the line from root to end, and +X to the hinge's axis
    quat end;  ///< the hand's or foot's world rotation
    float flexion;
};

struct Sample {
    vec3 hips;                       ///< midway between the hip joints
    std::array<quat, 4> trunk;       ///< world rotations from kPelvis to kHead
    std::array<LimbSample, 4> limb;  ///< by Limb::index
    std::array<vec3, 2> shoulder;    ///< the performer's, from the hips
};

/// Calls `visit` with an accessor for each of a sample's numbers, vectors and rotations in turn.
template <typename Visit>
void forEachChannel(Visit visit) {
    visit([](auto& sample) -> auto& { return sample.hips; });
    for (int i = 0; i < 4; i++) {
        visit([i](auto& sample) -> auto& { return sample.trunk[i]; });
        visit([i](auto& sample) -> auto& { return sample.limb[i].aim; });
        visit([i](auto& sample) -> auto& { return sample.limb[i].end; });
        visit([i](auto& sample) -> auto& { return sample.limb[i].flexion; });
    }
    for (int i = 0; i < 2; i++) visit([i](auto& sample) -> auto& { return sample.shoulder[i]; });
}

/// Turns it about the origin.
void turnSample(Sample& sample, quat turn);
/// Reflected in X = 0, with left and right exchanged.
Sample mirroredSample(const Sample& sample);
/// The way that the body faces along the floor, to the left of +Z, however it stands or lies.
float facingOf(const Sample& sample);
/// From a limb's root to its end, with its hinge at the sample's flexion.
vec3 spanOf(const LimbSample& sample, const Limb& limb, float upper, float lower);
/// From a limb's root to its hinge.
vec3 upperBoneOf(const LimbSample& sample, const Limb& limb, float upper, float lower);

/// A rotation as its axis times its angle, the short way round, and back.
vec3 turnVectorOf(quat rotation);
quat turnFrom(vec3 vector);

}  // namespace fieldwalk
