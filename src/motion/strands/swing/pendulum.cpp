#include "strands/swing/pendulum.hpp"

#include <algorithm>

#include "strands/obstacles.hpp"

namespace fieldwalk::strands {
namespace {

constexpr float kShortestArm = 0.01f;
constexpr float kDampingRatio = 0.35f;
constexpr float kLoadShare = 0.5f;  ///< of the length of what hangs from a link, which slows it
/// A second: for a round part, and more for a flat one.
constexpr float kRoundDrag = 0.5f, kFlatDrag = 3;
/// How much stiffer a flat part is edgewise, where a turn would open gaps between the panels of a cape.
constexpr float kEdgewiseStiffness = 5;
constexpr float kSkinShare = 0.15f;  ///< of the distance between probes

/// The push, in gravities, that turns a part by a radian against its spring.
float springOf(float looseness) { return 1.4f / std::max(looseness, 0.01f) - 1.15f; }

float limitOf(float looseness) { return glm::radians(15 + 55 * looseness); }

/// Points on the surface of the swinger and of the rigid parts on it, in its joint's space.
std::vector<vec3> surfacePoints(const Character& character, int swinger) {
    constexpr int kCells = 6, kProjections = 3;
    std::vector<vec3> points;
    for (const Part& part : character.parts) {
        if (part.swinger != swinger) continue;
        const Bounds box = part.placed.solid->bounds();
        const float near = 0.02f * glm::distance(box.low, box.high) * part.placed.place.scale;
        for (int i = 0; i < kCells * kCells * kCells; i++) {
            const vec3 share =
                vec3(glm::ivec3(i, i / kCells, i / (kCells * kCells)) % kCells) / float(kCells - 1);
            vec3 point = part.placed.place(glm::mix(box.low, box.high, share));
            Surface surface{};
            for (int step = 0; step < kProjections; step++) {
                surface = surfaceNear(part.placed, point);
                point -= vec3(surface.distance * surface.normal);
            }
            if (std::abs(surface.distance) < near) points.push_back(point);
        }
    }
    return points;
}

/// Takes the point furthest from the pivot and from those taken, again and again. Returns the last gap.
float spreadProbes(const std::vector<vec3>& points, vec3 pivot, PerProbe<vec3>& probes) {
    probes.fill(vec3(0));
    if (points.empty()) return 0;
    std::vector<float> gaps;
    gaps.reserve(points.size());
    for (const vec3 point : points) gaps.push_back(glm::distance(point, pivot));
    for (vec3& probe : probes) {
        const vec3 chosen = points[std::size_t(std::ranges::max_element(gaps) - gaps.begin())];
        probe = chosen - pivot;
        for (std::size_t i = 0; i < points.size(); i++)
            gaps[i] = std::min(gaps[i], glm::distance(points[i], chosen));
    }
    return std::ranges::max(gaps);
}

/// Finds the arm and the hinges from the probes. Returns how flat the part is, from 0 to 1.
float measure(Pendulum& pendulum) {
    vec3 middle(0);
    for (const vec3 probe : pendulum.probes) middle += probe / float(kProbes);
    pendulum.arm = directionOr(middle, -kUp);
    pendulum.ball = {middle, 0};
    const vec3 x = perpendicularTo(pendulum.arm), y = glm::cross(pendulum.arm, x);
    float xx = 0, xy = 0, yy = 0, inertia = 0;
    for (const vec3 probe : pendulum.probes) {
        const float u = glm::dot(probe, x), v = glm::dot(probe, y), along = glm::dot(probe, pendulum.arm);
        xx += u * u;
        xy += u * v;
        yy += v * v;
        inertia += along * along / float(kProbes);
        pendulum.ball.radius = std::max(pendulum.ball.radius, glm::distance(probe, middle));
    }
    // The centre of oscillation.
    pendulum.length = std::max(inertia / std::max(glm::length(middle), kShortestArm), kShortestArm);
    const float angle = std::atan2(2 * xy, xx - yy) / 2, spread = std::hypot(2 * xy, xx - yy);
    const vec3 widest = std::cos(angle) * x + std::sin(angle) * y;
    pendulum.hinges = {widest, glm::cross(pendulum.arm, widest)};
    const float thinness = std::sqrt(std::max(xx + yy - spread, 0.0f) / (xx + yy + spread + 1e-12f));
    return 1 - glm::smoothstep(0.35f, 0.7f, thinness);
}

void tune(Pendulum& pendulum, float looseness, float flatness) {
    const float edgewise = glm::mix(1.0f, kEdgewiseStiffness, flatness), weight = -pendulum.arm.y;
    const float spring = springOf(looseness), perGravity = kGravity / pendulum.length;
    // What stands up needs a spring to bear its weight too. What hangs is drawn back by its weight.
    const vec2 restoring = (spring + std::max(weight, 0.0f)) * vec2(1, edgewise) * perGravity;
    pendulum.stiffness = restoring - weight * perGravity;
    pendulum.damping = 2 * kDampingRatio * glm::sqrt(restoring);
    pendulum.limit = limitOf(looseness) / glm::sqrt(vec2(1, edgewise));
    pendulum.drag = kRoundDrag + kFlatDrag * flatness;
}

int rootOf(const Character& character, int swinger) {
    while (character.swingers[swinger].parent >= 0) swinger = character.swingers[swinger].parent;
    return swinger;
}

/// The figure and its rigid parts, and the earlier strands. Not what a hand holds, which would snag.
bool blocks(const Character& character, const Field& rest, int solid, int swinger) {
    const Part* part = rest.partOf(solid);
    if (!part) return true;
    if (character.isLoose(*part))
        return part->swinger < swinger && rootOf(character, part->swinger) != rootOf(character, swinger);
    const Joint joint = rest.coneOf(solid).joint.value_or(kPelvis);
    const bool isHand = joint == kWristL || joint == kWristR;
    return !isHand || joint == character.swingers[swinger].joint;
}

void findNeighbours(const Character& character, const Field& rest, int index, Pendulum& pendulum) {
    const Swinger& swinger = character.swingers[index];
    const Transform& joint = rest.cones[character.parts[swinger.part].cone].placed.place;
    for (int solid = 0; solid < rest.solidCount(); solid++) {
        if (!blocks(character, rest, solid, index)) continue;
        pendulum.neighbours.push_back({solid});
        const PlacedSolid& placed = rest.placed(solid);
        if (placed.distance(joint(swinger.pivot + pendulum.ball.center)) >
            pendulum.ball.radius + pendulum.skin)
            continue;
        PerProbe<float> depths{};
        for (std::size_t i = 0; i < kProbes; i++) {
            const auto distance =
                float(surfaceNear(placed, joint(swinger.pivot + pendulum.probes[i])).distance);
            depths[i] = distance < -pendulum.skin ? 1e30f : std::max(pendulum.skin - distance, 0.0f);
        }
        pendulum.neighbours.back().overlap = int(pendulum.overlaps.size());
        pendulum.overlaps.push_back(depths);
    }
}

Field fieldAtRest(const Character& character) {
    Pose pose = restPose(character.body.skeleton);
    for (const Limb& arm : kArms)
        pose.rotation[arm.root] = glm::angleAxis(arm.side * character.body.armSpread, kForward);
    Field field;
    poseCharacter(character, forwardKinematics(character.body.skeleton, pose), field);
    return field;
}

}  // namespace

std::vector<Pendulum> makePendulums(const Character& character) {
    std::vector<Pendulum> pendulums(character.looseCount);
    if (pendulums.empty()) return pendulums;
    const Field rest = fieldAtRest(character);
    std::vector<float> loads(pendulums.size());
    for (int i = int(pendulums.size()) - 1; i >= 0; i--) {
        const Swinger& swinger = character.swingers[i];
        Pendulum& pendulum = pendulums[i];
        pendulum.skin =
            kSkinShare * spreadProbes(surfacePoints(character, i), swinger.pivot, pendulum.probes);
        const float flatness = measure(pendulum);
        pendulum.length += kLoadShare * loads[i];
        if (swinger.parent >= 0) loads[swinger.parent] = std::max(loads[swinger.parent], pendulum.length);
        tune(pendulum, swinger.looseness, flatness);
        findNeighbours(character, rest, i, pendulum);
    }
    return pendulums;
}

}  // namespace fieldwalk::strands
