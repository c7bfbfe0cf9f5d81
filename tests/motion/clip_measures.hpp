// What a clip must do on any body, measured from its poses alone.
#pragma once

#include "performer.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

inline float legLength(const Body& body) {
    return -body.skeleton.offset[kKneeL].y - body.skeleton.offset[kAnkleL].y;
}

/// The heel's and the toe's lowest points.
inline std::array<vec3, 2> soleOf(const Body& body, const Joints& joints, const Limb& leg) {
    return {joints.carry(leg.end, body.foot.heel) - kUp * body.foot.heelRadius,
            joints.carry(leg.end, body.foot.toe) - kUp * body.foot.toeRadius};
}

/// The lowest point of any cone, over the height.
inline float lowestPoint(const Actor& actor, double phase) {
    ActorState state;
    actor.stateAt(phase, state);
    float lowest = std::numeric_limits<float>::max();
    for (const Cone& cone : state.field.cones)
        lowest = std::min({lowest, cone.a.y - cone.ra, cone.b.y - cone.rb});
    return lowest / actor.body().height;
}

/// A sole that touches the floor neither slides nor sinks, one mostly does, and no joint is jolted. A loop is
/// followed across its seam.
inline void checkPlantedAndSmooth(const Actor& actor) {
    const Body& body = actor.body();
    const int steps = int(480 * actor.seconds());
    const auto step = float(actor.seconds() / steps);
    const vec3 axis = glm::normalize(body.foot.toe - body.foot.heel);
    std::vector<Joints> frames;
    for (int i = 0; i <= steps + int(actor.loops()); i++)
        frames.push_back(jointsAt(actor, actor.move().within(double(i) / steps)));
    float slip = 0, lowest = 0, jolt = 0;
    int down = 0;
    for (std::size_t i = 1; i < frames.size(); i++) {
        bool isDown = false;
        for (const Limb& leg : kLegs) {
            const auto from = soleOf(body, frames[i - 1], leg), to = soleOf(body, frames[i], leg);
            const vec3 roll = glm::cross(
                glm::cross(frames[i - 1].axes[leg.end] * axis, frames[i].axes[leg.end] * axis), kUp);
            for (int end = 0; end < 2; end++) {
                lowest = std::min(lowest, to[end].y);
                if (std::max(from[end].y, to[end].y) > 1e-4f * body.height) continue;
                isDown = true;
                const vec3 moved = to[end] - from[end] + kForward * (actor.strideLength() / float(steps)) -
                                   roll * (end == 0 ? body.foot.heelRadius : body.foot.toeRadius);
                slip += std::hypot(moved.x, moved.z);
            }
        }
        down += isDown;
        for (int joint = 0; i >= 2 && joint < kJointCount; joint++)
            jolt =
                std::max(jolt, glm::length(frames[i].position[joint] - 2.0f * frames[i - 1].position[joint] +
                                           frames[i - 2].position[joint]));
    }
    CHECK(slip / actor.seconds() < 2e-3 * body.height);
    CHECK(lowest > -5e-4f * body.height);
    CHECK(down > steps / 3);
    CHECK(jolt / (step * step) < 50 * kGravity);
}

}  // namespace fieldwalk::test
