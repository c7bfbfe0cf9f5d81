#include "clip/retarget.hpp"

#include <algorithm>

#include "clip/clearance.hpp"
#include "fieldwalk/rig/two_bone_ik.hpp"

namespace fieldwalk {
namespace {

constexpr float kMostWristBend = glm::radians(75.0f);  ///< hands are the worst tracked part of a capture
constexpr float kFootOffFloor = 0.3f;                  ///< legs; from here up a foot rises with the body

/// The hand's rotation, with its bend limited and its twist about the forearm kept.
quat limitedWrist(quat wrist) {
    const vec3 along = wrist * kUp;
    const float excess = std::acos(std::clamp(along.y, -1.0f, 1.0f)) - kMostWristBend;
    return excess <= 0 ? wrist : glm::angleAxis(excess, directionOr(glm::cross(along, kUp), kLeft)) * wrist;
}

/// Builds one pose. It works over the origin, where floats are fine enough for a nearly straight knee.
class PoseBuilder {
public:
    PoseBuilder(const Body& body, const Capture& capture, const Footing& footing, FrameTime time)
        : body_(body),
          capture_(capture),
          footing_(footing),
          time_(time),
          sample_(sampleAt(capture, time)),
          correction_(footing.at(time)) {}

    Pose build() {
        const Legs& legs = footing_.legs();
        if (!footing_.playsAsCaptured()) adaptSample();
        pose_.root = kUp * (sample_.hips.y * legs.length() + correction_.rise) +
                     sample_.trunk[kPelvis] * legs.toPelvis();
        pose_.rotation[kPelvis] = sample_.trunk[kPelvis];
        for (const Joint joint : {kChest, kNeck, kHead})
            pose_.rotation[joint] =
                glm::conjugate(sample_.trunk[kJointParents[joint]]) * sample_.trunk[joint];
        placeGirdles();
        for (const Limb& arm : kArms) poseArm(arm);
        const std::array ankles{ankleGoal(kLegL), ankleGoal(kLegR)};
        poseLegs(ankles);
        if (!footing_.playsAsCaptured()) {
            Bulk bulk(body_, joints_);
            if (const float depth = bulk.depthUnderFloor(); depth > 0) {
                liftBy(depth, ankles);
                bulk = Bulk(body_, joints_);
            }
            for (const Limb& arm : kArms) swingArm(arm, bulk.swingClear(body_, joints_, arm));
        }
        pose_.root += sample_.hips * kHorizontal * legs.length();
        return pose_;
    }

private:
    void adaptSample() {
        sample_.trunk[kPelvis] *= glm::angleAxis(correction_.roll, kForward);
        const Legs& legs = footing_.legs();
        for (const Limb& leg : kLegs)
            sample_.limb[leg.index].end = legs.footRotation(sample_, leg, legs.toAnkle(sample_, leg));
    }

    /// The part of forward kinematics that the limbs start from.
    void placeGirdles() {
        for (const Joint joint : {kPelvis, kChest})
            joints_.axes[joint] = glm::mat3_cast(sample_.trunk[joint]);
        joints_.position[kPelvis] = pose_.root;
        for (const Joint joint : {kChest, kShoulderL, kShoulderR, kHipL, kHipR})
            joints_.position[joint] =
                joints_.carry(Joint(kJointParents[joint]), body_.skeleton.offset[joint]);
    }

    /// Returns the end's rotation in the lower bone's axes.
    quat reach(const Limb& limb, vec3 goal) {
        const LimbSample& captured = sample_.limb[limb.index];
        return glm::conjugate(solveLimb(body_.skeleton, joints_, limb, {goal, captured.aim * kLeft}, pose_)) *
               captured.end;
    }

    void poseArm(const Limb& arm) {
        const auto& offset = body_.skeleton.offset;
        const vec3 span = spanOf(sample_.limb[arm.index], arm, glm::length(offset[arm.hinge]),
                                 glm::length(offset[arm.end]));
        pose_.rotation[arm.end] = limitedWrist(reach(arm, joints_.position[arm.root] + span));
    }

    vec3 ankleGoal(const Limb& leg) const {
        const int side = sideOf(leg);
        vec3 goal = joints_.position[leg.root] + footing_.legs().toAnkle(sample_, leg);
        if (footing_.playsAsCaptured()) return goal;
        goal += correction_.ankleShift[side];
        const float onFloor = footing_.legs().ankleHeight(sample_.limb[leg.index].end);
        goal.y = isPlantedAt(capture_, leg, time_) ? onFloor
                                                   : std::max(goal.y, onFloor + correction_.clearance[side]);
        return goal;
    }

    void poseLegs(const std::array<vec3, 2>& ankles) {
        for (std::size_t side = 0; side < kLegs.size(); side++)
            pose_.rotation[kLegs[side].end] = reach(kLegs[side], ankles[side]);
        joints_ = forwardKinematics(body_.skeleton, pose_);
    }

    /// A thick trunk or a big head needs more room than the performer's did, lying down or in a roll.
    void liftBy(float lift, std::array<vec3, 2> ankles) {
        pose_.root.y += lift;
        for (vec3& position : joints_.position) position.y += lift;
        const Legs& legs = footing_.legs();
        for (std::size_t side = 0; side < kLegs.size(); side++) {
            const float sole = ankles[side].y - legs.ankleHeight(sample_.limb[kLegs[side].index].end);
            ankles[side].y += lift * glm::smoothstep(0.0f, kFootOffFloor * legs.length(), sole);
        }
        poseLegs(ankles);
    }

    void swingArm(const Limb& arm, quat turn) {
        const quat chest = sample_.trunk[kChest];
        pose_.rotation[arm.root] = glm::conjugate(chest) * turn * chest * pose_.rotation[arm.root];
    }

    const Body& body_;
    const Capture& capture_;
    const Footing& footing_;
    FrameTime time_;
    Sample sample_;
    FootingFrame correction_;
    Pose pose_;
    Joints joints_;
};

}  // namespace

Pose retarget(const Body& body, const Capture& capture, const Footing& footing, FrameTime time) {
    return PoseBuilder(body, capture, footing, time).build();
}

}  // namespace fieldwalk
