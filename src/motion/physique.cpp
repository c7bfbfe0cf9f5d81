#include "fieldwalk/motion/physique.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kAdultLeg = 0.89f;       ///< metres
constexpr float kAdultTrunk = 0.0235f;   ///< the trunk's radius squared, times the height
constexpr float kWorthKeeping = 0.012f;  ///< of the height: how far a ball must stick out
constexpr std::size_t kMostBallsOnJoint = 24;

void addBallsAlong(const Ball& a, const Ball& b, int count, std::vector<Ball>& balls) {
    for (int i = 0; i < count; i++) {
        const float along = float(i) / float(count - 1);
        balls.push_back({glm::mix(a.center, b.center, along), glm::mix(a.radius, b.radius, along)});
    }
}

/// How far `ball` sticks out of the others.
float protrusion(const Ball& ball, const std::vector<Ball>& others) {
    float least = 2 * ball.radius;
    for (const Ball& other : others)
        if (&other != &ball)
            least = std::min(least, glm::distance(ball.center, other.center) + ball.radius - other.radius);
    return least;
}

/// Fills the shape with a grid of balls, and adds those that stick out by `least` and were not cut away.
void addBallsOf(const Shape& shape, const PlacedSolid& placed, float least, std::vector<Ball>& carried) {
    vec3 halfSize;
    for (int axis = 0; axis < 3; axis++) {
        const vec3 way = shape.axes[axis];
        halfSize[axis] = (reachOf(shape, way) + reachOf(shape, -way)) / 2;
    }
    const auto [thinnest, longest] = std::minmax({halfSize.x, halfSize.y, halfSize.z});
    const float radius = std::max(thinnest, longest / 7);
    const vec3 reach = glm::max(halfSize - radius, 0.0f);
    const glm::ivec3 gaps = glm::min(glm::ivec3(glm::round(reach / radius * 1.4f)), 4);
    for (int x = 0; x <= gaps.x; x++)
        for (int y = 0; y <= gaps.y; y++)
            for (int z = 0; z <= gaps.z; z++) {
                // Drawn in at the corners, since most shapes are round.
                vec3 share = (2.0f * vec3(x, y, z) - vec3(gaps)) / glm::max(vec3(gaps), 1.0f);
                share /= std::max(glm::length(share), 1.0f);
                const vec3 center = shape.center + shape.axes * (share * reach);
                const Ball ball{placed.place(center), radius * placed.place.scale};
                if (protrusion(ball, carried) > least && placed.solid->distance(center) < radius / 2)
                    carried.push_back(ball);
            }
    while (carried.size() > kMostBallsOnJoint) {
        std::vector<float> protrusions;
        protrusions.reserve(carried.size());
        for (const Ball& ball : carried) protrusions.push_back(protrusion(ball, carried));
        carried.erase(carried.begin() +
                      (std::min_element(protrusions.begin() + 1, protrusions.end()) - protrusions.begin()));
    }
}

}  // namespace

Physique::Physique(const Body& bare) : body(bare) {
    const auto& shape = body.shape;
    addBallsAlong(shape.hips.a, shape.hips.b, 2, balls[kPelvis]);
    addBallsAlong(shape.ribs.a, shape.ribs.b, 3, balls[kChest]);
    addBallsAlong(shape.chest.a, shape.chest.b, 2, balls[kChest]);
    addBallsAlong(shape.head.a, shape.head.b, 2, balls[kHead]);
    for (const Limb& arm : kArms) {
        addBallsAlong({vec3(0), shape.elbowRadius}, {body.skeleton.offset[arm.end], shape.wristRadius}, 3,
                      balls[arm.hinge]);
        balls[arm.end] = {shape.hand.b};
    }
    for (const Limb& leg : kLegs)
        addBallsAlong({vec3(0), shape.thighRadius}, {body.skeleton.offset[leg.hinge], shape.kneeRadius}, 4,
                      balls[leg.root]);
    firmBalls = balls;
}

Physique::Physique(const Character& character) : Physique(character.body) {
    const auto wear = [this](const Cone& host, const PlacedSolid& placed, std::size_t firstShape) {
        for (const Shape& shape : placed.solid->shapes().subspan(firstShape))
            if (shape.op == ShapeOp::Add && host.joint) {
                addBallsOf(shape, placed, kWorthKeeping * body.height, balls[*host.joint]);
                isDressed = true;
            }
    };
    for (const Cone& cone : character.cones)
        if (cone.isSculpted()) wear(cone, cone.placed, 1);
    const auto wearParts = [&](bool loose) {
        for (const Part& part : character.parts)
            if (character.isLoose(part) == loose) wear(character.cones[part.cone], part.placed, 0);
    };
    wearParts(false);
    firmBalls = balls;
    wearParts(true);
    // A bare thumb hangs clear by design, but it is the first to meet a skirt.
    if (!isDressed) return;
    for (const Limb& arm : kArms)
        balls[arm.end].push_back(
            {body.shape.thumb.b.center * vec3(arm.side, 1, 1), body.shape.thumb.b.radius});
}

vec3 Physique::heldTip(const Limb& arm) const {
    const Ball& furthest = *std::ranges::max_element(
        balls[arm.end], {}, [this](const Ball& ball) { return glm::distance(ball.center, body.grip); });
    const vec3 tip = furthest.center - body.grip;
    return glm::length(tip) > 2 * body.shape.hand.b.radius ? tip : vec3(0);
}

Held Physique::held(const Limb& arm) const {
    const vec3 tip = heldTip(arm);
    if (tip == vec3(0)) return Held::Nothing;
    if (glm::normalize(tip).z < 0.7f) return Held::Load;
    // A pole is gripped well along its length, and a blade at one end.
    const bool buttIsLong = std::ranges::any_of(balls[arm.end], [&](const Ball& ball) {
        return glm::dot(ball.center - body.grip, glm::normalize(tip)) < -0.15f * body.height;
    });
    return buttIsLong ? Held::Pole : Held::Blade;
}

float Physique::carryingElbow(const Limb& arm) const {
    const Held kind = held(arm);
    return glm::radians(kind == Held::Pole ? 80.0f : kind == Held::Blade ? 40.0f : 0.0f);
}

float Physique::tailLength() const {
    vec2 reach(0);
    for (const Ball& ball : balls[kPelvis])
        reach = glm::max(reach, vec2(-ball.center.z, std::abs(ball.center.x)) + ball.radius);
    return (reach.x - reach.y) / body.shape.hips.a.radius;
}

float Physique::heft() const {
    const auto& shape = body.shape;
    const float girth = (shape.hips.a.radius + shape.hips.b.radius + shape.ribs.b.radius) / 3;
    return std::pow(girth * girth * body.height / kAdultTrunk, 0.18f);
}

float Physique::fallTime() const { return std::sqrt(body.legLength / kAdultLeg); }

}  // namespace fieldwalk
