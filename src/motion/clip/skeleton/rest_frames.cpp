#include "clip/skeleton/rest_frames.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kSnap = 0.87f;  ///< cosine; a measured direction this near a coordinate axis is that axis
constexpr float kMostMeanTwist = glm::radians(45.0f);  ///< of the pelvis, between the thighs and the chest
constexpr float kMostMeanTurn = glm::radians(75.0f);   ///< that a real joint keeps up for a whole clip
constexpr float kLeastBend = 0.25f;  ///< sine; less may be a bow leg or noise, and shows no hinge

std::optional<vec3> coordinateAxisNear(vec3 v) {
    for (const vec3 axis : {kLeft, kUp, kForward})
        if (std::abs(glm::dot(v, axis)) > kSnap * glm::length(v)) return axis * glm::sign(v);
    return std::nullopt;
}

std::optional<quat> standingFrame(const SourcePose& zero, const Biped& biped) {
    const vec3 left = biped.hipLine(zero);
    if (!biped.standsIn(zero) || glm::dot(left, biped.shoulderLine(zero)) < kSnap) return std::nullopt;
    return snappedFrame(left, biped.upright(zero));
}

/// The turn from a joint's axes to the figure's. The zero pose gives it exactly where that pose is human.
/// Otherwise, or where the clip contradicts it, it is the mean of the `wanted` world rotation as the joint
/// sees it.
template <typename Wanted>
quat turnOf(const Survey& survey, int joint, const std::optional<quat>& inZeroPose, Wanted wanted) {
    const auto meanAxis = [&](vec3 axis) {
        return survey.mean([&](const SourcePose& pose) { return pose.seenFrom(joint, wanted(pose) * axis); });
    };
    const vec3 left = meanAxis(kLeft), up = meanAxis(kUp);
    if (inZeroPose && std::abs(glm::dot(*inZeroPose, frameFrom(left, up))) > std::cos(kMostMeanTurn / 2))
        return *inZeroPose;
    return snappedFrame(left, up);
}

int upperBoneCarrier(const Survey& survey, const Biped& biped, const Limb& limb) {
    constexpr float kSameSpot = 0.01f;
    int joint = biped.joint[limb.hinge];
    if (!survey.isUnder(joint, biped.joint[limb.root])) return biped.joint[limb.root];
    while (survey.boneLength[joint] < kSameSpot * biped.legLength &&
           survey.parent(joint) != biped.joint[limb.root])
        joint = survey.parent(joint);
    return survey.parent(joint);
}

/// The axis of a hinge that never bends: the left, carried along as the limb swings out from hanging down.
vec3 unbentHingeAxis(quat trunk, vec3 bone) {
    const vec3 seen = glm::conjugate(trunk) * bone;
    return trunk * (glm::quat(-kUp, directionOr(seen, -kUp)) * kLeft);
}

}  // namespace

quat frameFrom(vec3 left, vec3 up) {
    const vec3 y = directionOr(up, kUp);
    const vec3 across = glm::cross(left, y);
    const vec3 z = glm::dot(across, across) > 1e-10f ? glm::normalize(across) : perpendicularTo(y);
    return glm::quat_cast(mat3(glm::cross(y, z), y, z));
}

quat snappedFrame(vec3 left, vec3 up) {
    const auto leftAxis = coordinateAxisNear(left);
    if (const auto upAxis = coordinateAxisNear(up)) return frameFrom(leftAxis.value_or(left), *upAxis);
    return leftAxis ? frameFrom(*leftAxis, up - *leftAxis * glm::dot(up, *leftAxis)) : frameFrom(left, up);
}

RestFrames::RestFrames(const Survey& survey, const Biped& biped)
    : joint_(biped.joint), standing_(standingFrame(survey.zero, biped)) {
    measureTrunk(survey, biped);
    for (const Limb& limb : kLimbs) measureLimb(survey, biped, limb);
    pelvisIsAskew_ = isPelvisAskew(survey);
}

/// No one holds their pelvis sideways to both knees and chest for a whole clip: its sensor has slipped.
bool RestFrames::isPelvisAskew(const Survey& survey) const {
    const auto twistTo = [&](auto left) {
        const vec3 seen = survey.mean(
            [&](const SourcePose& pose) { return glm::conjugate(rotation(pose, kPelvis)) * left(pose); });
        return std::atan2(-seen.z, seen.x);
    };
    const float knees =
        twistTo([&](const SourcePose& pose) { return hingeAxis(pose, kLegL) + hingeAxis(pose, kLegR); });
    const float chest = twistTo([&](const SourcePose& pose) { return rotation(pose, kChest) * kLeft; });
    return std::min(knees, chest) > kMostMeanTwist || std::max(knees, chest) < -kMostMeanTwist;
}

void RestFrames::measureTrunk(const Survey& survey, const Biped& biped) {
    turn_[kPelvis] = turnOf(survey, joint_[kPelvis], standing_, [&](const SourcePose& pose) {
        return frameFrom(biped.hipLine(pose), biped.trunk(pose));
    });
    turn_[kChest] = turnOf(survey, joint_[kChest], standing_, [&](const SourcePose& pose) {
        // The small part of the whole trunk decides where the chest joint is level with the shoulders.
        const vec3 up = biped.shoulders(pose) - pose.position[joint_[kChest]] +
                        biped.trunk(pose) * 0.1f * biped.legLength;
        return frameFrom(biped.shoulderLine(pose), up);
    });
    for (const Joint joint : {kNeck, kHead})
        if (joint_[joint] >= 0)
            turn_[joint] = turnOf(survey, joint_[joint], standing_,
                                  [&](const SourcePose& pose) { return rotation(pose, kChest); });
}

void RestFrames::measureLimb(const Survey& survey, const Biped& biped, const Limb& limb) {
    const int carrier = carrier_[limb.index] = upperBoneCarrier(survey, biped, limb);
    const auto unbent = [&](const SourcePose& pose) {
        return pose.seenFrom(carrier, unbentHingeAxis(rotation(pose, Joint(kJointParents[limb.root])),
                                                      biped.upperBone(pose, limb)));
    };
    const vec3 bent = survey.mean([&](const SourcePose& pose) {
        const vec3 bend = biped.bend(pose, limb);
        return pose.seenFrom(carrier, bend) * std::max(glm::length(bend) - kLeastBend, 0.0f);
    });
    const vec3 guess = standing_ ? unbent(survey.zero) : survey.mean(unbent);
    hingeAxis_[limb.index] = directionOr(bent + 1e-3f * guess, kLeft);

    const auto lowerBone = [&](const SourcePose& pose) {
        return frameFrom(hingeAxis(pose, limb), -biped.lowerBone(pose, limb));
    };
    // A standing foot is flat, but a hand only continues its forearm, which may roll a long way.
    if (standing_ && kJointParents[limb.root] == kChest)
        turn_[limb.end] = lowerBone(survey.zero);
    else
        turn_[limb.end] = turnOf(survey, joint_[limb.end], standing_, lowerBone);
}

vec3 RestFrames::reach(const SourcePose& pose, const Limb& limb) const {
    vec3 root = pose.position[joint_[limb.root]];
    if (pelvisIsAskew_ && kJointParents[limb.root] == kPelvis) {
        const vec3 middle = pose.between(joint_[kHipL], joint_[kHipR]);
        root = middle + rotation(pose, kPelvis) * kLeft * (limb.side * glm::distance(root, middle));
    }
    return directionOr(pose.position[joint_[limb.end]] - root, -kUp);
}

quat RestFrames::rotation(const SourcePose& pose, Joint joint) const {
    if (joint == kPelvis && pelvisIsAskew_)
        return frameFrom(hingeAxis(pose, kLegL) + hingeAxis(pose, kLegR) + rotation(pose, kChest) * kLeft,
                         pose.rotation[joint_[kPelvis]] * turn_[kPelvis] * kUp);
    if (joint_[joint] >= 0) return pose.rotation[joint_[joint]] * turn_[joint];
    if (joint == kHead) return rotation(pose, joint_[kNeck] >= 0 ? kNeck : kChest);
    return glm::slerp(rotation(pose, kChest), rotation(pose, kHead), 0.5f);
}

}  // namespace fieldwalk
