#include "drape.hpp"

#include <algorithm>

#include "swingers.hpp"

namespace fieldwalk {
namespace {

/// A skirt ignores a lean of both legs below the first, as in a walk, and follows it wholly from the second.
constexpr float kLeastLean = glm::radians(8.0f), kFullLean = glm::radians(36.0f);
constexpr float kOnset = 0.06f;   ///< radians each side of a touch, over which a sweep starts to move
constexpr float kRelease = 0.3f;  ///< of the skirt's slant: how far past it a load lets go
/// Cloth starts to bend when both knees pass the first angle, which a run's hardly do, and is bent at the
/// second.
constexpr float kLeastBend = glm::radians(42.0f), kFullBend = glm::radians(80.0f);
/// Of the knees' own bend. Cloth cuts the corner, so that it lies on the knees and hangs under them.
constexpr float kMostBent = 0.88f;
constexpr float kMostLeverage = 2.5f;

/// The turns of `Hinges`, each in the axes of what carries it.
struct Hang {
    quat hips = kNoRotation, knees = kNoRotation;
};

Hang between(const Hang& from, const Hang& to, float share) {
    return {glm::slerp(from.hips, to.hips, share), glm::slerp(from.knees, to.knees, share)};
}

float angleFromHanging(vec3 place) { return std::atan2(glm::length(vec2(place.x, place.z)), -place.y); }

/// The turn of something that hangs toward a level `way`, by its length in radians.
quat leanOf(vec3 way) { return glm::angleAxis(glm::length(way), directionOr(glm::cross(-kUp, way), kLeft)); }

vec3 levelWayOf(vec3 place) { return directionOr(place * vec3(1, 0, 1), vec3(0)); }

quat leanToward(vec3 place) { return leanOf(levelWayOf(place) * angleFromHanging(place)); }

/// Along the thigh and then the shin, with none of their twist.
Hang alongLeg(const Limb& leg, const Joints& joints) {
    const auto down = [&](Joint bone) { return -joints.axes[bone][1] * joints.axes[kPelvis]; };
    const quat thigh = leanToward(down(leg.root));
    return {thigh, leanToward(glm::conjugate(thigh) * down(leg.hinge))};
}

/// How far, in radians about the hips, a ball is through the side of the hanging sweep.
float angleOutside(const Sweep& sweep, vec3 place, float radius) {
    const float flare = std::atan2(sweep.hemRadius - sweep.topRadius, sweep.length);
    const float room = (sweep.topRadius * std::cos(flare) - radius) / std::max(glm::length(place), 1e-6f);
    return angleFromHanging(place) - flare - std::asin(std::clamp(room, -1.0f, 1.0f));
}

/// Three in a row, along its longest axis.
std::array<Ball, 3> ballsIn(const Shape& shape) {
    if (shape.kind == ShapeKind::Cone) {
        const vec3 half = shape.axes[1] * shape.size.y;
        return {{{shape.center - half, shape.size.x},
                 {shape.center, (shape.size.x + shape.size.z) / 2},
                 {shape.center + half, shape.size.z}}};
    }
    std::array<std::pair<float, int>, 3> halves;
    for (int axis = 0; axis < 3; axis++)
        halves[axis] = {(reachOf(shape, shape.axes[axis]) + reachOf(shape, -shape.axes[axis])) / 2, axis};
    std::ranges::sort(halves);
    const float radius = halves[1].first;
    const vec3 half = shape.axes[halves[2].second] * (halves[2].first - radius);
    return {{{shape.center - half, radius}, {shape.center, radius}, {shape.center + half, radius}}};
}

quat turnOfSkirt(const Drape& drape, const Joints& joints) {
    vec3 middle(0);
    for (const Joint joint : drape.hemJoints) middle += joints.carry(joint, -kUp * drape.hemDrop) / 2.0f;
    const vec3 place = (middle - midHips(joints)) * joints.axes[kPelvis];
    const float angle = angleFromHanging(place);
    return leanOf(levelWayOf(place) * (angle * glm::smoothstep(kLeastLean, kFullLean, angle)));
}

/// The least lean about its top that brings the load that is furthest out inside a sweep that hangs so.
vec3 leanToHold(const Sweep& sweep, const Transform& hanging, const Joints& joints) {
    float most = 0, weights = 1e-12f;
    vec3 way(0);
    for (const Sweep::Load& load : sweep.loads) {
        const vec3 place = hanging.undo(joints.carry(load.joint, load.ball.center));
        const float beyond = (glm::length(place) - load.ball.radius) / sweep.slant - 1;
        if (beyond >= kRelease) continue;
        const float outside = angleOutside(sweep, place, load.ball.radius) - load.slack;
        const float eased = std::clamp(outside + kOnset, 0.0f, 2 * kOnset);
        const float need =
            std::max(outside, eased * eased / (4 * kOnset)) * (1 - glm::smoothstep(0.0f, kRelease, beyond));
        // The load that needs most has most say, and two that pull against each other cancel with no jump.
        const float weight = need * need * need * need;
        way += weight * levelWayOf(place);
        weights += weight;
        most = std::max(most, need);
    }
    return way * (most / weights);
}

/// `bent` of the way from hanging straight to lying along its leg. `thigh` is the length down to its bend.
Hang hangOf(const Sweep& sweep, const quat& skirt, const Hang& leg, float bent, float thigh,
            const Joints& joints) {
    const Transform hips{midHips(joints), joints.axes[kPelvis]};
    Hang hang{skirt * leanOf(leanToHold(sweep, hips * turnedAbout(vec3(0), skirt), joints))};
    if (bent == 0) return hang;
    hang = between(hang, leg, bent);
    // Half bent, it may have let a heel out. The lower piece is shorter, and must lean further to hold it.
    const Transform lower = hips * turnedAbout(vec3(0), hang.hips) * turnedAbout(-kUp * thigh, hang.knees);
    const float leverage = std::min(sweep.length / (sweep.length - thigh), kMostLeverage);
    hang.knees *= leanOf(leanToHold(sweep, lower, joints) * (leverage * glm::smoothstep(0.0f, 0.1f, bent)));
    return hang;
}

}  // namespace

void findLoads(const Character& character, std::size_t wornCount, const Joints& rest, float hem,
               Sweep& sweep) {
    const Limb& leg = *limbOf(sweep.hip);
    const auto hold = [&](Joint joint, const Ball& ball) {
        const float outside =
            angleOutside(sweep, rest.carry(joint, ball.center) - midHips(rest), ball.radius);
        sweep.loads.push_back({joint, ball, std::max(outside + kOnset, 0.0f)});
    };
    const auto add = [&](const Cone& carrier, const PlacedSolid& placed) {
        if (!carrier.joint || limbOf(*carrier.joint) != &leg) return;
        for (const Shape& shape : placed.solid->shapes())
            for (const Ball& ball : ballsIn(transformed(shape, placed.place)))
                if (shape.op == ShapeOp::Add && rest.carry(*carrier.joint, ball.center).y < hem)
                    hold(*carrier.joint, ball);
    };
    // Where the leg leaves its fold.
    const Joint bone = hem < rest.position[leg.hinge].y ? leg.hinge : leg.root;
    const float radius = character.body.shape.kneeRadius;
    hold(bone, {kUp * (hem + radius / 2 - rest.position[bone].y), radius});
    for (const Cone& cone : character.cones) add(cone, cone.placed);
    for (const Part& part : std::span(character.parts).first(wornCount))
        add(character.cones[part.cone], part.placed);
}

void followLegs(const Character& character, const Drape& drape, const Joints& joints, std::span<Part> parts) {
    const auto turn = [&](int swinger, const quat& rotation, const Transform& carrier) {
        if (swinger < 0) return carrier;
        const Transform turned = carrier * turnedAbout(character.swingers[swinger].pivot, rotation);
        for (Part& part : parts)
            if (part.swinger == swinger) part.placed.place = turned * part.placed.place;
        return turned;
    };
    const auto hang = [&](const Hinges& hinges, const Hang& turns) {
        turn(hinges.knees, turns.knees, turn(hinges.hips, turns.hips, {}));
    };
    // Cloth hangs straight while either leg is long enough to hold it out.
    const Hang left = alongLeg(kLegL, joints), right = alongLeg(kLegR, joints);
    const float flexion = std::min(glm::angle(left.knees), glm::angle(right.knees));
    const float bent =
        drape.hinges.knees < 0 ? 0 : kMostBent * glm::smoothstep(kLeastBend, kFullBend, flexion);

    const quat skirt = drape.hinges.hips < 0 ? kNoRotation : turnOfSkirt(drape, joints);
    hang(drape.hinges, between({skirt}, between(left, right, 0.5f), bent));
    const float thigh = -character.body.skeleton.offset[kKneeL].y;
    for (const Sweep& sweep : drape.sweeps)
        hang(sweep.hinges, hangOf(sweep, skirt, sweep.hip == kHipL ? left : right, bent, thigh, joints));
}

}  // namespace fieldwalk
