#include "control/tick.hpp"

#include <algorithm>

#include "stance/stand.hpp"

namespace fieldwalk::control {
namespace {

constexpr float kKneeFollows = 0.3f;  ///< of the foot's turn
constexpr float kLeanShift = 0.55f;   ///< of the way that the hips would go if the body tipped about its feet
constexpr float kStepPitch = 5;       ///< radians of heel lift for each metre of a step's arc

quat turnBy(vec3 angles) { return glm::angleAxis(glm::length(angles), directionOr(angles, kUp)); }

quat nearest(quat turn, quat reference) { return glm::dot(turn, reference) < 0 ? -turn : turn; }

/// Coasts toward a limit without getting there.
float coastedAbove(float value, float change) {
    return change >= 0 ? value + change : value * std::exp(change / std::max(value, 1e-6f));
}

vec3 turnedWithFoot(vec3 axis, float heading) {
    return glm::angleAxis(kKneeFollows * std::sin(heading), kUp) * axis;
}

/// A swing that is stretched for a figure gathering speed gets too far ahead, and would drag the hips down.
float overreach(const Body& body, const stance::FootPlace& foot) {
    constexpr float kOffFloor = 0.05f, kFurthestAhead = 0.6f, kEasedOver = 0.2f;  // leg lengths
    const float leg = body.legLength;
    return glm::smoothstep(0.0f, kOffFloor * leg, foot.gap) *
           stance::excessOver(foot.print.position.z, kFurthestAhead * leg, kEasedOver * leg);
}

/// The whole body tips, and the head stays nearer upright and looks into a turn.
void leanInto(vec3 lean, Pose& pose) {
    const vec3 tip(lean.z, 0, -lean.x);
    const quat tipped = turnBy(tip);
    pose.root = glm::mix(pose.root, tipped * pose.root, kLeanShift);
    pose.rotation[kPelvis] = tipped * pose.rotation[kPelvis];
    pose.rotation[kChest] = turnBy(kUp * (0.35f * lean.y)) * pose.rotation[kChest];
    pose.rotation[kHead] = turnBy(kUp * (0.65f * lean.y) - 0.5f * tip) * pose.rotation[kHead];
}

}  // namespace

Handover::Handover(const Carriage& before, const Carriage& from, float interval, const Carriage& to,
                   float seconds)
    : from_(from), rootVelocity_((from.pose.root - before.pose.root) / interval), seconds_(seconds) {
    for (int joint = 0; joint < kJointCount; joint++) {
        const quat start = from.pose.rotation[joint];
        const quat turned = nearest(start * glm::conjugate(before.pose.rotation[joint]), kNoRotation);
        spins_[joint] = vec3(turned.x, turned.y, turned.z) * (2 / interval);
        middles_[joint] = start + nearest(to.pose.rotation[joint], start);
    }
    for (int side = 0; side < 2; side++) {
        elbowRates_[side] = (from.pose.flexion[side] - before.pose.flexion[side]) / interval;
        kneeAxisRates_[side] = (from.kneeAxes[side] - before.kneeAxes[side]) / interval;
    }
}

void Handover::blend(float age, Carriage& carriage) const {
    const float share = glm::smoothstep(0.0f, seconds_, age), coast = coasted(age);
    Pose& pose = carriage.pose;
    pose.root = glm::mix(from_.pose.root + coast * rootVelocity_, pose.root, share);
    for (int joint = 0; joint < kHipL; joint++)
        pose.rotation[joint] =
            glm::normalize(turnBy(coast * spins_[joint]) * from_.pose.rotation[joint] * (1 - share) +
                           nearest(pose.rotation[joint], middles_[joint]) * share);
    for (int side = 0; side < 2; side++) {
        pose.flexion[side] = glm::mix(coastedAbove(from_.pose.flexion[side], coast * elbowRates_[side]),
                                      pose.flexion[side], share);
        carriage.kneeAxes[side] =
            glm::mix(from_.kneeAxes[side] + coast * kneeAxisRates_[side], carriage.kneeAxes[side], share);
    }
}

dvec3 FootCourse::print(const Placement& own, float t) const {
    return offset.at(t) + valuesOf({glm::angleAxis(turn, kUp) * own.position * stretch, own.heading});
}

void FootCourse::lift(float t, stance::FootPlace& place) const {
    t += age;
    if (t >= seconds) return;
    const float u = t / seconds, share = glm::smoothstep(0.0f, 1.0f, u);
    // A sole that is rolling down onto the floor stops at flat.
    constexpr float kSkimming = 0.005f;  // metres
    const float sign = tilt.x < 0 ? -1 : 1;
    vec2 coasting = tilt + coasted(t) * tiltRate;
    if (!aloft || gap < kSkimming)
        coasting.x = sign * coastedAbove(sign * tilt.x, sign * coasted(t) * tiltRate.x);
    const vec2 held = glm::mix(coasting, vec2(place.pitch, place.roll), share);
    place.pitch = held.x;
    place.roll = held.y;
    const float hump = 16 * u * u * (1 - u) * (1 - u);
    if (aloft) {
        place.gap = glm::mix(coastedAbove(gap, coasted(t) * gapRate), place.gap, share) + arc * hump;
        place.pitch -= kStepPitch * arc * hump * (1 - u);
    }
    // One that rocks from toe to heel pauses there, or it would slap the floor.
    constexpr float kNearLevel = 0.2f, kPauseOnset = 0.35f;  // radians, and a share of the time
    const float level = 1 / (1 + place.pitch * place.pitch / (kNearLevel * kNearLevel));
    place.pitch *= 1 - level * glm::smoothstep(0.0f, kPauseOnset, std::min(u, 1 - u));
}

Carriage Tick::carriageAt(const Body& body, float t, stance::Feet& ownFeet) const {
    const double now = phaseAt(t);
    Carriage carriage{track->move().poseInPlace(track->move().within(now))};
    const Joints joints = forwardKinematics(body.skeleton, carriage.pose);
    ownFeet = stance::feetOf(body, joints);
    const Placement moved = track->between(phase, now);
    for (int side = 0; side < 2; side++) {
        Placement& print = ownFeet[side].print;
        carriage.kneeAxes[side] = turnedWithFoot(joints.axes[kLegs[side].root][0], -print.heading);
        print = moved * print;
    }
    if (handover) handover->blend(std::max(handoverAge + t, 0.0f), carriage);
    return carriage;
}

vec3 Tick::focusAt(float t) const {
    const float share = handover ? glm::smoothstep(0.0f, handover->seconds(), handoverAge + t) : 1;
    return placeAt(t).position + kUp * (share * track->move().focus(track->move().within(phaseAt(t))).y);
}

Pose Tick::poseInPlaceAt(const Body& body, float t) const {
    stance::Feet places;
    Carriage carriage = carriageAt(body, t, places);
    const dvec3 here = root.at(t);
    const vec3 given = give.at(t);
    for (int side = 0; side < 2; side++) {
        places[side].print = seenFrom(here, feet[side].print(places[side].print, t));
        feet[side].lift(t, places[side]);
        places[side].print.position.z -= given.z * overreach(body, places[side]);
        carriage.kneeAxes[side] = turnedWithFoot(carriage.kneeAxes[side], places[side].print.heading);
    }
    leanInto(lean.at(t), carriage.pose);
    carriage.pose.root.x += given.x;
    const vec3 spreads = spread.at(t);
    for (const Limb& arm : kArms) {
        quat& shoulder = carriage.pose.rotation[arm.root];
        shoulder = glm::angleAxis(arm.side * spreads[arm.index], kForward) * shoulder;
    }
    stance::standOn(body, places, carriage.kneeAxes, std::max(given.y, 0.0f), carriage.pose);
    return carriage.pose;
}

Pose Tick::poseAt(const Body& body, float t) const {
    const dvec3 here = root.at(t);
    return placementOf({here.x, std::remainder(here.y, 2 * std::numbers::pi), here.z}) *
           poseInPlaceAt(body, t);
}

}  // namespace fieldwalk::control
