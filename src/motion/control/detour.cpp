#include "control/detour.hpp"

#include <algorithm>

namespace fieldwalk::control {
namespace {

constexpr int kLooks = 7;
constexpr float kClearance = 1.25f;      ///< between two balls' middles, over the sum of their radii
constexpr float kRoomForChain = 0.055f;  ///< leg lengths more
/// Leg lengths, from the hip to the side. A foot further out would drag the hips down as it lands.
constexpr float kWidestSplay = 0.4f;
constexpr float kHardestSwerve = 12 * kGravity;
/// Near either end of the way, a bow moves the foot too little to be worth making.
constexpr float kLeastLeverage = 0.2f;

struct LegBall : Ball {
    float follows;  ///< the share of its foot's move
};
using LowerLeg = std::array<LegBall, 5>;

LowerLeg lowerLegOf(const Body& body, const Joints& joints, const Limb& leg) {
    const vec3 knee = joints.position[leg.hinge], ankle = joints.position[leg.end];
    const Flesh& flesh = body.shape;
    const float calf = flesh.calf.radius;
    return {{{{joints.carry(leg.end, body.foot.heel), body.foot.heelRadius}, 1},
             {{joints.carry(leg.end, body.foot.toe), body.foot.toeRadius}, 1},
             {{glm::mix(ankle, knee, 0.3f), glm::mix(flesh.ankleRadius, calf, 0.45f)}, 0.85f},
             {{glm::mix(ankle, knee, 0.6f), calf}, 0.7f},
             {{glm::mix(ankle, knee, 0.9f), flesh.kneeRadius}, 0.6f}}};
}

/// How far outward a foot must go for its leg to pass the other. Negative where there is room to spare.
float lackOf(const Body& body, const Pose& pose, int side) {
    const Joints joints = forwardKinematics(body.skeleton, pose);
    const LowerLeg other = lowerLegOf(body, joints, kLegs[1 - side]);
    float lack = -body.legLength;
    for (const LegBall& own : lowerLegOf(body, joints, kLegs[side]))
        for (const LegBall& theirs : other) {
            const vec3 apart = own.center - theirs.center;
            const float touching = kClearance * (own.radius + theirs.radius) + kRoomForChain * body.legLength;
            // It falls off slowly ahead and behind, so that legs which pass between two looks are still seen
            // to.
            const float wanted =
                touching - (apart.y * apart.y / (2 * touching) + apart.z * apart.z / (1.2f * body.legLength));
            lack = std::max(lack, (wanted - kLegs[side].side * apart.x) / own.follows);
        }
    const float splay =
        kLegs[side].side * (joints.position[kLegs[side].end] - joints.position[kLegs[side].root]).x;
    return std::min(lack, kWidestSplay * body.legLength - splay);
}

}  // namespace

Detour detourOf(const Body& body, const Tick& tick, const Momentum& momentum, int side, vec2 aimed) {
    Detour detour;
    Tick ahead = tick;
    for (Glide* glide : {&ahead.lean, &ahead.give, &ahead.spread}) *glide = {glide->value};
    for (int look = kLooks; look > 0; look--) {
        const float share = float(look) / kLooks, t = share * aimed[side];
        const double then = tick.phaseAt(t);
        ahead.root = {placedAt(tick.root.value, momentum.after(t) * tick.track->unsteady(tick.phase, then))};
        for (int which = 0; which < 2; which++)
            ahead.feet[which].offset = {tick.feet[which].offset.at(std::min(t, aimed[which]))};
        ahead.feet[side].offset.value += detour.end * glm::smoothstep(0.0f, 1.0f, share);
        float lack = lackOf(body, ahead.poseInPlaceAt(body, t), side);
        if (lack <= 0) continue;
        // A move that has its legs closer than that means to.
        const Move& move = tick.track->move();
        lack -= std::clamp(lackOf(body, move.poseInPlace(move.within(then)), side), 0.0f, lack);
        const vec3 way = placementOf(ahead.root.value).rotation() * kLeft * (kLegs[side].side * lack);
        if (look == kLooks) {
            detour.end = way;
            continue;
        }
        const float leverage = Glide::bowAt(share);
        const vec3 bow = way * (leverage / (leverage * leverage + kLeastLeverage * kLeastLeverage));
        if (glm::length(bow) > glm::length(detour.middle)) detour.middle = bow;
    }
    detour.middle = noLongerThan(detour.middle, kHardestSwerve * aimed[side] * aimed[side] / 32);
    return detour;
}

}  // namespace fieldwalk::control
