#include "fieldwalk/motion/gait.hpp"

#include <algorithm>

#include "fieldwalk/rig/two_bone_ik.hpp"
#include "gait/reach.hpp"
#include "gait/stride.hpp"
#include "gait/upper_body.hpp"
#include "stance/arm_room.hpp"

namespace fieldwalk {
namespace {

constexpr float kPelvisTilt = glm::radians(1.3f);
constexpr float kPelvisLeanShare = 0.5f;
constexpr float kKneeOut = 0.4f;  ///< how much of the foot's turn-out the knee follows
constexpr float kNoodleSwing = glm::radians(50.0f), kNoodlePeak = 0.72f;

double legPhase(const Limb& leg, double phase) { return wrapPhase(leg.side > 0 ? phase : phase + 0.5); }

void placePelvis(const Body& body, const Stride& stride, double phase, Pose& pose) {
    const GaitPlan& plan = stride.plan();
    const float tilt = kPelvisLeanShare * plan.lean + kPelvisTilt * plan.size * wave(float(phase), 0.42f, 2);
    pose.rotation[kPelvis] = pelvisSwing(plan, float(phase)) * glm::angleAxis(tilt, kLeft);
    pose.root = vec3(stride.hips(phase, stride.at(phase))) -
                pose.rotation[kPelvis] * (kUp * body.skeleton.offset[kHipL].y);
}

/// The right foot's path is the left's, mirrored and half a stride on.
void plantLeg(const Body& body, const Stride& stride, const Joints& joints, const Limb& leg, double phase,
              Pose& pose) {
    const PathChannels channels = stride.at(phase);
    const quat left = Stride::footRotation(channels[kPitch]);
    const quat foot(left.w, left.x, left.y * leg.side, left.z * leg.side);
    const LimbGoal goal{vec3(stride.ankle(phase, channels)) * vec3(leg.side, 1, 1),
                        glm::mix(kLeft, foot * kLeft, kKneeOut)};
    pose.rotation[leg.end] = glm::conjugate(solveLimb(body.skeleton, joints, leg, goal, pose)) * foot;
}

/// Swaps each knee's flexion for one signed sine, and stands the result on the floor.
void noodle(const Body& body, double phase, Pose& pose) {
    pose.hingesClamped = false;
    for (const Limb& leg : kLegs) {
        const float flexion = kNoodleSwing * wave(float(legPhase(leg, phase)), kNoodlePeak);
        const quat half = glm::angleAxis((pose.flexion[leg.index] - flexion) / 2, kLeft);
        pose.flexion[leg.index] = flexion;
        pose.rotation[leg.root] *= half;
        pose.rotation[leg.end] = half * pose.rotation[leg.end];
    }
    const Joints joints = forwardKinematics(body.skeleton, pose);
    float lowest = body.height;
    for (const Limb& leg : kLegs)
        lowest = std::min({lowest, joints.carry(leg.end, body.foot.heel).y - body.foot.heelRadius,
                           joints.carry(leg.end, body.foot.toe).y - body.foot.toeRadius});
    pose.root.y -= lowest;
}

/// The more an arm must bend for what it holds, the less it swings.
void carry(const Limb& arm, float elbow, Pose& pose) {
    if (elbow == 0) return;
    const float steadied = 0.45f * elbow;
    quat& shoulder = pose.rotation[arm.root];
    const vec3 way = shoulder * -kUp;
    shoulder = glm::angleAxis(steadied * std::atan2(way.z, -way.y), kLeft) * shoulder;
    float& flexion = pose.flexion[arm.index];
    flexion = glm::mix(flexion, elbow + flexion / 4, std::min(1.2f * steadied + 0.25f, 1.0f));
}

}  // namespace

Gait::Gait(const Physique& physique, const GaitSettings& settings, GaitKind kind, bool noodleKnees)
    : Move(kind == GaitKind::Run ? "run" : "walk"),
      body_(physique.body),
      settings_(settings),
      stride_(std::make_shared<const Stride>(body_, planGait(body_, settings, kind))),
      noodleKnees_(noodleKnees) {
    const Limb* reaching = settings.reach > 0 ? &reachingArm(settings) : nullptr;
    watchesReach_ = !reaching || physique.held(*reaching) == Held::Nothing;
    for (const Limb& arm : kArms)
        if (!reaching || reaching->index != arm.index)
            carryingElbows_[arm.index] = physique.carryingElbow(arm);
    // A bare walk's arms hang clear by design.
    if (physique.isDressed || kind == GaitKind::Run)
        room_ = std::make_shared<const stance::ArmRoom>(
            physique, [this](double phase) { return Gait::pose(phase); }, Gait::seconds(), true, reaching);
}

Pose Gait::pose(double phase) const {
    phase = wrapPhase(phase);
    Pose pose;
    placePelvis(body_, *stride_, phase, pose);
    const Joints joints = forwardKinematics(body_.skeleton, pose);
    for (const Limb& leg : kLegs) plantLeg(body_, *stride_, joints, leg, legPhase(leg, phase), pose);
    poseUpperBody(body_, settings_, stride_->plan(), float(phase), watchesReach_, pose);
    for (const Limb& arm : kArms) carry(arm, carryingElbows_[arm.index], pose);
    if (room_) room_->apply(body_, phase, pose);
    if (noodleKnees_) noodle(body_, phase, pose);
    return pose;
}

float Gait::floorTravel() const { return stride_->plan().length; }

double Gait::seconds() const { return stride_->plan().seconds; }

bool Gait::isPlanted(const Limb& leg, double phase) const {
    return stride_->plan().vigour == 0 || legPhase(leg, phase) < stride_->plan().toeOff;
}

GaitEvents Gait::events() const {
    const GaitPlan& plan = stride_->plan();
    return {0,
            plan.footFlat,
            stride_->deepestBend(0, plan.toeOff / 2),
            plan.heelRise,
            plan.toeOff,
            stride_->deepestBend(plan.toeOff, 1)};
}

std::shared_ptr<const Gait> gaitKeepingPace(const Physique& physique, GaitSettings settings, float travel,
                                            double seconds) {
    constexpr float kFastestWalk = 0.5f;  // speed^2 / (g * leg length)
    constexpr float kLongestWalk = 1.25f, kLongestRun = 1.12f, kFastestRun = 1.5f;  // of the natural ones
    const Body& body = physique.body;
    const auto speed = float(travel / seconds);
    const bool runs = speed * speed > kFastestWalk * kGravity * body.legLength;
    const GaitKind kind = runs ? GaitKind::Run : GaitKind::Walk;
    settings.speed = settings.stride = 1;
    GaitPlan plan = planGait(body, settings, kind);
    if (runs) {
        settings.speed = std::min(speed * float(plan.seconds) / plan.length, kFastestRun);
        plan = planGait(body, settings, kind);
    }
    const float strides = std::max(std::ceil(travel / (plan.length * (runs ? kLongestRun : kLongestWalk))),
                                   std::floor(float(seconds / plan.seconds) + 0.3f));
    const float share = travel / (strides * plan.length);
    settings.stride = runs ? share * share : share;
    return std::make_shared<const Gait>(physique, settings, kind);
}

}  // namespace fieldwalk
