#include "fieldwalk/field/skin.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace fieldwalk {
namespace {

/// A cone stops pulling on a point that is this much further from it than from the nearest cone.
constexpr float kPullOverRadius = 0.55f, kMostPullOverHeight = 0.024f;

constexpr float kBindGap = 0.025f;  ///< in figure heights
constexpr float kSpreadStep = glm::radians(2.0f);

struct Spread {
    float least, most;  ///< radians out from hanging straight down
};
constexpr Spread kArmSpread{glm::radians(36.0f), glm::radians(90.0f)};
constexpr Spread kLegSpread{glm::radians(8.0f), glm::radians(30.0f)};

bool belongsTo(const Cone& cone, const Limb& limb) {
    return cone.joint == limb.root || cone.joint == limb.hinge || cone.joint == limb.end;
}

/// The least gap between the limb, from its hinge down, and the rest of the figure.
float gapAround(const std::vector<Cone>& cones, const Limb& limb) {
    constexpr int kSteps = 6;
    float gap = std::numeric_limits<float>::max();
    for (const Cone& own : cones) {
        if (own.joint != limb.hinge && own.joint != limb.end) continue;
        for (const Cone& other : cones)
            for (int step = 0; step <= kSteps && !belongsTo(other, limb); step++) {
                const float along = float(step) / kSteps;
                const float radius = glm::mix(own.ra, own.rb, along);
                gap = std::min(gap, distanceTo(other, glm::mix(own.a, own.b, along)) - radius);
            }
    }
    return gap;
}

}  // namespace

Pose bindPose(const Body& body, const Blend& blend, FigureFaults faults) {
    Pose pose = restPose(body.skeleton);
    std::vector<Cone> cones;
    const auto spread = [&](const std::array<Limb, 2>& pair, float angle) {
        for (const Limb& limb : pair) pose.rotation[limb.root] = glm::angleAxis(limb.side * angle, kForward);
        hangFigure(body, blend, forwardKinematics(body.skeleton, pose), cones, faults);
    };
    const auto spreadUntilClear = [&](const std::array<Limb, 2>& pair, Spread range) {
        float angle = range.least;
        spread(pair, angle);
        while (gapAround(cones, pair[0]) < kBindGap * body.height && angle < range.most)
            spread(pair, angle += kSpreadStep);
    };
    spread(kArms, kArmSpread.most);
    spreadUntilClear(kLegs, kLegSpread);
    spreadUntilClear(kArms, kArmSpread);
    return pose;
}

Influence influenceAt(std::span<const Cone> cones, vec3 p, float height) {
    std::array<float, kMostCones> distances{};
    const auto end = std::ranges::transform(cones, distances.begin(), [&](const Cone& cone) {
                         return distanceTo(cone, p);
                     }).out;
    const float nearest = *std::min_element(distances.begin(), end);
    PerJoint<float> pulls{};
    for (std::size_t i = 0; i < cones.size(); i++) {
        const Cone& cone = cones[i];
        const float range =
            std::min(kPullOverRadius * std::max(cone.ra, cone.rb), kMostPullOverHeight * height);
        const float pull = 1 - glm::smoothstep(0.0f, range, distances[i] - nearest);
        if (cone.joint) pulls[*cone.joint] = std::max(pulls[*cone.joint], pull);
    }
    Influence influence;
    for (int slot = 0; slot < 4; slot++) {
        const auto strongest = std::ranges::max_element(pulls);
        if (*strongest <= 0) break;
        influence.joints[slot] = std::uint8_t(strongest - pulls.begin());
        influence.weights[slot] = std::exchange(*strongest, 0);
    }
    influence.weights /= glm::dot(influence.weights, vec4(1));
    return influence;
}

Swatch regionAt(std::span<const Cone> cones, vec3 p) {
    std::pair nearest(std::numeric_limits<float>::max(), Swatch::Torso);
    for (const Cone& cone : cones) nearest = std::min(nearest, {distanceTo(cone, p), cone.swatch});
    return nearest.second;
}

}  // namespace fieldwalk
