#include "gait/upper_body.hpp"

#include <algorithm>

#include "gait/reach.hpp"

namespace fieldwalk {
namespace {

using glm::angleAxis;
using glm::radians;

constexpr float kChestTurn = radians(5.0f), kChestRoll = radians(1.0f), kChestNod = radians(0.7f);
constexpr float kShoulderSwing = radians(20.0f), kShoulderBack = radians(8.0f);
constexpr float kMostShoulderSwing = radians(65.0f);
constexpr float kStandingElbow = radians(14.0f), kWalkingElbow = radians(12.0f), kElbowSwing = radians(12.0f);
constexpr float kArmTwist = 0.6f;         ///< of the spread, inward, so that a bent forearm does not flare
constexpr float kRunningArmLead = 0.09f;  ///< of a stride: a running arm turns back at toe off
constexpr float kWristSwing = radians(6.0f);
constexpr float kReachTurn = radians(32.0f), kReachBow = radians(12.0f), kReachGaze = radians(40.0f);

/// The chest turns against the pelvis and the head stays level, so both are set in world axes.
void poseSpine(const Body& body, const GaitSettings& settings, const GaitPlan& plan, float phase,
               bool watchesReach, Pose& pose) {
    const vec3 pull = reachPull(body, settings), look = watchesReach ? pull : vec3(0);
    const float lead = kReachTurn * (pull.x - reachingArm(settings).side * pull.z / 3);
    const float turn =
        kChestTurn * plan.manner.chestTurn * plan.size * (1 + settings.armSwing) / 2 * wave(phase, 0.02f);
    const float bow = plan.lean + kChestNod * plan.size * wave(phase, 0.1f, 2) + kReachBow * pull.z / 2;
    const float roll = -kChestRoll * plan.vigour * plan.manner.sway * wave(phase, 0.22f);
    const quat chest = angleAxis(bow, kLeft) * angleAxis(turn + lead, kUp) * angleAxis(roll, kForward);

    const float gaze = radians(plan.manner.headBow) + plan.lean / 4 - kReachGaze * look.y / 2;
    const quat head = angleAxis(kReachGaze * look.x, kUp) * angleAxis(gaze, kLeft);
    const quat neck = glm::slerp(chest, head, 0.5f);
    pose.rotation[kChest] = glm::conjugate(pose.rotation[kPelvis]) * chest;
    pose.rotation[kNeck] = glm::conjugate(chest) * neck;
    pose.rotation[kHead] = glm::conjugate(neck) * head;
}

/// `phase` counts from the heel strike on the arm's own side, when it is furthest back. Elbow and wrist
/// each trail the joint above.
void swingArm(const Body& body, const GaitSettings& settings, const GaitPlan& plan, const Limb& arm,
              float phase, Pose& pose) {
    const Manner& manner = plan.manner;
    if (plan.running) phase += kRunningArmLead;
    const float swing =
        std::min((plan.running ? plan.effort : plan.size) * settings.armSwing * manner.armSwing,
                 kMostShoulderSwing / kShoulderSwing);
    const float forward = radians(manner.armsForward) + plan.lean - kShoulderBack * plan.vigour -
                          kShoulderSwing * swing * wave(phase, 0.01f);
    const float splay = std::max(0.0f, plan.halfTrack - body.skeleton.offset[kHipL].x) / body.legLength;
    const float spread = arm.side * (body.armSpread + splay / 2);
    pose.rotation[arm.root] =
        angleAxis(-forward, kLeft) * angleAxis(spread, kForward) * angleAxis(-kArmTwist * spread, kUp);

    const float elbowSwing = kElbowSwing * std::min(swing, plan.running ? 2.0f : 1.5f);
    const float elbow = std::max(kStandingElbow + kWalkingElbow * plan.vigour + radians(manner.elbows),
                                 elbowSwing + kStandingElbow / 2);
    pose.flexion[arm.index] = elbow - elbowSwing * wave(phase, 0.05f);
    pose.rotation[arm.end] = angleAxis(kWristSwing * std::min(swing, 1.5f) * wave(phase, 0.14f), kLeft);
}

}  // namespace

void poseUpperBody(const Body& body, const GaitSettings& settings, const GaitPlan& plan, float phase,
                   bool watchesReach, Pose& pose) {
    poseSpine(body, settings, plan, phase, watchesReach, pose);
    swingArm(body, settings, plan, kArmL, phase, pose);
    swingArm(body, settings, plan, kArmR, phase + 0.5f, pose);
    if (settings.reach > 0) reachForTarget(body, settings, pose);
}

}  // namespace fieldwalk
