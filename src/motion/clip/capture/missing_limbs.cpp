// Lengths are in legs, and an adult's.
#include "clip/capture/missing_limbs.hpp"

#include <fmt/format.h>

#include "clip/series.hpp"
#include "clip/skeleton/rest_frames.hpp"

namespace fieldwalk {
namespace {

constexpr float kAddedArm = 0.62f, kAddedTrunk = 0.58f, kAddedHalfShoulders = 0.2f, kAddedHalfHips = 0.11f;

/// Where the missing pair goes: the joint that carries it, and the body's axes and the pair's middle as that
/// joint sees them.
struct Socket {
    int joint;
    quat axes;
    vec3 middle;
};

/// The joint of the spine whose distance from the pair's roots suits the other pair best.
int carrierOf(const Survey& survey, const LonePair& pair, float leg) {
    const int left = pair.limbs[0][0], right = pair.limbs[1][0], fork = survey.fork(left, right);
    const auto missOf = [&](int joint) {
        const float away = survey.mean([&](const SourcePose& pose) {
            return glm::distance(pose.position[joint], pose.between(left, right));
        });
        return std::abs(away / leg - 0.8f * kAddedTrunk);
    };
    int best = fork;
    for (int joint = 0; joint < survey.jointCount(); joint++) {
        const bool isAbove = survey.isUnder(fork, joint);
        const bool isOnSpine = survey.isUnder(joint, fork) && !survey.isEndSite(joint) &&
                               !survey.isUnder(joint, left) && !survey.isUnder(joint, right) &&
                               !survey.isUnder(left, joint) && !survey.isUnder(right, joint);
        if ((pair.areLegs ? isOnSpine : isAbove) && missOf(joint) < missOf(best)) best = joint;
    }
    return best;
}

Socket socketFor(const Survey& survey, const LonePair& pair, float leg) {
    const auto &left = pair.limbs[0], &right = pair.limbs[1];
    const int carrier = carrierOf(survey, pair, leg);
    const auto seen = [&](auto direction) {
        return survey.mean([&](const SourcePose& pose) { return pose.seenFrom(carrier, direction(pose)); });
    };
    const vec3 roots = seen(
        [&](const SourcePose& pose) { return pose.between(left[0], right[0]) - pose.position[carrier]; });
    // Without a spine to go by, limbs mostly hang down.
    const vec3 hanging = seen([&](const SourcePose& pose) {
        return pose.direction(left[1], left[0]) + pose.direction(right[1], right[0]);
    });
    const vec3 up =
        (pair.areLegs ? -roots : roots) / leg + (pair.areLegs ? 0.3f : 0.02f) * hanging + 0.01f * kUp;
    const quat axes =
        snappedFrame(seen([&](const SourcePose& pose) { return pose.direction(right[0], left[0]); }), up);
    const vec3 along = axes * kUp;
    return {carrier, axes, along * (glm::dot(roots, along) + (pair.areLegs ? leg : -leg) * kAddedTrunk)};
}

std::vector<ClipJoint> addedJoints(const std::array<Limb, 2>& limbs, const Socket& socket, float leg) {
    const bool areLegs = limbs[0].root == kHipL;
    const vec3 bone = socket.axes * -kUp * (leg * (areLegs ? 1 : kAddedArm) / 2);
    const vec3 out = socket.axes * kLeft * (leg * (areLegs ? kAddedHalfHips : kAddedHalfShoulders));
    std::vector<ClipJoint> joints;
    for (const Limb& limb : limbs)
        for (const Joint joint : {limb.root, limb.hinge, limb.end})
            // No name in a file has a line end in it.
            joints.push_back({.name = fmt::format("added\n{}", kJointNames[joint]),
                              .parent = socket.joint + (joint == limb.root ? 0 : int(joints.size())),
                              .offset = joint == limb.root ? socket.middle + out * limb.side : bone});
    return joints;
}

void standAddedLegs(Capture& capture) {
    constexpr float kEasyKnee = glm::radians(10.0f), kTurnSeconds = 0.4f;
    std::vector<float> facing(capture.samples.size());
    std::ranges::transform(capture.samples, facing.begin(), facingOf);
    unwrapAngles(facing);
    smooth(facing, capture.framesIn(kTurnSeconds));
    for (int frame = 0; frame < capture.frameCount(); frame++) {
        Sample& sample = capture.samples[frame];
        const quat stance = glm::angleAxis(facing[frame], kUp);
        sample.hips = kUp * (std::cos(kEasyKnee / 2) + kAnkleHeight);
        for (const Limb& leg : kLegs) {
            sample.limb[leg.index] = {stance, stance, kEasyKnee};
            capture.feet[sideOf(leg)].ankle[frame] =
                stance * vec3(leg.side * kAddedHalfHips, kAnkleHeight, 0);
        }
    }
}

void swingAddedArms(Capture& capture) {
    constexpr float kEasyElbow = glm::radians(20.0f), kSpread = glm::radians(8.0f), kShareOfStride = 0.3f;
    for (Sample& sample : capture.samples) {
        const quat chest = sample.trunk[kChest];
        const vec3 stride = (sample.limb[kLegL.index].aim * -kUp) - (sample.limb[kLegR.index].aim * -kUp);
        const float swing = kShareOfStride * glm::dot(stride, chest * kForward);
        for (const Limb& arm : kArms) {
            const quat aim = chest * glm::angleAxis(arm.side * swing, kLeft) *
                             glm::angleAxis(arm.side * kSpread, kForward);
            sample.limb[arm.index] = {aim, aim * glm::angleAxis(-kEasyElbow / 2, kLeft), kEasyElbow};
        }
    }
}

}  // namespace

int CompletedClip::original(int joint) const {
    return joint < firstAdded ? joint : joint < firstAdded + addedCount ? -1 : joint - addedCount;
}

void sortLonePair(const Survey& survey, LonePair& pair) {
    const auto& joints = survey.clip->joints;
    const auto &first = pair.limbs[0], &second = pair.limbs[1];
    const float bends = survey.mean([&](const SourcePose& pose) {
        vec3 sum(0);
        for (const auto& limb : pair.limbs)
            sum += glm::cross(pose.direction(limb[0], limb[1]), pose.direction(limb[1], limb[2]));
        return (pair.areLegs ? 1 : -1) * glm::dot(sum, pose.direction(second[0], first[0]));
    });
    const float named = float(sideHint(joints[first[0]].name, joints[second[0]].name));
    if (bends + (pair.areLegs ? 0.1f : 1) * named + 0.02f * survey.zero.direction(second[0], first[0]).x < 0)
        std::swap(pair.limbs[0], pair.limbs[1]);
}

CompletedClip withMissingLimbs(const Survey& survey, const LonePair& pair,
                               const PerJoint<std::string>& choices) {
    const Clip& clip = *survey.clip;
    const auto& first = pair.limbs[0];
    const float leg = (survey.distance(first[0], first[1]) + survey.distance(first[1], first[2])) /
                      (pair.areLegs ? 1 : kAddedArm);
    const Socket socket = socketFor(survey, pair, leg);
    const auto &present = pair.areLegs ? kLegs : kArms, &missing = pair.areLegs ? kArms : kLegs;
    const std::vector<ClipJoint> added = addedJoints(missing, socket, leg);

    CompletedClip completed{.clip = {.source = clip.source,
                                     .joints = clip.joints,
                                     .columnCount = clip.columnCount,
                                     .frameCount = clip.frameCount,
                                     .frameSeconds = clip.frameSeconds,
                                     .values = clip.values,
                                     .statesYUp = clip.statesYUp},
                            .lacksLegs = !pair.areLegs,
                            .joints = choices,
                            .firstAdded = socket.joint + 1,
                            .addedCount = int(added.size())};
    std::vector<ClipJoint>& joints = completed.clip.joints;
    for (ClipJoint& joint : joints)
        if (joint.parent > socket.joint) joint.parent += completed.addedCount;
    joints.insert(joints.begin() + completed.firstAdded, added.begin(), added.end());
    for (int side = 0; side < 2; side++)
        for (int part = 0; part < 3; part++) {
            completed.joints[missing[side].root + part] = added[3 * side + part].name;
            std::string& own = completed.joints[present[side].root + part];
            if (own.empty()) own = clip.joints[pair.limbs[side][part]].name;
        }
    return completed;
}

void poseMissingLimbs(const CompletedClip& completed, Capture& capture) {
    completed.lacksLegs ? standAddedLegs(capture) : swingAddedArms(capture);
}

}  // namespace fieldwalk
