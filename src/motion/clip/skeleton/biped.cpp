#include "clip/skeleton/biped.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

// Lengths are in legs.
constexpr float kShortestBone = 0.01f;
constexpr float kUsualHeadRise = 0.2f, kHighestHead = 0.36f;  ///< of its joint over the shoulders

[[noreturn]] void failNoBiped(const Clip& clip, std::string_view why) {
    throw InputError(fmt::format("{}: the skeleton is not a biped: {}", clip.placeOf(0), why));
}

/// The chosen joints, and -1 for the rest.
JointMapping chosenJoints(const Clip& clip, const PerJoint<std::string>& choices) {
    JointMapping chosen;
    chosen.fill(-1);
    for (int joint = 0; joint < kJointCount; joint++) {
        const std::string_view name = trimmed(choices[joint]);
        if (name.empty()) continue;
        auto found = std::ranges::find(clip.joints, name, &ClipJoint::name);
        if (found == clip.joints.end())
            found =
                std::ranges::find(clip.joints, lowerCase(name), [](auto& j) { return lowerCase(j.name); });
        if (found == clip.joints.end())
            throw InputError(fmt::format("motion.{}: {} has no joint named \"{}\"", kJointNames[joint],
                                         clip.source, name));
        chosen[joint] = int(found - clip.joints.begin());
    }
    return chosen;
}

float legLengthOf(const Survey& survey, const JointMapping& joint) {
    float sum = 0;
    for (const Limb& leg : kLegs)
        sum += survey.distance(joint[leg.root], joint[leg.hinge]) +
               survey.distance(joint[leg.hinge], joint[leg.end]);
    return sum / 2;
}

/// Positive where the joints mapped as left are on the left: knees and toes point forward, elbows back.
float sideEvidence(const Survey& survey, const Biped& biped) {
    // A badly calibrated suit turns the pelvis away from the thighs; they still carry the zero pose's left.
    const vec3 zeroLeft = biped.standsIn(survey.zero) ? 0.8f * biped.hipLine(survey.zero) : vec3(0);
    float evidence = 0;
    for (const Limb& leg : kLegs) {
        const int ankle = biped.joint[leg.end], toe = survey.nextAway(ankle, 0.03f * biped.legLength);
        evidence += survey.mean([&](const SourcePose& pose) {
            const vec3 left = biped.hipLine(pose) + pose.rotation[biped.joint[leg.root]] * zeroLeft;
            const vec3 forward = glm::cross(biped.lowerBone(pose, leg), left);
            return glm::dot(biped.bend(pose, leg), left) +
                   (toe < 0 ? 0 : 0.25f * glm::dot(pose.direction(ankle, toe), forward));
        });
    }
    for (const Limb& arm : kArms)
        evidence += 0.1f * survey.mean([&](const SourcePose& pose) {
            return glm::dot(biped.bend(pose, arm), biped.shoulderLine(pose));
        });
    return evidence;
}

void swapSides(JointMapping& joint, const std::array<Limb, 2>& pair) {
    for (const auto part : {&Limb::root, &Limb::hinge, &Limb::end})
        std::swap(joint[pair[0].*part], joint[pair[1].*part]);
}

void sortSides(const Survey& survey, Biped& biped) {
    const auto agreement = [&](const SourcePose& pose) {
        return glm::dot(biped.hipLine(pose), biped.shoulderLine(pose));
    };
    if (survey.mean(agreement) + (biped.standsIn(survey.zero) ? 0.8f * agreement(survey.zero) : 0) < 0)
        swapSides(biped.joint, kArms);
    // Straight limbs without toes show no front. Then the names decide, or else the custom that left is +X.
    const auto& joints = survey.clip->joints;
    const float custom =
        0.04f * float(sideHint(joints[biped.joint[kHipL]].name, joints[biped.joint[kHipR]].name)) +
        0.01f * biped.hipLine(survey.zero).x;
    if (sideEvidence(survey, biped) + custom >= 0) return;
    swapSides(biped.joint, kArms);
    swapSides(biped.joint, kLegs);
}

/// An animal, or a hand with its fingers, never stands: all four limbs leave the trunk sideways together.
bool isAlwaysOnAllFours(const Survey& survey, const Biped& biped) {
    constexpr float kStanding = 0.6f, kParallel = 0.6f;  // cosines
    const auto legs = [&](const SourcePose& pose) {
        return directionOr(biped.ankles(pose) - biped.hips(pose), -kUp);
    };
    const auto stands = [&](const SourcePose& pose) {
        return -glm::dot(legs(pose), biped.trunk(pose)) > kStanding;
    };
    const float together = survey.mean([&](const SourcePose& pose) {
        return glm::dot(biped.reach(pose, kArmL) + biped.reach(pose, kArmR), legs(pose)) / 2;
    });
    return together > kParallel && !stands(survey.zero) && std::ranges::none_of(survey.poses, stands);
}

Biped sortedLimbsOrFail(const Survey& survey, const FoundLimbs& found) {
    const auto* limbs = std::get_if<JointMapping>(&found);
    if (!limbs) failNoBiped(*survey.clip, "it has no matching pair of arms or legs");
    Biped biped{*limbs, legLengthOf(survey, *limbs)};
    if (isAlwaysOnAllFours(survey, biped)) failNoBiped(*survey.clip, "it stands on four limbs");
    sortSides(survey, biped);
    return biped;
}

/// How far a joint is above the shoulders (y) and off the trunk's line (x).
vec2 placeOverShoulders(const Survey& survey, const Biped& biped, int joint) {
    return survey.mean([&](const SourcePose& pose) {
        const vec3 offset = (pose.position[joint] - biped.shoulders(pose)) / biped.legLength;
        return vec2(glm::length(glm::cross(offset, biped.trunk(pose))), glm::dot(offset, biped.trunk(pose)));
    });
}

/// The head is on the branch that rises between the shoulders, and is its last joint to turn before the
/// branch splits into eyes, jaw and hair.
int findHead(const Survey& survey, const Biped& biped, const std::vector<NameHint>& hints, int fork) {
    int head = -1;
    float leastCost = 0;
    std::vector<float> inherited(survey.jointCount());
    for (int joint = fork + 1; joint < survey.jointCount() && survey.isUnder(joint, fork); joint++) {
        const int above = survey.parent(joint);
        const vec2 place = placeOverShoulders(survey, biped, joint);
        const bool rises = place.y >= placeOverShoulders(survey, biped, above).y;
        // Each step up a single neck counts for the joint, and each split or descent against it.
        if (above != fork)
            inherited[joint] = inherited[above] + (survey.branchCount(above) > 1 || !rises ? 2 : -0.6f);
        const auto sharesLimb = [&](const Limb& limb) {
            return survey.isUnder(joint, biped.joint[limb.root]) ||
                   survey.isUnder(biped.joint[limb.root], joint);
        };
        if (survey.isEndSite(joint) || std::ranges::any_of(kLimbs, sharesLimb)) continue;
        const float cost = inherited[joint] + 3 * place.x + 6 * std::max(kUsualHeadRise - place.y, 0.0f) +
                           6 * std::max(place.y - kHighestHead, 0.0f) - float(survey.turns(joint)) -
                           2 * float(hints[joint] == NameHint::Head) +
                           float(hints[joint] == NameHint::Helper);
        if (place.y + place.x < 0 || (head >= 0 && cost >= leastCost)) continue;
        head = joint;
        leastCost = cost;
    }
    return head;
}

/// Fills the trunk's joints that are still -1.
void findTrunk(const Survey& survey, const std::vector<NameHint>& hints, Biped& biped) {
    JointMapping& joint = biped.joint;
    const int hipFork = survey.fork(joint[kHipL], joint[kHipR]);
    const int armFork = survey.fork(joint[kShoulderL], joint[kShoulderR]);
    if (hipFork < 0 || armFork < 0) failNoBiped(*survey.clip, "the chosen limbs belong to different roots");
    if (joint[kPelvis] < 0) joint[kPelvis] = hipFork;
    // Some rigs hang the collar bones on the neck.
    const int below = survey.parent(armFork);
    const bool forkIsNeck =
        below >= 0 && below != hipFork &&
        (hints[armFork] == NameHint::Neck || placeOverShoulders(survey, biped, armFork).y > 0.03f);
    if (joint[kChest] < 0) joint[kChest] = forkIsNeck ? below : armFork;
    if (joint[kHead] < 0) joint[kHead] = findHead(survey, biped, hints, armFork);
    if (joint[kNeck] < 0 && joint[kHead] >= 0 && survey.parent(joint[kHead]) != joint[kChest])
        joint[kNeck] = survey.parent(joint[kHead]);
}

void checkBones(const Survey& survey, const Biped& biped) {
    const auto check = [&](Joint a, Joint b) {
        if (survey.distance(biped.joint[a], biped.joint[b]) > kShortestBone * biped.legLength) return;
        throw InputError(fmt::format("{}: motion.{} and motion.{} are in the same place, at {}",
                                     survey.clip->placeOf(biped.joint[b]), kJointNames[a], kJointNames[b],
                                     survey.clip->joints[biped.joint[b]].name));
    };
    for (const Limb& limb : kLimbs) {
        check(limb.root, limb.hinge);
        check(limb.hinge, limb.end);
    }
    check(kHipL, kHipR);
    check(kShoulderL, kShoulderR);
}

}  // namespace

bool Biped::standsIn(const SourcePose& pose) const {
    constexpr float kHanging = 0.8f;  // cosine
    return std::ranges::all_of(kLegs, [&](const Limb& leg) {
        return -glm::dot(upperBone(pose, leg), trunk(pose)) > kHanging &&
               -glm::dot(lowerBone(pose, leg), trunk(pose)) > kHanging;
    });
}

Biped findBiped(const Survey& survey, const FoundLimbs& limbs, const PerJoint<std::string>& choices) {
    const std::vector<NameHint> hints = nameHints(*survey.clip);
    Biped biped{chosenJoints(*survey.clip, choices)};
    if (std::count(biped.joint.begin() + kShoulderL, biped.joint.end(), -1) > 0) {
        const Biped found = sortedLimbsOrFail(survey, limbs);
        for (int joint = kShoulderL; joint < kJointCount; joint++)
            if (biped.joint[joint] < 0) biped.joint[joint] = found.joint[joint];
    }
    biped.legLength = legLengthOf(survey, biped.joint);
    checkBones(survey, biped);
    findTrunk(survey, hints, biped);
    return biped;
}

bool isMirrorImage(const Survey& survey, const Biped& biped) {
    constexpr float kClearEvidence = 0.06f;
    return sideEvidence(survey, biped) < -kClearEvidence;
}

}  // namespace fieldwalk
