#include "fieldwalk/motion/clip_motion.hpp"

#include <algorithm>

#include "clip/clearance.hpp"
#include "clip/footing.hpp"
#include "fieldwalk/rig/two_bone_ik.hpp"

namespace fieldwalk {
namespace {

constexpr float kMostWristBend = glm::radians(75.0f);  ///< hands are the worst tracked part of a capture
constexpr float kFootOffFloor = 0.3f;                  ///< legs; from here up a foot rises with the body

/// A time between two frames.
struct Moment {
    int from, to;
    float share;
};

Moment momentAt(const Capture& capture, double phase) {
    const int last = capture.frameCount() - 1;
    const double frame = (phase > 0 ? std::min(phase, 1.0) : 0) * last;
    return {int(frame), std::min(int(frame) + 1, last), float(frame - std::floor(frame))};
}

quat between(quat a, quat b, float share) {
    return glm::normalize(a * (1 - share) + b * (glm::dot(a, b) < 0 ? -share : share));
}

Sample sampleAt(const Capture& capture, Moment moment) {
    const Sample &a = capture.samples[moment.from], &b = capture.samples[moment.to];
    const float share = moment.share;
    Sample sample{.hips = glm::mix(a.hips, b.hips, share)};
    for (std::size_t i = 0; i < a.trunk.size(); i++) sample.trunk[i] = between(a.trunk[i], b.trunk[i], share);
    for (std::size_t i = 0; i < a.limb.size(); i++)
        sample.limb[i] = {between(a.limb[i].aim, b.limb[i].aim, share),
                          between(a.limb[i].end, b.limb[i].end, share),
                          glm::mix(a.limb[i].flexion, b.limb[i].flexion, share)};
    return sample;
}

bool isPlantedAt(const Capture& capture, const Limb& leg, Moment moment) {
    return capture.isPlanted(sideOf(leg), moment.from) &&
           (moment.share == 0 || capture.isPlanted(sideOf(leg), moment.to));
}

/// The hand's rotation, with its bend limited and its twist about the forearm kept.
quat limitedWrist(quat wrist) {
    const vec3 along = wrist * kUp;
    const float excess = std::acos(std::clamp(along.y, -1.0f, 1.0f)) - kMostWristBend;
    return excess <= 0 ? wrist : glm::angleAxis(excess, directionOr(glm::cross(along, kUp), kLeft)) * wrist;
}

/// Builds one pose. It works over the origin, where floats are fine enough for a nearly straight knee.
class PoseBuilder {
public:
    PoseBuilder(const Body& body, const Capture& capture, const Footing& footing, Moment moment)
        : body_(body),
          capture_(capture),
          footing_(footing),
          moment_(moment),
          sample_(sampleAt(capture, moment)) {}

    Pose build() {
        const Legs& legs = footing_.legs();
        const float rise = glm::mix(footing_[moment_.from].rise, footing_[moment_.to].rise, moment_.share);
        if (!footing_.playsAsCaptured()) adaptSample();
        pose_.root = kUp * (sample_.hips.y * legs.length() + rise) + sample_.trunk[kPelvis] * legs.toPelvis();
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
        pose_.root += sample_.hips * vec3(1, 0, 1) * legs.length();
        return pose_;
    }

private:
    void adaptSample() {
        const float roll = glm::mix(footing_[moment_.from].roll, footing_[moment_.to].roll, moment_.share);
        sample_.trunk[kPelvis] *= glm::angleAxis(roll, kForward);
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
        goal += glm::mix(footing_[moment_.from].ankleShift[side], footing_[moment_.to].ankleShift[side],
                         moment_.share);
        const float onFloor = footing_.legs().ankleHeight(sample_.limb[leg.index].end);
        const float clearance = glm::mix(footing_[moment_.from].clearance[side],
                                         footing_[moment_.to].clearance[side], moment_.share);
        goal.y = isPlantedAt(capture_, leg, moment_) ? onFloor : std::max(goal.y, onFloor + clearance);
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
    Moment moment_;
    Sample sample_;
    Pose pose_;
    Joints joints_;
};

}  // namespace

ClipLayout layoutOf(const Clip& clip, const MotionSettings& settings) {
    return captureOf(clip, settings)->layout;
}

ClipMotion::ClipMotion(const std::shared_ptr<const Clip>& clip, const Body& body,
                       const MotionSettings& settings)
    : body_(body),
      capture_(captureOf(*clip, settings)),
      footing_(std::make_shared<Footing>(*capture_, body)) {}

Pose ClipMotion::pose(double phase) const {
    return PoseBuilder(body_, *capture_, *footing_, momentAt(*capture_, phase)).build();
}

double ClipMotion::seconds() const {
    return std::max(capture_->frameCount() - 1, 1) * capture_->frameSeconds;
}

vec3 ClipMotion::focus(double phase) const {
    const Moment moment = momentAt(*capture_, phase);
    return glm::mix(capture_->focus[moment.from], capture_->focus[moment.to], moment.share) *
           footing_->legs().length();
}

float ClipMotion::floorTravel() const {
    return float((0 - capture_->floorVelocity.z) * footing_->legs().length() * seconds());
}

bool ClipMotion::isPlanted(const Limb& leg, double phase) const {
    return isPlantedAt(*capture_, leg, momentAt(*capture_, phase));
}

const ClipLayout& ClipMotion::layout() const { return capture_->layout; }

}  // namespace fieldwalk
