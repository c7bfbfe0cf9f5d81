#include "clip/fitting/clearance.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr int kSwings = 3;
constexpr float kLargestSwing = 0.4f;  ///< radians, each time
constexpr float kGive =
    0.5f;  ///< of the arm's radius: a push sets in over this depth, so that a touch does not jolt

Taper thighOf(const Body& body) {
    return {{vec3(0), body.shape.thighRadius}, {body.skeleton.offset[kKneeL], body.shape.kneeRadius}};
}

/// Gathers pushes on an arm into one turn about its shoulder, in which the deepest count the most.
class Swing {
public:
    Swing(float armLength, float give) : damping_(0.02f * armLength * armLength), give_(give) {}

    void push(vec3 lever, vec3 way, float depth) {
        if (depth <= 0) return;
        depth *= depth / (depth + give_);
        const vec3 axis = glm::cross(lever, way);
        sum_ += axis * (depth * depth / (glm::dot(axis, axis) + damping_));
        depths_ += depth;
    }
    bool isClear() const { return depths_ == 0; }
    quat turn() const {
        return glm::angleAxis(std::min(glm::length(sum_) / depths_, kLargestSwing), directionOr(sum_, kUp));
    }

private:
    float damping_, give_, depths_ = 0;
    vec3 sum_{0};
};

sdf::RoundCone coneOn(const Joints& joints, Joint joint, const Taper& taper) {
    return sdf::makeRoundCone(joints.carry(joint, taper.a.center), joints.carry(joint, taper.b.center),
                              taper.a.radius, taper.b.radius);
}

}  // namespace

Bulk::Bulk(const Body& body, const Joints& joints)
    : parts_{coneOn(joints, kPelvis, body.shape.hips), coneOn(joints, kChest, body.shape.ribs),
             coneOn(joints, kChest, body.shape.chest), coneOn(joints, kHead, body.shape.head),
             coneOn(joints, kHipL, thighOf(body)),     coneOn(joints, kHipR, thighOf(body))} {}

float depthUnderFloor(const Body& body, const Joints& joints) {
    const Flesh& shape = body.shape;
    float depth = 0;
    const auto include = [&](Joint joint, const Taper& solid) {
        for (const Ball& ball : {solid.a, solid.b})
            depth = std::max(depth, ball.radius - joints.carry(joint, ball.center).y);
    };
    include(kPelvis, shape.hips);
    include(kChest, shape.ribs);
    include(kChest, shape.chest);
    include(kHead, shape.head);
    for (const Limb& leg : kLegs) {
        include(leg.root, thighOf(body));
        include(leg.hinge, {shape.calf, shape.calf});
    }
    for (const Limb& arm : kArms) depth = std::max(depth, shape.shoulderRadius - joints.position[arm.root].y);
    return depth;
}

vec3 Bulk::pushedClear(Ball ball, vec3 way) const {
    for (int i = 0; i < kSwings; i++)
        for (const sdf::RoundCone& part : parts_) {
            const vec4 near = sdf::nearestBall(part, ball.center);
            const vec3 away = ball.center - vec3(near);
            const float depth = near.w + ball.radius - glm::length(away);
            if (depth > 0) ball.center += directionOr(away + 2 * depth * way, way) * depth;
        }
    return ball.center;
}

quat Bulk::swingClear(const Body& body, const Joints& joints, const Limb& arm) const {
    const Flesh& shape = body.shape;
    const vec3 shoulder = joints.position[arm.root];
    const vec3 elbow = joints.position[arm.hinge] - shoulder, wrist = joints.position[arm.end] - shoulder;
    const std::array<Ball, 3> probes{Ball{elbow, shape.elbowRadius},
                                     {(elbow + wrist) / 2.0f, (shape.elbowRadius + shape.wristRadius) / 2},
                                     {joints.carry(arm.end, body.grip) - shoulder, shape.hand.b.radius}};
    const float length = glm::length(elbow) + glm::distance(elbow, wrist);
    // Deep inside a taper the nearest way out changes abruptly, so there the arm leaves by its own side.
    const vec3 outward = joints.axes[kChest] * vec3(arm.side, 0, 0.3f);
    quat turn = kNoRotation;
    for (int i = 0; i < kSwings; i++) {
        Swing swing(length, kGive * shape.elbowRadius);
        for (const Ball& probe : probes) {
            const vec3 lever = turn * probe.center, at = shoulder + lever;
            swing.push(lever, kUp, probe.radius - at.y);
            for (const sdf::RoundCone& part : parts_) {
                const vec4 ball = sdf::nearestBall(part, at);
                const vec3 away = at - vec3(ball);
                const float room = ball.w + probe.radius;
                if (glm::dot(away, away) >= room * room) continue;
                const float depth = room - glm::length(away);
                swing.push(lever, (away + outward * depth) / room, depth);
            }
        }
        if (swing.isClear()) break;
        turn = swing.turn() * turn;
    }
    return turn;
}

}  // namespace fieldwalk
