#include "keys/lying.hpp"

#include <algorithm>

namespace fieldwalk::keys {
namespace {

/// In metres, of what the joint carries. Negative where all of it is clear.
float depthInFloor(const Physique& physique, const KeyPose& key, Joint joint) {
    const Joints joints = jointsOf(physique.body, key);
    float depth = -physique.body.height;
    for (const Ball& ball : physique.firmBalls[joint])
        depth = std::max(depth, ball.radius - joints.carry(joint, ball.center).y);
    return depth;
}

/// A lifted foot that stayed where it was could pass through its hip, and flip the knee.
void raiseLiftedFeet(const Physique& physique, float rise, KeyPose& key) {
    const Body& body = physique.body;
    const float tipped =
        std::sin(hipTwistFor(physique.tailLength(), key)) * body.skeleton.offset[kHipL].x / body.legLength;
    for (int side = 0; side < 2; side++) {
        float& gap = key.legs[side].foot.y;
        gap += (rise - kLegs[side].side * tipped) * glm::smoothstep(0.0f, 0.5f, gap);
    }
}

}  // namespace

void restOnFloor(const Physique& physique, KeyPose& key) {
    constexpr float kCurlStep = 3;     // degrees
    constexpr float kUnseen = 0.003f;  // heights
    const Body& body = physique.body;
    const auto depthOf = [&](Joint joint) { return depthInFloor(physique, key, joint); };
    const auto curlClears = [&](Joint joint, float& bow, int mostSteps) {
        float depth = depthOf(joint);
        for (const float way : {kCurlStep, -kCurlStep})
            for (int step = 0; step < mostSteps && depth > 0; step++) {
                bow += way;
                const float now = depthOf(joint);
                if (now >= depth) {
                    bow -= way;
                    break;
                }
                depth = now;
            }
        return depth < kUnseen * body.height;
    };
    const float keyedHeight = key.hips.y;
    // What hangs from the pelvis is cloth or a tail, and gives way.
    key.hips.y =
        std::max(key.hips.y, (body.shape.hips.a.radius - body.skeleton.offset[kPelvis].y) / body.legLength);
    if (key.hips.y > -0.3f && std::abs(key.pelvis.x) + std::abs(key.pelvis.z) < 45) return;
    // No curl lifts the waist, which may be the widest of all.
    const float waistHeight = jointsOf(body, key).position[kChest].y;
    key.hips.y += std::max(body.shape.hips.b.radius - waistHeight, 0.0f) / body.legLength;
    if (!curlClears(kChest, key.chest.x, 8)) curlClears(kChest, key.pelvis.x, 12);
    if (!curlClears(kHead, key.head.x, 12) && !curlClears(kHead, key.chest.x, 10))
        curlClears(kHead, key.pelvis.x, 6);
    key.hips.y += std::max({depthOf(kChest), depthOf(kHead), 0.0f}) / body.legLength;
    raiseLiftedFeet(physique, key.hips.y - keyedHeight, key);
}

float hipTwistFor(float tailLength, const KeyPose& key) {
    constexpr float kMostTwist = glm::radians(65.0f);
    return kMostTwist * glm::smoothstep(0.2f, 0.6f, tailLength) *
           glm::smoothstep(10.0f, 70.0f, -key.pelvis.x) * glm::smoothstep(0.2f, 0.9f, -key.hips.y);
}

}  // namespace fieldwalk::keys
