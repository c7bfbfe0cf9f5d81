#include "chain/pins.hpp"

#include <algorithm>

namespace fieldwalk::chain {
namespace {

constexpr double kTautShare = 0.97;  ///< of the chain's length, the furthest its ends are drawn apart

/// A way out from inside a part of the body.
struct WayOut {
    vec3 inside, outward;
    Joint joint;
};

WayOut fist(const Joints& joints, const Body& body, const Limb& arm) {
    return {joints.carry(arm.end, body.grip), joints.axes[arm.end] * -kUp, arm.end};
}

/// On the outer side, so that the chain trails clear of both feet.
WayOut ankle(const Joints& joints, const Limb& leg) {
    return {glm::mix(joints.position[leg.end], joints.position[leg.hinge], 0.15f),
            joints.axes[leg.hinge] * glm::normalize(vec3(leg.side, 0, -0.4f)), leg.hinge};
}

/// Behind the right hip: clear of the swinging arm, and of the gap between the legs, which would pinch.
WayOut waist(const Joints& joints) {
    return {glm::mix(joints.position[kPelvis], joints.position[kChest], 0.85f),
            joints.axes[kPelvis] * glm::normalize(vec3(-0.75f, 0, -1)), kPelvis};
}

WayOut firstHold(const Joints& joints, const Body& body, ChainPin pin) {
    switch (pin) {
        case ChainPin::LeftHand: return fist(joints, body, kArmL);
        case ChainPin::RightAnkle: return ankle(joints, kLegR);
        case ChainPin::LeftAnkle: return ankle(joints, kLegL);
        case ChainPin::Waist: return waist(joints);
        case ChainPin::RightHand:
        case ChainPin::BothHands: break;
    }
    return fist(joints, body, kArmR);
}

bool belongsTo(const Cone& cone, const WayOut& hold) {
    return cone.joint == hold.joint || (hold.joint == kPelvis && cone.joint == kChest);
}

dvec3 pinAt(const WayOut& hold, const std::vector<Cone>& cones, const Shape& shape) {
    constexpr int kMarches = 6;
    float toSkin = 0;
    for (int i = 0; i < kMarches; i++) {
        float depth = 0;
        for (const Cone& cone : cones)
            if (belongsTo(cone, hold))
                depth = std::max(depth, -distanceTo(cone, hold.inside + toSkin * hold.outward));
        toSkin += depth;
    }
    const bool inFist = hold.joint == kWristL || hold.joint == kWristR;
    const double sunk = std::min((inFist ? 0.35 : 0.1) * shape.pitch, 0.6 * toSkin);
    dvec3 pin = dvec3(hold.inside) + (toSkin - sunk) * dvec3(hold.outward);
    pin.y = std::max(pin.y, shape.lyingHeight);
    return pin;
}

}  // namespace

Pins pinsOn(const ActorState& state, const Body& body, ChainPin pin, const Shape& shape) {
    const dvec3 start = pinAt(firstHold(state.joints, body, pin), state.field.cones, shape);
    if (pin != ChainPin::BothHands) return {start, start};
    const dvec3 across = pinAt(fist(state.joints, body, kArmL), state.field.cones, shape) - start;
    return {start,
            start + unitOr(across, kDown) * std::min(glm::length(across), kTautShare * shape.length())};
}

}  // namespace fieldwalk::chain
