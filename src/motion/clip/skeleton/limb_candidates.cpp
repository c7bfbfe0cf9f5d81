#include "clip/skeleton/limb_candidates.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr int kMostJointsInBone = 6;  ///< a bone may be split by twist and helper joints
constexpr int kLeastFingers = 5;      ///< fewer branches at a hinge may be twist and helper joints
constexpr std::size_t kMostPerHinge = 6, kMostCandidates = 600;
constexpr float kMostBoneRatio = 2.6f, kUsualLowerOverUpper = 0.92f;
constexpr float kCoincident = 0.01f;     ///< of the bone's length
constexpr float kStraight = 0.995f;      ///< cosine
constexpr float kNoticeableBend = 0.1f;  ///< sine

/// Two joints, one above the other, taken as the ends of one bone.
struct Bone {
    int top, bottom;
    float length, cost;
};

/// A true bone keeps its length, and any joints within it lie on its line and do not branch, as a hand does.
Bone boneBetween(const Survey& survey, int top, int bottom) {
    const float length = survey.distance(top, bottom);
    if (length <= 0) return {top, bottom, 0, 0};
    const float stretch = survey.mean([&](const SourcePose& pose) {
        return std::abs(glm::distance(pose.position[top], pose.position[bottom]) / length - 1);
    });
    float path = 0;
    int pieces = 0, branches = 0;
    for (int joint = bottom; joint != top; joint = survey.parent(joint)) {
        path += survey.boneLength[joint];
        pieces += survey.boneLength[joint] > kCoincident * length;
        if (joint != bottom) branches += survey.branchCount(joint) - 1;
    }
    const float stretchCost = 0.5f * std::log1p(stretch / 5e-4f), detourCost = 12 * (path / length - 1);
    return {top, bottom, length,
            stretchCost + detourCost + 0.3f * float(pieces - 1) + 1.5f * float(std::clamp(branches, 0, 2))};
}

/// A hinge bends, always about the same axis.
float hingeCost(const Survey& survey, const Bone& upper, const Bone& lower) {
    const vec4 bend = survey.mean([&](const SourcePose& pose) {
        const vec3 axis =
            glm::cross(pose.direction(upper.top, upper.bottom), pose.direction(lower.top, lower.bottom));
        return vec4(pose.seenFrom(survey.parent(upper.bottom), axis), glm::length(axis));
    });
    return 2 * (1 - glm::length(vec3(bend)) / std::max(bend.w, kNoticeableBend));
}

/// Whether the bone only continues its parent's line throughout, as the lower half of a split thigh does.
bool startsMidBone(const Survey& survey, const Bone& bone) {
    const int above = survey.parent(bone.top);
    return above >= 0 && std::ranges::all_of(survey.poses, [&](const SourcePose& pose) {
               return glm::dot(pose.direction(above, bone.top), pose.direction(bone.top, bone.bottom)) >
                      kStraight;
           });
}

/// An end site is a wrist or ankle only in a rig without hands or feet. Of several joints in one place, the
/// last carries all their rotations.
float placementCost(const Survey& survey, const Bone& lower) {
    if (survey.isEndSite(lower.bottom)) return 3.5f;
    const std::vector<int>& next = survey.children[lower.bottom];
    const bool repeated = next.size() == 1 && !survey.isEndSite(next[0]) &&
                          survey.boneLength[next[0]] < kCoincident * lower.length;
    return repeated ? 0.1f : 0;
}

void keepBest(std::vector<LimbCandidate>& limbs, std::size_t most) {
    std::ranges::stable_sort(limbs, {},
                             [](const LimbCandidate& limb) { return limb.cost + limb.sizeCost(); });
    limbs.resize(std::min(limbs.size(), most));
}

std::vector<LimbCandidate> limbsAt(const Survey& survey, int hinge, const std::vector<Bone>& uppers,
                                   const std::vector<Bone>& lowers) {
    std::vector<LimbCandidate> limbs;
    // A still T pose has collar bones in line with the arms, so that test needs motion.
    const bool moves = survey.turns(hinge);
    const float fingersCost = survey.branchCount(hinge) >= kLeastFingers ? 2 : 0;
    for (const Bone& upper : uppers) {
        const float upperCost =
            upper.cost + fingersCost + (moves ? 3 * float(startsMidBone(survey, upper)) : 1);
        for (const Bone& lower : lowers) {
            const float ratio = lower.length / upper.length;
            if (ratio > kMostBoneRatio || ratio < 1 / kMostBoneRatio) continue;
            const float cost = upperCost + lower.cost + unusual(ratio, kUsualLowerOverUpper, 0.18f) +
                               hingeCost(survey, upper, lower) + placementCost(survey, lower);
            limbs.push_back({upper.top, hinge, lower.bottom, upper.length, lower.length, cost});
        }
    }
    keepBest(limbs, kMostPerHinge);
    return limbs;
}

}  // namespace

std::vector<LimbCandidate> limbCandidates(const Survey& survey) {
    std::vector<std::vector<Bone>> endingAt(survey.jointCount()), startingAt(survey.jointCount());
    for (int bottom = 0; bottom < survey.jointCount(); bottom++) {
        int top = survey.parent(bottom);
        for (int joints = 0; joints < kMostJointsInBone && top >= 0; joints++, top = survey.parent(top)) {
            const Bone bone = boneBetween(survey, top, bottom);
            if (bone.length <= 0) continue;
            endingAt[bottom].push_back(bone);
            startingAt[top].push_back(bone);
        }
    }
    std::vector<LimbCandidate> limbs;
    for (int hinge = 0; hinge < survey.jointCount(); hinge++) {
        const std::vector<LimbCandidate> here = limbsAt(survey, hinge, endingAt[hinge], startingAt[hinge]);
        limbs.insert(limbs.end(), here.begin(), here.end());
    }
    keepBest(limbs, kMostCandidates);
    return limbs;
}

}  // namespace fieldwalk
