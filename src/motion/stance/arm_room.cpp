#include "stance/arm_room.hpp"

#include <algorithm>

namespace fieldwalk::stance {
namespace {

constexpr double kSamplesPerSecond = 18;
constexpr int kLeastSamples = 20, kMostSamples = 600;
constexpr float kFleshGive = 0.2f;  ///< of the smaller radius: an arm may press this far into the body
constexpr float kHeldRoom = 0.25f;  ///< likewise, for the corners of a held thing that its balls miss

/// The turn that takes the unit vector `way` toward `side`. It fades as the two line up, so it never flips.
quat turnToward(vec3 way, vec3 side, float amount) {
    const vec3 axis = glm::cross(way, side);
    return glm::angleAxis(amount * glm::length(axis), directionOr(axis, kUp));
}

void swingArm(const Body& body, const Limb& arm, vec3 heldWay, vec3 swing, Pose& pose) {
    const auto& offset = body.skeleton.offset;
    const vec3 outward = kLeft * arm.side;
    quat &shoulder = pose.rotation[arm.root], &wrist = pose.rotation[arm.end];
    if (swing.x > 0) {
        const vec3 way =
            shoulder * (1.5f * offset[arm.hinge] + localRotation(pose, arm.hinge) * offset[arm.end]);
        shoulder = turnToward(glm::normalize(way), outward, swing.x) * shoulder;
    }
    if (swing.z > 0) wrist = turnToward(wrist * heldWay, -kUp, swing.z) * wrist;
    if (swing.y > 0) {
        const quat forearm = shoulder * localRotation(pose, arm.hinge);
        wrist = turnToward(wrist * heldWay, glm::conjugate(forearm) * outward, swing.y) * wrist;
    }
}

/// The body at one moment, as the arms meet it.
class Obstacles {
public:
    explicit Obstacles(const Physique& physique) : physique_(physique) {
        for (int joint = 0; joint < kJointCount; joint++) {
            const std::vector<Ball>& balls = physique.balls[joint];
            Ball& bound = bounds_[joint] = {vec3(0), 0};
            for (const Ball& ball : balls) bound.center += ball.center / float(balls.size());
            for (const Ball& ball : balls)
                bound.radius = std::max(bound.radius, glm::distance(ball.center, bound.center) + ball.radius);
        }
    }

    void place(const Pose& pose) { joints_ = forwardKinematics(physique_.body.skeleton, pose); }

    /// The deepest overlap of the forearm and the hand, with what they wear and hold. It gives up at
    /// `enough`.
    float depthOf(const Limb& arm, const Pose& pose, float enough) {
        for (const Joint joint : {arm.root, arm.hinge, arm.end}) {
            const auto parent = Joint(kJointParents[joint]);
            joints_.position[joint] = joints_.carry(parent, physique_.body.skeleton.offset[joint]);
            joints_.axes[joint] = joints_.axes[parent] * glm::mat3_cast(localRotation(pose, joint));
        }
        float depth = 0;
        for (const Joint joint : {arm.end, arm.hinge})
            for (const Ball& ball : physique_.balls[joint]) {
                const bool isFlesh = joint == arm.hinge || &ball == &physique_.balls[joint].front();
                depth = std::max(depth, depthOf({joints_.carry(joint, ball.center), ball.radius},
                                                isFlesh ? kFleshGive : -kHeldRoom));
                if (depth >= enough) return depth;
            }
        return depth;
    }

private:
    float depthOf(const Ball& probe, float give) const {
        float depth = probe.radius - probe.center.y;
        for (const Joint joint : {kPelvis, kChest, kNeck, kHead, kHipL, kHipR}) {
            const vec3 center = (probe.center - joints_.position[joint]) * joints_.axes[joint];
            const auto overlap = [&center](const Ball& ball, float room) {
                const vec3 apart = center - ball.center;
                return glm::dot(apart, apart) < room * room ? room - glm::length(apart) : 0;
            };
            if (overlap(bounds_[joint], bounds_[joint].radius + (1 + kHeldRoom) * probe.radius) == 0)
                continue;
            for (const Ball& ball : physique_.balls[joint])
                depth = std::max(depth, overlap(ball, ball.radius + probe.radius -
                                                          give * std::min(ball.radius, probe.radius)));
        }
        return depth;
    }

    const Physique& physique_;
    PerJoint<Ball> bounds_{};
    Joints joints_;
};

/// A wrist shows less than a shoulder.
float sizeOf(vec3 swing) { return glm::dot(swing, vec3(1, 0.45f, 0.4f)); }

/// The swings worth trying, from the smallest.
std::vector<vec3> swingsToTry(bool holds) {
    std::vector<vec3> swings;
    for (const float shoulder : {0.0f, 0.05f, 0.12f, 0.2f, 0.3f, 0.45f, 0.6f, 0.8f, 1.0f, 1.2f})
        swings.emplace_back(shoulder, 0, 0);
    if (holds)
        for (const float shoulder : {0.0f, 0.25f, 0.6f})
            for (const float outward : {0.0f, 0.3f, 0.7f, 1.2f})
                for (const float onward : {0.0f, 0.6f, 1.2f})
                    if (outward + onward > 0) swings.emplace_back(shoulder, outward, onward);
    std::ranges::stable_sort(swings, {}, sizeOf);
    return swings;
}

const vec3& sampleAt(const std::vector<vec3>& samples, int index, bool loops) {
    const int count = int(samples.size());
    return samples[loops ? (index + count) % count : std::clamp(index, 0, count - 1)];
}

/// Widens each peak, then blurs it by less, so that the result is smooth and nowhere lower.
std::vector<vec3> spread(std::vector<vec3> samples, bool loops) {
    constexpr int kWiden = 3, kBlur = 2;
    std::vector<vec3> widened(samples.size(), vec3(0));
    for (int i = 0; i < std::ssize(samples); i++)
        for (int near = -kWiden; near <= kWiden; near++)
            widened[i] = glm::max(widened[i], sampleAt(samples, i + near, loops));
    for (int i = 0; i < std::ssize(samples); i++) {
        samples[i] = vec3(0);
        for (int near = -kBlur; near <= kBlur; near++)
            samples[i] += sampleAt(widened, i + near, loops) / float(2 * kBlur + 1);
    }
    return samples;
}

}  // namespace

ArmRoom::ArmRoom(const Physique& physique, const std::function<Pose(double)>& poseAt, double seconds,
                 bool loops, const Limb* reaching)
    : loops_(loops) {
    const Body& body = physique.body;
    // Overlaps in heights: one that is as bad as a radian at the shoulder, and one that does not show.
    constexpr float kSwingCost = 0.012f, kSlack = 0.003f;
    constexpr int kSearchEvery = 12;  // samples
    const int intervals = std::clamp(int(seconds * kSamplesPerSecond), kLeastSamples, kMostSamples);
    std::array<std::vector<vec3>, 2> tries, needs;
    for (const Limb& arm : kArms) {
        heldWay_[arm.index] = directionOr(physique.heldTip(arm), vec3(0));
        tries[arm.index] = swingsToTry(heldWay_[arm.index] != vec3(0));
        if (reaching && reaching->index == arm.index)
            std::erase_if(tries[arm.index], [](vec3 swing) { return swing.x > 0; });
    }
    Obstacles obstacles(physique);
    std::array<float, 2> left{};  // the overlap that the last search could not avoid
    for (int i = 0; i < intervals + int(!loops); i++) {
        const Pose pose = poseAt(double(i) / intervals);
        obstacles.place(pose);
        for (const Limb& arm : kArms) {
            std::vector<vec3>& need = needs[arm.index];
            const auto depthWith = [&](vec3 swing, float enough) {
                Pose swung = pose;
                swingArm(body, arm, heldWay_[arm.index], swing, swung);
                return obstacles.depthOf(arm, swung, enough) / body.height;
            };
            // What served a moment ago mostly still does. A smaller swing is looked for only now and then.
            if (i % kSearchEvery != 0 && depthWith(need.back(), body.height) <= left[arm.index] + kSlack) {
                need.push_back(need.back());
                continue;
            }
            vec3 best(0);
            float bestScore = 1;
            for (const vec3 swing : tries[arm.index]) {
                const float price = kSwingCost * sizeOf(swing), spare = bestScore - price - 1e-5f;
                if (spare <= 0) break;
                if (const float depth = depthWith(swing, spare * body.height); depth < spare - 1e-6f) {
                    best = swing;
                    bestScore = price + depth;
                    left[arm.index] = depth;
                }
            }
            need.push_back(best);
        }
    }
    for (int side = 0; side < 2; side++)
        if (std::ranges::count(needs[side], vec3(0)) < std::ssize(needs[side]))
            swings_[side] = spread(needs[side], loops);
}

void ArmRoom::apply(const Body& body, double phase, Pose& pose) const {
    for (const Limb& arm : kArms) {
        const std::vector<vec3>& swings = swings_[arm.index];
        if (swings.empty()) continue;
        // A quadratic B-spline through the samples.
        const double place = phase * double(std::ssize(swings) - int(!loops_)) + 0.5;
        const int index = int(place);
        const auto u = float(place - index);
        const vec3 swing = sampleAt(swings, index - 1, loops_) * ((1 - u) * (1 - u) / 2) +
                           sampleAt(swings, index, loops_) * (0.5f + u * (1 - u)) +
                           sampleAt(swings, index + 1, loops_) * (u * u / 2);
        swingArm(body, arm, heldWay_[arm.index], swing, pose);
    }
}

}  // namespace fieldwalk::stance
