#include "chain/pins.hpp"

#include <algorithm>

namespace fieldwalk::chain {
namespace {

constexpr double kTautShare = 0.97;  ///< of the chain's length, the furthest its ends are drawn apart

/// A way out from inside a part of the body.
struct WayOut {
    vec3 inside, outward;
    Region region;
    Joint joint;
};

WayOut fist(const Joints& joints, const Body& body, const Limb& arm) {
    return {joints.carry(arm.end, body.grip), joints.axes[arm.end] * -kUp, Region::Hands, arm.end};
}

/// On the outer side, so that the chain trails clear of both feet.
WayOut ankle(const Joints& joints, const Limb& leg) {
    return {glm::mix(joints.position[leg.end], joints.position[leg.hinge], 0.15f),
            joints.axes[leg.hinge] * glm::normalize(vec3(leg.side, 0, -0.4f)), Region::Legs, leg.hinge};
}

/// Behind the right hip: clear of the swinging arm, and of the gap between the legs, which would pinch.
WayOut waist(const Joints& joints) {
    return {glm::mix(joints.position[kPelvis], joints.position[kChest], 0.85f),
            joints.axes[kPelvis] * glm::normalize(vec3(-0.75f, 0, -1)), Region::Hips, kPelvis};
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
    if (hold.region == Region::Hips) return cone.region == Region::Hips || cone.region == Region::Torso;
    return cone.joint == hold.joint;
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
    const double sunk = std::min((hold.region == Region::Hands ? 0.35 : 0.1) * shape.pitch, 0.6 * toSkin);
    dvec3 pin = dvec3(hold.inside) + (toSkin - sunk) * dvec3(hold.outward);
    pin.y = std::max(pin.y, shape.lyingHeight);
    return pin;
}

/// The length of a string from (0, 0) to (span, 0), drawn tight over the points.
double tautLength(const std::vector<vec2>& points, float span) {
    const vec2 end(span, 0);
    double length = 0;
    vec2 heading(-1, 0);
    vec2 at(0);
    for (std::size_t corner = 0; corner <= points.size() && at != end; corner++) {
        // Gift wrapping: the next corner is the one that needs the least turn to the right.
        vec2 next = end;
        float straightest = glm::dot(glm::normalize(end - at), heading);
        for (const vec2 point : points) {
            const vec2 step = point - at;
            if (glm::dot(step, step) < 1e-10f || heading.x * step.y > heading.y * step.x) continue;
            if (const float ahead = glm::dot(glm::normalize(step), heading); ahead > straightest) {
                straightest = ahead;
                next = point;
            }
        }
        length += glm::distance(at, next);
        heading = glm::normalize(next - at);
        at = next;
    }
    return length;
}

/// Seen from above, the way from hand to hand round whatever of the hips and legs is level with them.
double spanAt(const ActorState& state, const dvec3& right, const dvec3& left, const Shape& shape) {
    constexpr int kSpheres = 4, kRimPoints = 6;
    const vec3 level = vec3(left - right) * vec3(1, 0, 1);
    const vec3 along = directionOr(level, kLeft), front = glm::cross(along, kUp);
    const auto low = float(std::min(right.y, left.y)), high = float(std::max(right.y, left.y));
    std::vector<vec2> outline;
    for (const Cone& cone : state.field.cones) {
        if (cone.region != Region::Hips && cone.region != Region::Torso && cone.region != Region::Legs)
            continue;
        for (int i = 0; i <= kSpheres; i++) {
            const vec3 center = glm::mix(cone.a, cone.b, float(i) / kSpheres);
            const float radius = glm::mix(cone.ra, cone.rb, float(i) / kSpheres) + float(shape.thickness);
            if (center.y + radius < low || center.y - radius > high) continue;
            const vec3 offset = center - vec3(right);
            for (int j = 0; j <= kRimPoints; j++) {
                const float angle = kPi * float(j) / kRimPoints;
                const vec2 point = vec2(glm::dot(offset, along), glm::dot(offset, front)) +
                                   radius * vec2(std::cos(angle), std::sin(angle));
                if (point.y > 0) outline.push_back(point);
            }
        }
    }
    return std::hypot(tautLength(outline, std::max(glm::length(level), 1e-3f)), high - low);
}

}  // namespace

Pins pinsOn(const ActorState& state, const Body& body, ChainPin pin, const Shape& shape) {
    const dvec3 start = pinAt(firstHold(state.joints, body, pin), state.field.cones, shape);
    if (pin != ChainPin::BothHands) return {start, start};
    const dvec3 across = pinAt(fist(state.joints, body, kArmL), state.field.cones, shape) - start;
    return {start,
            start + unitOr(across, kDown) * std::min(glm::length(across), kTautShare * shape.length())};
}

double spanBetweenHands(const Actor& actor, const Shape& shape) {
    constexpr int kPhases = 8;  // over half the stride; the other half is its mirror image
    constexpr double kSpare = 1.05;
    ActorState state;
    double longest = 0;
    for (int i = 0; i < kPhases; i++) {
        actor.stateAt(0.5 * i / kPhases, state);
        const auto hand = [&](ChainPin pin) { return pinsOn(state, actor.body(), pin, shape).start; };
        longest =
            std::max(longest, spanAt(state, hand(ChainPin::RightHand), hand(ChainPin::LeftHand), shape));
    }
    // The end links leave the fists downward before they can turn.
    return kSpare * longest + shape.pitch;
}

}  // namespace fieldwalk::chain
