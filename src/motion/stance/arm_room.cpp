#include "stance/arm_room.hpp"

#include <algorithm>

namespace fieldwalk::stance {
namespace {

constexpr double kSamplesPerSecond = 24;
constexpr int kLeastSamples = 20, kMostSamples = 600;
constexpr int kSwingTries = 6;
constexpr float kMostSwing = 1.2f;
constexpr float kFleshGive = 0.2f;  ///< of the smaller radius: an arm may press this far into the body

/// The turn that takes the unit vector `way` toward `side`. It fades as the two line up, so it never flips.
quat turnToward(vec3 way, vec3 side, float amount) {
    const vec3 axis = glm::cross(way, side);
    return glm::angleAxis(amount * glm::length(axis), directionOr(axis, kUp));
}

void swingShoulder(const Body& body, const Limb& arm, float amount, Pose& pose) {
    const auto& offset = body.skeleton.offset;
    const vec3 way = pose.rotation[arm.root] *
                     (1.5f * offset[arm.hinge] + localRotation(pose, arm.hinge) * offset[arm.end]);
    pose.rotation[arm.root] =
        turnToward(glm::normalize(way), kLeft * arm.side, amount) * pose.rotation[arm.root];
}

void swingWrist(vec3 heldWay, const Limb& arm, float amount, Pose& pose) {
    const quat forearm = pose.rotation[arm.root] * localRotation(pose, arm.hinge);
    pose.rotation[arm.end] =
        turnToward(pose.rotation[arm.end] * heldWay, glm::conjugate(forearm) * (kLeft * arm.side), amount) *
        pose.rotation[arm.end];
}

/// The body at one moment, as the arms meet it.
class Obstacles {
public:
    Obstacles(const Physique& physique, const Pose& pose)
        : physique_(physique), joints_(forwardKinematics(physique.body.skeleton, pose)) {
        for (const Joint joint : {kPelvis, kChest, kNeck, kHead, kHipL, kHipR})
            for (const Ball& ball : physique.balls[joint])
                balls_.push_back({joints_.carry(joint, ball.center), ball.radius});
    }

    /// The deepest overlap of the forearm, with what it wears, and the fist.
    float depthOfArm(const Limb& arm, const Pose& pose) {
        follow(arm, pose);
        float depth = depthOf(arm.end, physique_.balls[arm.end].front());
        for (const Ball& ball : physique_.balls[arm.hinge]) depth = std::max(depth, depthOf(arm.hinge, ball));
        return depth;
    }

    float depthOfHeld(const Limb& arm, const Pose& pose) {
        follow(arm, pose);
        float depth = 0;
        for (const Ball& ball : physique_.balls[arm.end]) depth = std::max(depth, depthOf(arm.end, ball));
        return depth;
    }

private:
    void follow(const Limb& arm, const Pose& pose) {
        for (const Joint joint : {arm.root, arm.hinge, arm.end}) {
            const auto parent = Joint(kJointParents[joint]);
            joints_.position[joint] = joints_.carry(parent, physique_.body.skeleton.offset[joint]);
            joints_.axes[joint] = joints_.axes[parent] * glm::mat3_cast(localRotation(pose, joint));
        }
    }

    float depthOf(Joint joint, const Ball& probe) const {
        const vec3 center = joints_.carry(joint, probe.center);
        float depth = std::max(probe.radius - center.y, 0.0f);
        for (const Ball& ball : balls_) {
            const float room = ball.radius + probe.radius - kFleshGive * std::min(ball.radius, probe.radius);
            const vec3 apart = center - ball.center;
            if (glm::dot(apart, apart) < room * room) depth = std::max(depth, room - glm::length(apart));
        }
        return depth;
    }

    const Physique& physique_;
    Joints joints_;
    std::vector<Ball> balls_;
};

/// The least swing that clears, or else the one that helps most for its size. `cost` is metres a radian.
template <typename Depth>
float leastSwing(Depth depthAt, float cost) {
    constexpr float kStep = kMostSwing / kSwingTries;
    float best = 0, bestScore = depthAt(0.0f);
    for (int i = 1; i <= kSwingTries && bestScore > 0; i++) {
        float swing = kStep * float(i);
        const float depth = depthAt(swing);
        if (depth == 0) {
            for (int halving = 1; halving <= 3; halving++)
                if (const float less = swing - kStep / float(1 << halving); depthAt(less) == 0) swing = less;
            return cost * swing < 3 * bestScore ? swing : best;
        }
        if (depth + cost * swing < bestScore) {
            best = swing;
            bestScore = depth + cost * swing;
        }
    }
    return best;
}

const vec4& sampleAt(const std::vector<vec4>& samples, int index, bool loops) {
    const int count = int(samples.size());
    return samples[loops ? (index + count) % count : std::clamp(index, 0, count - 1)];
}

/// Widens each peak, then blurs it by less, so that the result is smooth and nowhere lower.
void spread(std::vector<vec4>& samples, bool loops) {
    constexpr int kWiden = 3, kBlur = 2;
    std::vector<vec4> widened(samples.size(), vec4(0));
    for (int i = 0; i < std::ssize(samples); i++)
        for (int near = -kWiden; near <= kWiden; near++)
            widened[i] = glm::max(widened[i], sampleAt(samples, i + near, loops));
    for (int i = 0; i < std::ssize(samples); i++) {
        samples[i] = vec4(0);
        for (int near = -kBlur; near <= kBlur; near++)
            samples[i] += sampleAt(widened, i + near, loops) / float(2 * kBlur + 1);
    }
}

}  // namespace

float depthInFloor(const Physique& physique, const Joints& joints, Joint joint) {
    float depth = -physique.body.height;
    for (const Ball& ball : physique.balls[joint])
        depth = std::max(depth, ball.radius - joints.carry(joint, ball.center).y);
    return depth;
}

ArmRoom::ArmRoom(const Physique& physique, const std::function<Pose(double)>& poseAt, double seconds,
                 bool loops)
    : loops_(loops) {
    const Body& body = physique.body;
    const float cost = 0.02f * body.height;
    const int intervals = std::clamp(int(seconds * kSamplesPerSecond), kLeastSamples, kMostSamples);
    for (const Limb& arm : kArms) heldWay_[arm.index] = directionOr(physique.heldTip(arm), vec3(0));
    swings_.assign(intervals + int(!loops), vec4(0));
    for (int i = 0; i < std::ssize(swings_); i++) {
        Pose pose = poseAt(double(i) / intervals);
        Obstacles obstacles(physique, pose);
        for (const Limb& arm : kArms) {
            const auto shoulderDepth = [&](float swing) {
                Pose swung = pose;
                if (swing > 0) swingShoulder(body, arm, swing, swung);
                return obstacles.depthOfArm(arm, swung);
            };
            const auto wristDepth = [&](float swing) {
                Pose swung = pose;
                swingWrist(heldWay_[arm.index], arm, swing, swung);
                return obstacles.depthOfHeld(arm, swung);
            };
            const float shoulder = swings_[i][2 * arm.index] = leastSwing(shoulderDepth, cost);
            if (heldWay_[arm.index] == vec3(0)) continue;
            swingShoulder(body, arm, shoulder, pose);
            swings_[i][2 * arm.index + 1] = leastSwing(wristDepth, cost);
        }
    }
    if (std::ranges::count(swings_, vec4(0)) == std::ssize(swings_)) swings_.clear();
    spread(swings_, loops);
}

void ArmRoom::apply(const Body& body, double phase, Pose& pose) const {
    if (swings_.empty()) return;
    // A quadratic B-spline through the samples.
    const double place = phase * double(std::ssize(swings_) - int(!loops_)) + 0.5;
    const int index = int(place);
    const auto u = float(place - index);
    const vec4 swing = sampleAt(swings_, index - 1, loops_) * ((1 - u) * (1 - u) / 2) +
                       sampleAt(swings_, index, loops_) * (0.5f + u * (1 - u)) +
                       sampleAt(swings_, index + 1, loops_) * (u * u / 2);
    for (const Limb& arm : kArms) {
        swingShoulder(body, arm, swing[2 * arm.index], pose);
        swingWrist(heldWay_[arm.index], arm, swing[2 * arm.index + 1], pose);
    }
}

}  // namespace fieldwalk::stance
