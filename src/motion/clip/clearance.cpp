#include "clip/clearance.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr int kSwings = 5;
constexpr float kLargestSwing = 0.3f;  ///< radians, each time
constexpr float kGive =
    0.5f;  ///< of the arm's radius: a push sets in over this depth, so that a touch does not jolt

Solid carried(const Joints& joints, Joint joint, const Solid& solid) {
    return {{joints.carry(joint, solid.a.center), solid.a.radius},
            {joints.carry(joint, solid.b.center), solid.b.radius}};
}

/// The trunk and head, then the thighs.
std::array<Solid, 6> solidsOf(const Body& body, const Joints& joints) {
    const Shape& shape = body.shape;
    const auto thigh = [&](const Limb& leg) {
        return Solid{{joints.position[leg.root], shape.thighRadius},
                     {joints.position[leg.hinge], shape.kneeRadius}};
    };
    return {carried(joints, kPelvis, shape.hips),
            carried(joints, kChest, shape.ribs),
            carried(joints, kChest, shape.chest),
            carried(joints, kHead, shape.head),
            thigh(kLegL),
            thigh(kLegR)};
}

/// The solid's ball whose centre is nearest to the point.
Ball nearestBall(const Solid& solid, vec3 point) {
    const vec3 axis = solid.b.center - solid.a.center;
    const float along =
        std::clamp(glm::dot(point - solid.a.center, axis) / (glm::dot(axis, axis) + 1e-12f), 0.0f, 1.0f);
    return {solid.a.center + axis * along, glm::mix(solid.a.radius, solid.b.radius, along)};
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

}  // namespace

float depthUnderFloor(const Body& body, const Joints& joints) {
    float depth = 0;
    for (const Solid& solid : solidsOf(body, joints))
        depth = std::max({depth, solid.a.radius - solid.a.center.y, solid.b.radius - solid.b.center.y});
    return depth;
}

quat swingClear(const Body& body, const Joints& joints, const Limb& arm) {
    const Shape& shape = body.shape;
    const auto solids = solidsOf(body, joints);
    const vec3 shoulder = joints.position[arm.root];
    const vec3 elbow = joints.position[arm.hinge] - shoulder, wrist = joints.position[arm.end] - shoulder;
    const std::array<Ball, 3> parts{Ball{elbow, shape.elbowRadius},
                                    {(elbow + wrist) / 2.0f, (shape.elbowRadius + shape.wristRadius) / 2},
                                    {joints.carry(arm.end, body.grip) - shoulder, shape.hand.b.radius}};
    // Deep inside a solid the nearest way out changes abruptly, so there the arm leaves by its own side.
    const vec3 outward = joints.axes[kChest] * vec3(arm.side, 0, 0.3f);
    quat turn = kNoRotation;
    for (int i = 0; i < kSwings; i++) {
        Swing swing(glm::length(elbow) + glm::distance(elbow, wrist), kGive * shape.elbowRadius);
        for (const Ball& part : parts) {
            const vec3 lever = turn * part.center, at = shoulder + lever;
            swing.push(lever, kUp, part.radius - at.y);
            for (const Solid& solid : solids) {
                const Ball ball = nearestBall(solid, at);
                const float room = ball.radius + part.radius, depth = room - glm::distance(at, ball.center);
                swing.push(lever, (at - ball.center + outward * depth) / room, depth);
            }
        }
        if (swing.isClear()) break;
        turn = swing.turn() * turn;
    }
    return turn;
}

}  // namespace fieldwalk
