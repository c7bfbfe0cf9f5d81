#include "clip/skeleton/loose_joints.hpp"

#include <algorithm>
#include <functional>

#include "fieldwalk/base/euler_angles.hpp"
#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

constexpr int kMostRejoinedJoints = 600;  ///< the search takes their square

/// How far a joint strays from its mean place, as `carrier` sees it.
float wobbleOn(const Survey& survey, int joint, int carrier) {
    const auto seen = [&](const SourcePose& pose) {
        return pose.seenFrom(carrier, pose.position[joint] - pose.position[carrier]);
    };
    const vec3 middle = survey.mean(seen);
    return survey.mean([&](const SourcePose& pose) { return glm::distance(seen(pose), middle); });
}

/// 1 for a joint whose name reads as another's left, -1 for that one, and 0 for the rest.
std::vector<int> namedSides(const Clip& clip) {
    std::vector<int> sides(clip.joints.size());
    for (std::size_t a = 0; a < sides.size(); a++)
        for (std::size_t b = 0; b < sides.size(); b++) {
            const std::string &left = clip.joints[a].name, &right = clip.joints[b].name;
            const std::size_t changes = right.size() == left.size()       ? 1
                                        : right.size() == left.size() + 1 ? 4
                                                                          : 0;
            if (changes == 0 || sideHint(left, right) <= 0 || editDistance(left, right) > changes) continue;
            sides[a] = 1;
            sides[b] = -1;
        }
    return sides;
}

class Rejoiner {
public:
    explicit Rejoiner(const Survey& survey) : survey_(survey) {
        for (const ClipJoint& joint : survey.clip->joints) parents_.push_back(joint.parent);
    }

    const std::vector<int>& parents() const { return parents_; }

    /// Where no `end` hangs under a `hinge`, hangs each on the one that carries it.
    void hangEnds(const std::vector<NameHint>& hints, NameHint end, NameHint hinge) {
        const auto hasAbove = [&](int joint, NameHint hint) {
            while ((joint = survey_.parent(joint)) >= 0)
                if (hints[joint] == hint) return true;
            return false;
        };
        for (int joint = 0; joint < survey_.jointCount(); joint++)
            if (hints[joint] == end && hasAbove(joint, hinge)) return;
        for (int joint = 0; joint < survey_.jointCount(); joint++)
            if (hints[joint] == end && !hasAbove(joint, end))
                hang(joint, [&](int carrier, float) { return hints[carrier] == hinge; });
    }

    void hangSidedJoints() {
        constexpr float kFarBetter = 0.1f, kNoise = 1e-3f;
        const std::vector<int> sides = namedSides(*survey_.clip);
        for (int joint = 0; joint < survey_.jointCount(); joint++) {
            if (sides[joint] == 0 || parents_[joint] != survey_.parent(joint)) continue;
            const bool isRoot = parents_[joint] < 0;
            const float own =
                isRoot ? std::numeric_limits<float>::max() : wobbleOn(survey_, joint, parents_[joint]);
            if (own <= kNoise * survey_.boneLength[joint]) continue;
            hang(joint, [&](int carrier, float wobble) {
                return sides[carrier] != -sides[joint] && wobble < kFarBetter * own;
            });
        }
    }

private:
    bool isUnder(int joint, int ancestor) const {
        while (joint >= 0 && joint != ancestor) joint = parents_[joint];
        return joint >= 0;
    }

    /// On the steadiest and nearest of the joints that it keeps its place on, and that `suits` allows.
    void hang(int joint, const std::function<bool(int, float)>& suits) {
        constexpr float kMostWobble = 0.12f, kWobbleCost = 20;  // against the distance
        float leastCost = std::numeric_limits<float>::max();
        for (int carrier = 0; carrier < survey_.jointCount(); carrier++) {
            if (survey_.isEndSite(carrier) || isUnder(carrier, joint)) continue;
            const float wobble = wobbleOn(survey_, joint, carrier),
                        distance = survey_.distance(joint, carrier);
            const float cost = distance + kWobbleCost * wobble;
            if (cost >= leastCost || wobble >= kMostWobble * distance || !suits(carrier, wobble)) continue;
            leastCost = cost;
            parents_[joint] = carrier;
        }
    }

    const Survey& survey_;
    std::vector<int> parents_;
};

void listDepthFirst(const std::vector<int>& parents, int parent, std::vector<int>& order) {
    for (int joint = 0; joint < std::ssize(parents); joint++) {
        if (parents[joint] != parent) continue;
        order.push_back(joint);
        listDepthFirst(parents, joint, order);
    }
}

/// A moved joint gets six new columns after the file's own.
RejoinedClip rehung(const Clip& clip, const std::vector<int>& parents) {
    constexpr AxisOrder kOrder{2, 1, 0};
    RejoinedClip rejoined{{.source = clip.source,
                           .columnCount = clip.columnCount,
                           .frameCount = clip.frameCount,
                           .frameSeconds = clip.frameSeconds,
                           .statesYUp = clip.statesYUp}};
    std::vector<int>& order = rejoined.original;
    listDepthFirst(parents, -1, order);
    std::vector<int> moved, needed;
    for (const int index : order) {
        ClipJoint& joint = rejoined.clip.joints.emplace_back(clip.joints[index]);
        const int parent = parents[index];
        joint.parent = parent < 0 ? -1 : int(std::ranges::find(order, parent) - order.begin());
        if (parent == clip.joints[index].parent) continue;
        moved.push_back(index);
        needed.insert(needed.end(), {index, parent});
        joint.channels = placeAndTurnChannels(kOrder);
        joint.firstColumn = rejoined.clip.columnCount;
        rejoined.clip.columnCount += int(joint.channels.size());
    }
    Poser poser(clip, false);
    poser.restrictTo(needed);
    SourcePose pose;
    std::vector<float>& values = rejoined.clip.values;
    for (int frame = 0; frame < clip.frameCount; frame++) {
        values.insert(values.end(), clip.frame(frame).begin(), clip.frame(frame).end());
        poser.pose(clip.frame(frame), pose);
        for (const int joint : moved) {
            const int parent = parents[joint];
            const vec3 place = pose.seenFrom(parent, pose.position[joint] - pose.position[parent]);
            const vec3 turn = eulerAngles(glm::conjugate(pose.rotation[parent]) * pose.rotation[joint],
                                          kOrder, glm::dvec3(0));
            values.insert(values.end(), {place.x, place.y, place.z, turn.x, turn.y, turn.z});
        }
    }
    return rejoined;
}

}  // namespace

std::optional<RejoinedClip> withLooseJointsRejoined(const Survey& survey, const std::vector<NameHint>& hints,
                                                    bool byMotion) {
    if (survey.jointCount() > kMostRejoinedJoints) return std::nullopt;
    Rejoiner rejoiner(survey);
    rejoiner.hangEnds(hints, NameHint::Ankle, NameHint::Knee);
    rejoiner.hangEnds(hints, NameHint::Wrist, NameHint::Elbow);
    if (byMotion) rejoiner.hangSidedJoints();
    if (std::ranges::equal(rejoiner.parents(), survey.clip->joints, {}, {}, &ClipJoint::parent))
        return std::nullopt;
    return rehung(*survey.clip, rejoiner.parents());
}

}  // namespace fieldwalk
