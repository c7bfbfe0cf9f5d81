#include "control/detour.hpp"

#include <algorithm>

namespace fieldwalk::control {
namespace {

constexpr int kLooks = 6;
constexpr float kClearance = 2.4f;  ///< between the feet's middles, in radii of a foot
constexpr float kHardestSwerve = 5 * kGravity;
/// Near either end of the way, a bow moves the foot too little to be worth making.
constexpr float kLeastLeverage = 0.2f;

}  // namespace

vec3 detourOf(const Body& body, const Tick& tick, const Momentum& momentum, int side, vec2 aimed) {
    const Foot& foot = body.foot;
    const float width = kClearance * std::max(foot.heelRadius, foot.toeRadius);
    const float length = glm::distance(foot.heel, foot.toe) + width;
    vec3 widest(0);
    for (int look = 1; look <= kLooks; look++) {
        const float share = float(look) / (kLooks + 1), t = share * aimed[side];
        const double then = tick.phaseAt(t);
        const stance::Feet own = tick.track->feetAt(then);
        const Placement moved = tick.track->between(tick.phase, then);
        const auto printOf = [&](int which) {
            return tick.feet[which].print(moved * own[which].print, std::min(t, aimed[which]));
        };
        const double heading = tick.root.value.y + momentum.after(t).heading + moved.heading;
        const dvec3 other = printOf(1 - side);
        const vec3 apart = seenFrom({other.x, heading, other.z}, printOf(side)).position;
        // A move that has its feet closer than that means to.
        const float outward = kLegs[side].side;
        const float wanted =
            std::min(width, outward * (own[side].print.position.x - own[1 - side].print.position.x));
        const float lack = (wanted - outward * apart.x) *
                           (1 - glm::smoothstep(1.5f * length, 3 * length, std::abs(apart.z)));
        const float leverage = Glide::bowAt(share);
        const float bow = lack * leverage / (leverage * leverage + kLeastLeverage * kLeastLeverage);
        if (bow > glm::length(widest)) widest = glm::angleAxis(float(heading), kUp) * kLeft * (outward * bow);
    }
    const float most = kHardestSwerve * aimed[side] * aimed[side] / 32;
    return widest * (most / std::max(glm::length(widest), most));
}

}  // namespace fieldwalk::control
