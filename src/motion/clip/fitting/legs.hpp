#pragma once

#include "clip/capture/capture.hpp"

namespace fieldwalk {

/// A body's legs following a sample's angles, with nothing corrected. Lengths are metres.
class Legs {
public:
    Legs(const Body& body, const Capture& capture);

    /// Thigh and shank: the metres in one of the capture's legs.
    float length() const { return thigh_ + shank_; }
    /// From hip to ankle, with the knee bent so.
    float reachAt(float flexion) const;
    /// From the point between the hips to the pelvis joint, in the pelvis's axes.
    vec3 toPelvis() const { return -hip_ * vec3(0, 1, 1); }
    /// From the point between the hips to one of them.
    vec3 toHip(quat pelvis, const Limb& leg) const { return pelvis * vec3(leg.side * hip_.x, 0, 0); }
    /// From hip to ankle.
    vec3 toAnkle(const Sample& sample, const Limb& leg) const;
    /// The foot's rotation. A foot that is longer than the performer's pitches less near the floor, so that
    /// it lifts the ankle no further than theirs did. `toAnkle` is that function's result.
    quat footRotation(const Sample& sample, const Limb& leg, vec3 toAnkle) const;
    /// The ankle's height when it or the foot, turned so, touches the floor.
    float ankleHeight(quat foot) const;
    float halfHipWidth() const { return hip_.x; }
    const Foot& foot() const { return foot_; }

private:
    vec3 hip_;
    float thigh_, shank_, ankleRadius_;
    Foot foot_;
    float excessPitch_;  ///< the share of the captured pitch that is too much
};

/// A clip needs no fitting where it has this very skeleton, and feet that stand on the file's own floor
/// without sinking or skating. Returns how that floor moves under them, or nothing for any other clip.
std::optional<vec3> floorVelocityIfItFits(const Body& body, const Capture& capture);

}  // namespace fieldwalk
