#include "chain/pins.hpp"

#include <algorithm>

#include "chain/obstacles.hpp"

namespace fieldwalk::chain {
namespace {

constexpr double kTautShare = 0.97;     ///< of the chain's length, the furthest its ends are drawn apart
constexpr float kThickestGlove = 2.5f;  ///< in radii of the fist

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

/// How far along the way out the skin is.
float toSkin(const WayOut& hold, const std::vector<Cone>& cones) {
    constexpr int kMarches = 6;
    float reach = 0;
    for (int i = 0; i < kMarches; i++) {
        const vec3 point = hold.inside + reach * hold.outward;
        float depth = 0;
        for (const Cone& cone : cones)
            if (belongsTo(cone, hold)) depth = std::max(depth, -distanceTo(cone, point));
        reach += depth;
    }
    return reach;
}

/// How far along the way out the last of the solids that cover the skin ends. A gap too narrow for a link
/// does not end them.
float toCover(const WayOut& hold, const Field& field, const Shape& shape) {
    constexpr int kMostMarches = 64;
    const float skin = toSkin(hold, field.cones), leastStep = float(shape.r2) / 4;
    const auto gap = float(shape.pitch);
    float covered = skin, reach = skin;
    for (int i = 0; i < kMostMarches && reach < covered + gap; i++) {
        const vec3 point = hold.inside + reach * hold.outward;
        float nearest = gap;
        for (int solid = 0; solid < field.solidCount(); solid++) {
            const Part* part = field.partOf(solid);
            if (!field.isBare(solid) && !(part && part->swinger >= 0) && belongsTo(field.coneOf(solid), hold))
                nearest = std::min(nearest, float(surfaceNear(field.placed(solid), point).distance));
        }
        if (nearest < 0) covered = reach - nearest;
        reach += std::max(std::abs(nearest), leastStep);
    }
    return covered;
}

dvec3 pinAt(WayOut hold, const Field& field, const Joints& joints, const Shape& shape) {
    const bool inFist = hold.joint == kWristL || hold.joint == kWristR;
    float reach = toCover(hold, field, shape);
    // Where a staff runs on from the fist, the chain leaves by the back of the fist or by its side.
    if (const float skin = toSkin(hold, field.cones); inFist && reach > kThickestGlove * skin) {
        const WayOut straight = hold;
        for (const vec3 aside : {-kForward, kForward, kLeft, -kLeft}) {
            WayOut other = straight;
            other.outward = glm::normalize(straight.outward + joints.axes[hold.joint] * aside);
            if (const float shorter = toCover(other, field, shape); shorter < 0.8f * reach) {
                hold = other;
                reach = shorter;
            }
        }
    }
    const double sunk = std::min((inFist ? 0.35 : 0.1) * shape.pitch, 0.6 * reach);
    dvec3 pin = dvec3(hold.inside) + (reach - sunk) * dvec3(hold.outward);
    pin.y = std::max(pin.y, shape.lyingHeight);
    return pin;
}

}  // namespace

Pins pinsOn(const ActorState& state, const Body& body, ChainPin pin, const Shape& shape) {
    const dvec3 start = pinAt(firstHold(state.joints, body, pin), state.field, state.joints, shape);
    if (pin != ChainPin::BothHands) return {start, start};
    const dvec3 across = pinAt(fist(state.joints, body, kArmL), state.field, state.joints, shape) - start;
    return {start,
            start + unitOr(across, kDown) * std::min(glm::length(across), kTautShare * shape.length())};
}

}  // namespace fieldwalk::chain
