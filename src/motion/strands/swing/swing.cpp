#include "strands/swing/swing.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr float kFastestTip = 25;        ///< m/s; a part that goes faster has jumped, as at a cut in a clip
constexpr float kFastestShove = 18;      ///< radians a second
constexpr float kWidestLean = 2.2f;      ///< radians
constexpr float kLeastLeverage = 0.12f;  ///< in lengths of the part; it keeps a step out of a contact finite
constexpr float kStiffening = 8;         ///< of the spring at its limit, so that the stop is soft

/// How far a probe may sink, for its leverage, both in lengths of the part. A collar that grazes a cape near
/// its pivot would otherwise lift all of it.
float slackOf(float leverage) { return 0.3f * (1 - glm::smoothstep(0.15f, 0.6f, leverage)); }

vec2 noLongerThan(vec2 v, float most) { return v * (most / std::max(glm::length(v), most)); }

quat turnOf(const Pendulum& pendulum, vec2 lean) {
    const vec3 axis = lean.x * pendulum.hinges[0] + lean.y * pendulum.hinges[1];
    return glm::angleAxis(glm::length(lean), directionOr(axis, kUp));
}

vec2 leanToward(const Pendulum& pendulum, vec3 way) {
    const vec3 axis = glm::cross(pendulum.arm, way);
    const vec3 turn = directionOr(axis, vec3(0)) * std::atan2(glm::length(axis), glm::dot(pendulum.arm, way));
    return {glm::dot(turn, pendulum.hinges[0]), glm::dot(turn, pendulum.hinges[1])};
}

}  // namespace

Swing::Swing(const Rigging& rigging, double floorSpeed)
    : rigging_(rigging),
      air_(0, 0, -floorSpeed),
      bobs_(rigging.pendulums().size()),
      turns_(bobs_.size(), kNoRotation) {}

// A mount is where the pivot and the axes of rest are in the world.
vec2 Swing::fly(const Pendulum& pendulum, const Bob& bob, const Transform& mount, float seconds) const {
    // The spring holds a part as it was drawn while the figure is upright, so that much of its weight is
    // borne.
    const vec3 borne = mount.axes * (kUp - pendulum.arm * pendulum.arm.y);
    const vec3 velocity =
        bob.velocity + seconds * (kGravity * (borne - kUp) + pendulum.drag * (air_ - bob.velocity));
    const vec2 free = leanToward(pendulum, mount.undo(bob.tip + seconds * velocity));
    // The spring and the damper are implicit, so the stiffest part is steady.
    const float was = glm::length(bob.lean / pendulum.limit), near = std::min(was * was, 1.0f);
    const float stiffening = 1 + kStiffening * near * near;
    const vec2 held = pendulum.damping * (std::sqrt(stiffening) * seconds);
    const vec2 lean =
        (free + held * bob.lean) / (1.0f + held + pendulum.stiffness * (stiffening * seconds * seconds));
    // Past its limit, where a contact may have left it, it eases back.
    const float most = 1 + std::max(was - 1, 0.0f) * std::max(1 - 10 * seconds, 0.0f);
    return noLongerThan(lean / pendulum.limit, most) * pendulum.limit;
}

void Swing::findTouches(const Pendulum& pendulum, const Field& field, const Transform& mount, vec2 lean) {
    const Transform swung{mount.origin, mount.axes * glm::mat3_cast(turnOf(pendulum, lean))};
    const vec3 center = swung(pendulum.ball.center);
    const float reach = pendulum.ball.radius + pendulum.skin;
    PerProbe<vec3> points;
    std::ranges::transform(pendulum.probes, points.begin(), swung);
    touches_.clear();
    const auto feel = [&](int overlap, const auto& surfaceAt) {
        if (surfaceAt(center).distance > reach) return;
        for (std::size_t i = 0; i < kProbes; i++) {
            const float allowed = overlap < 0 ? 0 : pendulum.overlaps[overlap][i];
            if (allowed > reach) continue;
            const Surface surface = surfaceAt(points[i]);
            const float depth = pendulum.skin - allowed - float(surface.distance);
            if (depth <= 0) continue;
            const vec3 torque = glm::cross(points[i] - mount.origin, vec3(surface.normal)) * mount.axes;
            const vec2 slope(glm::dot(torque, pendulum.hinges[0]), glm::dot(torque, pendulum.hinges[1]));
            const float slack = slackOf(glm::length(slope) / pendulum.length) * pendulum.length;
            if (depth > slack) touches_.push_back({slope, depth - slack});
        }
    };
    feel(-1, [](vec3 point) { return Surface{point.y, kUp}; });
    for (const auto [solid, overlap] : pendulum.neighbours) {
        if (field.isBare(solid)) {
            feel(overlap,
                 [cone = Obstacle(field.cones[solid])](vec3 point) { return cone.surfaceNear(point); });
            continue;
        }
        SolidObstacle obstacle(field.placed(solid), rigging_.ballOf(solid));
        if (const Part* part = field.partOf(solid); part && rigging_.character().isLoose(*part))
            obstacle.place = bobs_[part->swinger].frame *
                             rigging_.character().parts[std::size_t(solid) - field.cones.size()].placed.place;
        if (obstacle.distanceToBall(center) < reach)
            feel(overlap, [&](vec3 point) { return obstacle.surfaceNear(point); });
    }
}

/// The least squares of the depths that remain, so a part that is squeezed finds a middle way and does not
/// shake.
vec2 Swing::wayOut(const Pendulum& pendulum) const {
    constexpr int kRounds = 3;
    const float leverage = kLeastLeverage * pendulum.length;
    vec2 way(0);
    for (int round = 0; round < kRounds; round++) {
        glm::mat2 curvature(leverage * leverage);
        vec2 push = -(curvature * way);
        for (const auto& [slope, depth] : touches_) {
            const float left = depth - glm::dot(slope, way);
            if (left <= 0) continue;
            curvature += glm::outerProduct(slope, slope);
            push += left * slope;
        }
        way += glm::inverse(curvature) * push;
    }
    return way;
}

void Swing::advance(const Field& field, double seconds) {
    const Character& character = rigging_.character();
    const auto step = float(seconds);
    for (std::size_t i = 0; i < bobs_.size(); i++) {
        const Swinger& swinger = character.swingers[i];
        const Pendulum& pendulum = rigging_.pendulums()[i];
        Bob& bob = bobs_[i];
        const Transform& carrier = swinger.parent >= 0
                                       ? bobs_[swinger.parent].frame
                                       : field.cones[character.parts[swinger.part].cone].placed.place;
        const Transform mount{carrier(swinger.pivot), carrier.axes};
        const auto tipAt = [&](vec2 lean) {
            return mount(turnOf(pendulum, lean) * pendulum.arm * pendulum.length);
        };
        const bool follows = started_ && glm::distance(tipAt(bob.lean), bob.tip) < kFastestTip * step;
        if (follows) bob.lean = fly(pendulum, bob, mount, step);
        findTouches(pendulum, field, mount, bob.lean);
        if (!touches_.empty())
            bob.lean =
                noLongerThan(bob.lean + noLongerThan(wayOut(pendulum), kFastestShove * step), kWidestLean);

        const vec3 tip = tipAt(bob.lean);
        if (follows) bob.velocity = (tip - bob.tip) / step;
        bob.tip = tip;
        turns_[i] = turnOf(pendulum, bob.lean);
        const mat3 axes = mount.axes * glm::mat3_cast(turns_[i]);
        bob.frame = {mount.origin - axes * swinger.pivot, axes};
    }
    started_ = true;
}

}  // namespace fieldwalk::strands
