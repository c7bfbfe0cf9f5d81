#include "strands/chain/pins.hpp"

#include <algorithm>

#include "strands/solver/obstacles.hpp"

namespace fieldwalk::strands {
namespace {

constexpr double kTautShare = 0.97;     ///< of the chain's length, the furthest its ends are drawn apart
constexpr float kThickestGlove = 1.5f;  ///< in radii of the fist

Hold fist(const Body& body, const Limb& arm) { return {arm.end, body.grip, -kUp}; }

/// On the outer side, so that the chain trails clear of both feet.
Hold ankle(const Body& body, const Limb& leg) {
    return {leg.hinge, 0.85f * body.skeleton.offset[leg.end], glm::normalize(vec3(leg.side, 0, -0.4f))};
}

/// Behind the right hip: clear of the swinging arm, and of the gap between the legs, which would pinch.
Hold waist(const Body& body) {
    return {kPelvis, 0.85f * body.skeleton.offset[kChest], glm::normalize(vec3(-0.75f, 0, -1))};
}

Hold firstHold(const Body& body, ChainPin pin) {
    switch (pin) {
        case ChainPin::LeftHand: return fist(body, kArmL);
        case ChainPin::RightAnkle: return ankle(body, kLegR);
        case ChainPin::LeftAnkle: return ankle(body, kLegL);
        case ChainPin::Waist: return waist(body);
        case ChainPin::RightHand:
        case ChainPin::BothHands: break;
    }
    return fist(body, kArmR);
}

bool isFist(const Hold& hold) { return hold.joint == kWristL || hold.joint == kWristR; }

bool belongsTo(const Cone& cone, const Hold& hold) {
    return cone.joint == hold.joint || (hold.joint == kPelvis && cone.joint == kChest);
}

/// How far along the way out the skin is. `depthIn(cone, reach)` measures a point that far along.
template <typename DepthIn>
float toSkin(const Hold& hold, const std::vector<Cone>& cones, DepthIn depthIn) {
    constexpr int kMarches = 6;
    float reach = 0;
    for (int i = 0; i < kMarches; i++) {
        float depth = 0;
        for (const Cone& cone : cones)
            if (belongsTo(cone, hold)) depth = std::max(depth, depthIn(cone, reach));
        reach += depth;
    }
    return reach;
}

/// Finds what covers a hold on a figure at rest.
class CoverGauge {
public:
    CoverGauge(const Character& character, const ChainShape& shape) : character_(character), shape_(shape) {}

    /// Where a staff runs on from the fist, the chain leaves by the back of the fist or by its side.
    Hold covered(Hold hold) const {
        if (character_.parts.empty()) return hold;
        hold.cover = coverOf(hold);
        if (!isFist(hold) || hold.cover < kThickestGlove * skinOf(hold)) return hold;
        const Hold straight = hold;
        for (const vec3 aside : {-kForward, kForward, kLeft, -kLeft}) {
            Hold other = straight;
            other.outward = glm::normalize(straight.outward + aside);
            other.cover = coverOf(other);
            if (other.cover < 0.8f * hold.cover) hold = other;
        }
        return hold;
    }

private:
    /// In the space of the cone's joint.
    vec3 pointAt(const Hold& hold, float reach, const Cone& cone) const {
        const vec3 point = hold.inside + reach * hold.outward;
        return cone.joint == hold.joint ? point : point - character_.body.skeleton.offset[kChest];
    }

    float skinOf(const Hold& hold) const {
        return toSkin(hold, character_.cones, [&](const Cone& cone, float reach) {
            return -distanceTo(cone, pointAt(hold, reach, cone));
        });
    }

    /// To the end of the last rigid part over the skin. A gap too narrow for a link does not end them.
    float coverOf(const Hold& hold) const {
        constexpr int kMostMarches = 64;
        const float skin = skinOf(hold), leastStep = float(shape_.r2) / 4, gap = float(shape_.pitch);
        float covered = skin, reach = skin;
        for (int i = 0; i < kMostMarches && reach < covered + gap; i++) {
            float nearest = gap;
            for (const Part& part : character_.parts)
                if (const Cone& cone = character_.cones[part.cone];
                    !character_.isLoose(part) && belongsTo(cone, hold))
                    nearest = std::min(nearest,
                                       float(surfaceNear(part.placed, pointAt(hold, reach, cone)).distance));
            if (nearest < 0) covered = reach - nearest;
            reach += std::max(std::abs(nearest), leastStep);
        }
        return covered - skin;
    }

    const Character& character_;
    const ChainShape& shape_;
};

}  // namespace

Holder::Holder(const Character& character, ChainPin pin, const ChainShape& shape)
    : shape_(shape), first_(CoverGauge(character, shape).covered(firstHold(character.body, pin))) {
    if (pin == ChainPin::BothHands)
        second_ = CoverGauge(character, shape).covered(fist(character.body, kArmL));
}

dvec3 Holder::pinAt(const Hold& hold, const ActorState& state) const {
    const vec3 inside = state.joints.carry(hold.joint, hold.inside);
    const vec3 outward = state.joints.axes[hold.joint] * hold.outward;
    const float reach = hold.cover + toSkin(hold, state.field.cones, [&](const Cone& cone, float along) {
                            return -distanceTo(cone, inside + along * outward);
                        });
    const double sunk = std::min((isFist(hold) ? 0.35 : 0.1) * shape_.pitch, 0.6 * reach);
    dvec3 pin = dvec3(inside) + (reach - sunk) * dvec3(outward);
    pin.y = std::max(pin.y, shape_.lyingHeight);
    return pin;
}

Pins Holder::pinsOn(const ActorState& state) const {
    const dvec3 start = pinAt(first_, state);
    if (!second_) return {start, start};
    const dvec3 across = pinAt(*second_, state) - start;
    return {start,
            start + unitOr(across, kDown) * std::min(glm::length(across), kTautShare * shape_.length())};
}

}  // namespace fieldwalk::strands
