#include "weights.hpp"

#include <algorithm>
#include <limits>

namespace fieldwalk {
namespace {

constexpr float kPullOverRadius = 0.62f, kMostPullOverHeight = 0.03f;

constexpr float kLimbGap = 0.025f;  ///< in figure heights
constexpr float kSpreadStep = glm::radians(2.0f);

struct Spread {
    float least, most;  ///< radians out from hanging straight down
};
constexpr Spread kArmSpread{glm::radians(60.0f), glm::radians(90.0f)};
constexpr Spread kLegSpread{glm::radians(8.0f), glm::radians(30.0f)};

/// The least gap between the limb, from its hinge down, and the rest of the figure.
float gapAround(const std::vector<Cone>& cones, const Limb& limb) {
    constexpr int kSteps = 6;
    float gap = std::numeric_limits<float>::max();
    for (const Cone& own : cones) {
        if (own.joint != limb.hinge && own.joint != limb.end) continue;
        for (const Cone& other : cones) {
            if (other.joint == limb.root || other.joint == limb.hinge || other.joint == limb.end) continue;
            for (int step = 0; step <= kSteps; step++) {
                const float along = float(step) / kSteps;
                const float radius = glm::mix(own.ra, own.rb, along);
                gap = std::min(gap, distanceTo(other, glm::mix(own.a, own.b, along)) - radius);
            }
        }
    }
    return gap;
}

/// Each bone's pull on one point.
class Pulls {
public:
    float& operator[](int bone) {
        const auto found = std::ranges::find(pulls_, bone, &Pull::bone);
        return found == pulls_.end() ? pulls_.emplace_back(Pull{bone, 0}).strength : found->strength;
    }
    void clear() { pulls_.clear(); }

    /// What a bone and the one above it have in common goes to the bone that bends half way.
    void shareWithBends(const Armature& armature) {
        shared_.clear();
        for (const Pull& pull : pulls_) {
            const Armature::Bend bend = armature.bendOf(pull.bone);
            const auto above = std::ranges::find(pulls_, bend.above, &Pull::bone);
            if (above != pulls_.end())
                shared_.push_back({pull.bone, std::min(pull.strength, above->strength)});
        }
        for (const Pull& pull : shared_) {
            const Armature::Bend bend = armature.bendOf(pull.bone);
            (*this)[pull.bone] -= pull.strength;
            (*this)[bend.above] -= pull.strength;
            (*this)[bend.half] = 2 * pull.strength;
        }
    }

    /// The strongest four, less the fifth, so that nothing jumps where that one takes the fourth's place.
    Influence strongest() {
        std::ranges::sort(pulls_, std::greater(), &Pull::strength);
        const float floor = pulls_.size() > 4 ? 0.99f * std::max(pulls_[4].strength, 0.0f) : 0;
        Influence influence;
        for (int slot = 0; slot < std::min(int(pulls_.size()), 4) && pulls_[slot].strength > floor + 1e-4f;
             slot++) {
            influence.bones[slot] = std::uint16_t(pulls_[slot].bone);
            influence.weights[slot] = pulls_[slot].strength - floor;
        }
        influence.weights /= glm::dot(influence.weights, vec4(1));
        return influence;
    }

private:
    struct Pull {
        int bone;
        float strength;
    };
    std::vector<Pull> pulls_, shared_;
};

}  // namespace

Pose poseToMeshIn(const Character& character) {
    const Body& body = character.body;
    Pose pose = restPose(body.skeleton);
    Field field;
    const auto spread = [&](const std::array<Limb, 2>& pair, float angle) {
        for (const Limb& limb : pair) pose.rotation[limb.root] = glm::angleAxis(limb.side * angle, kForward);
        poseCharacter(character, forwardKinematics(body.skeleton, pose), field);
        return std::min(gapAround(field.cones, pair[0]), gapAround(field.cones, pair[1]));
    };
    const auto spreadUntilClear = [&](const std::array<Limb, 2>& pair, Spread range) {
        float angle = range.least;
        while (spread(pair, angle) < kLimbGap * body.height && angle < range.most) angle += kSpreadStep;
    };
    spread(kArms, kArmSpread.most);
    spreadUntilClear(kLegs, kLegSpread);
    spreadUntilClear(kArms, kArmSpread);
    return pose;
}

Carrier carrierOf(const Armature& armature, const Field& field, int solid, float height) {
    const Cone& cone = field.coneOf(solid);
    float radius = std::max(cone.ra, cone.rb);
    if (const Part* part = field.partOf(solid)) {
        const Bounds box = part->placed.solid->bounds();
        radius = std::min(radius, glm::distance(box.low, box.high) * part->placed.place.scale / 4);
    }
    return {armature.boneOfSolid(field, solid),
            std::clamp(kPullOverRadius * radius, 1e-4f * height, kMostPullOverHeight * height)};
}

std::vector<Influence> influencesAt(std::span<const vec3> points, const FlatField& field,
                                    std::span<const Carrier> carriers, const Armature& armature) {
    const int first = carriers.front().bone;
    std::vector<Influence> influences(points.size(), {.bones = {first, 0, 0, 0}});
    if (std::ranges::count(carriers, first, &Carrier::bone) == std::ssize(carriers)) return influences;
    const float widest = std::ranges::max(carriers, {}, &Carrier::range).range;
    forEachNear(field, points, widest, [&](std::uint32_t i, const FlatField& nearby) {
        thread_local std::vector<std::pair<float, int>> distances;
        thread_local Pulls pulls;
        distances.clear();
        pulls.clear();
        nearby.forEachSolid(points[i],
                            [](int solid, float distance) { distances.emplace_back(distance, solid); });
        const float nearest = std::ranges::min(distances).first;
        for (const auto& [distance, solid] : distances) {
            const float strength = 1 - glm::smoothstep(0.0f, carriers[solid].range, distance - nearest);
            if (strength <= 0) continue;
            float& pull = pulls[carriers[solid].bone];
            pull = std::max(pull, strength);
        }
        pulls.shareWithBends(armature);
        influences[i] = pulls.strongest();
    });
    return influences;
}

}  // namespace fieldwalk
