#include "model/moves/leg_curves.hpp"

#include <algorithm>

namespace fieldwalk::viewer {
namespace {

constexpr int kIntervals = 200;
constexpr double kLoadingShare = 0.4;   ///< of a stance, within which the knee's first peak is sought
constexpr double kInstant = 0.002;      ///< seconds either side, for a velocity
constexpr double kShortestSwing = 0.1;  ///< seconds; a shorter lift is noise in the capture

Joints jointsAt(const Actor& actor, double phase) {
    return forwardKinematics(actor.body().skeleton, actor.pose(actor.move().within(phase)));
}

vec3 anglesOf(const Pose& pose, const Joints& joints, const Limb& leg) {
    const vec3 thigh = (joints.position[leg.hinge] - joints.position[leg.root]) * joints.axes[kPelvis];
    const vec3 toes = joints.axes[leg.end] * kForward * joints.axes[leg.hinge];
    return glm::degrees(
        vec3(std::atan2(thigh.z, -thigh.y), hingeFlexion(pose, leg), std::atan2(toes.y, toes.z)));
}

vec3 lowestPointOfSole(const Foot& foot, const Joints& joints, const Limb& leg) {
    const vec3 heel = joints.carry(leg.end, foot.heel) - kUp * foot.heelRadius;
    const vec3 toe = joints.carry(leg.end, foot.toe) - kUp * foot.toeRadius;
    return heel.y < toe.y ? heel : toe;
}

bool stands(const Actor& actor) { return actor.strideLength() == 0; }

double firstStrike(const Limb& leg) { return leg.side > 0 ? 0 : 0.5; }

std::vector<Stance> walkStances(const Actor& actor, const Limb& leg) {
    if (stands(actor)) return {{-1, -1, 2}};
    const GaitEvents events = actor.gait()->events();
    std::vector<Stance> stances;
    for (const double start : {firstStrike(leg) - 1, firstStrike(leg)})
        stances.push_back({start + events.heelStrike, start + events.loading, start + events.toeOff});
    return stances;
}

/// `down` and `angles` sample the span from `from` in steps of `step`.
std::vector<Stance> sampledStances(const std::vector<bool>& down, const std::vector<vec3>& angles,
                                   double from, double step, double shortestSwing) {
    std::vector<Stance> stances;
    const int count = int(down.size());
    for (int first = 0, end = 0; first < count; first = end + 1) {
        for (end = first; end < count && down[end];) end++;
        if (end == first) continue;
        const auto peak = std::max_element(angles.begin() + first,
                                           angles.begin() + first + 1 + int((end - first) * kLoadingShare),
                                           [](vec3 a, vec3 b) { return a.y < b.y; });
        // A stance that the span cuts has no strike, or no toe off, within it.
        const Stance stance{from + (first == 0 ? -1 : first) * step,
                            from + double(first == 0 ? -1 : peak - angles.begin()) * step, from + end * step};
        if (!stances.empty() && stance.heelStrike - stances.back().toeOff < shortestSwing)
            stances.back().toeOff = stance.toeOff;
        else
            stances.push_back(stance);
    }
    return stances;
}

}  // namespace

vec3 legAngles(const Actor& actor, double phase, const Limb& leg) {
    const Pose pose = actor.pose(actor.move().within(phase));
    return anglesOf(pose, forwardKinematics(actor.body().skeleton, pose), leg);
}

LegCurves legCurves(const Actor& actor, const Limb& leg, double from, double to) {
    LegCurves curves{from, to};
    std::vector<bool> down;
    const double step = (to - from) / kIntervals;
    for (int i = 0; i <= kIntervals; i++) {
        const double phase = std::min(from + i * step, 1.0);
        curves.angles.push_back(legAngles(actor, phase, leg));
        down.push_back(actor.move().isPlanted(leg, actor.move().within(phase)));
    }
    curves.stances = actor.gait()
                         ? walkStances(actor, leg)
                         : sampledStances(down, curves.angles, from, step, kShortestSwing / actor.seconds());
    return curves;
}

float footSlip(const Actor& actor, double phase, float floorSpeed) {
    if (!(actor.seconds() > 2 * kInstant)) return 0;
    const double instant = kInstant / actor.seconds();
    if (!actor.loops()) phase = std::clamp(phase, instant, 1 - instant);
    const Joints before = jointsAt(actor, phase - instant), now = jointsAt(actor, phase),
                 after = jointsAt(actor, phase + instant);
    const Move& move = actor.move();
    float slip = 0;
    for (const Limb& leg : kLegs) {
        if (!move.isPlanted(leg, move.within(phase - instant)) ||
            !move.isPlanted(leg, move.within(phase + instant)))
            continue;
        // A rolling foot's point of contact is at rest on the floor, though its centre is not.
        const vec3 contact =
            (lowestPointOfSole(actor.body().foot, now, leg) - now.position[leg.end]) * now.axes[leg.end];
        const vec3 velocity =
            (after.carry(leg.end, contact) - before.carry(leg.end, contact)) / float(2 * kInstant);
        slip = std::max(slip, glm::length(vec2(velocity.x, velocity.z + floorSpeed)));
    }
    return slip;
}

float groundSpeed(const Actor& actor, double phase) {
    constexpr double kHalfWindow = 0.25;  // seconds
    if (!(actor.seconds() > 0)) return 0;
    const double reach = kHalfWindow / actor.seconds();
    const double from = std::max(phase - reach, 0.0), to = std::min(phase + reach, 1.0);
    const vec3 way =
        actor.focus(to) - actor.focus(from) + kForward * float(actor.strideLength() * (to - from));
    return glm::length(vec2(way.x, way.z)) / float((to - from) * actor.seconds());
}

float cadence(const Actor& actor, const std::array<LegCurves, 2>& legs) {
    if (actor.gait()) return stands(actor) ? 0 : float(2 * 60 / actor.seconds());
    std::vector<double> strikes;
    for (const LegCurves& leg : legs)
        for (const Stance& stance : leg.stances)
            if (stance.heelStrike >= leg.from) strikes.push_back(stance.heelStrike);
    if (strikes.size() < 2) return 0;
    const auto [first, last] = std::ranges::minmax(strikes);
    return last > first ? float(60 * double(strikes.size() - 1) / ((last - first) * actor.seconds())) : 0;
}

}  // namespace fieldwalk::viewer
