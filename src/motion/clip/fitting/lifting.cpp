#include "clip/fitting/lifting.hpp"

#include "clip/fitting/clearance.hpp"
#include "clip/fitting/posing.hpp"
#include "clip/series.hpp"

namespace fieldwalk {
namespace {

Foothold liftedBy(const Legs& legs, Foothold foothold, float lift) {
    constexpr float kFootOffFloor = 0.3f;  // legs; from here up a foot rises with the body
    foothold.hips.y += lift;
    for (FootPlace& foot : foothold.feet)
        foot.ankle.y += lift * glm::smoothstep(0.0f, kFootOffFloor * legs.length(),
                                               foot.ankle.y - legs.ankleHeight(foot.turn));
    keepInReach(legs, foothold);
    return foothold;
}

bool isClearlyAloft(const Body& body, const Sample& sample, const Foothold& foothold) {
    constexpr float kUpright = 0.5f;  // cosine
    const Flesh& shape = body.shape;
    const float lowestKnee = foothold.hips.y + body.skeleton.offset[kKneeL].y;
    return (sample.trunk[kChest] * kUp).y > kUpright && (foothold.pelvis * kUp).y > kUpright &&
           lowestKnee > 2 * std::max(shape.kneeRadius, shape.calf.radius);
}

/// A knee between a planted foot and the hips rises by less than they do, so the lift is found in rounds.
float liftFor(const Body& body, const Legs& legs, const Sample& sample, const Foothold& foothold) {
    constexpr int kRounds = 8;
    constexpr float kCloseEnough = 1e-4f, kMostGain = 3;
    if (isClearlyAloft(body, sample, foothold)) return 0;
    float lift = 0, lastStep = 0, lastDepth = 0;
    for (int round = 0; round < kRounds; round++) {
        const Pose pose = poseFrom(body, legs, sample, liftedBy(legs, foothold, lift));
        const Joints joints = forwardKinematics(body.skeleton, pose);
        float depth = depthUnderFloor(body, joints);
        // A knee that can fold no further pushes its foot down.
        for (const Limb& leg : kLegs)
            depth = std::max(depth,
                             legs.ankleHeight(foothold.feet[sideOf(leg)].turn) - joints.position[leg.end].y);
        if (depth < kCloseEnough * body.height) break;
        const float gain = round == 0 ? 1 : lastStep / std::max(lastDepth - depth, lastStep / kMostGain);
        lastStep = depth * gain;
        lastDepth = depth;
        lift += lastStep;
    }
    return lift;
}

}  // namespace

void liftOutOfFloor(const Reel& reel, const Body& body, const Legs& legs, std::vector<Foothold>& footing) {
    constexpr float kLiftSpeed = 1.8f, kRoundingSeconds = 0.05f;  // legs a second
    const Take& take = reel.take();
    std::vector<float> lift(reel.size());
    for (int frame = 0; frame < reel.size(); frame++)
        lift[frame] = liftFor(body, legs, reel[frame], footing[frame]);
    if (std::ranges::max(lift) == 0) return;
    smoothOver(lift, kLiftSpeed * legs.length() * float(take.frameSeconds), take.framesIn(kRoundingSeconds));
    for (int frame = 0; frame < reel.size(); frame++)
        if (lift[frame] > 0) footing[frame] = liftedBy(legs, footing[frame], lift[frame]);
}

}  // namespace fieldwalk
