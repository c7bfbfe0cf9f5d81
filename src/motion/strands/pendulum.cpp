#include "strands/pendulum.hpp"

#include <algorithm>

#include "strands/solver/obstacles.hpp"

namespace fieldwalk::strands {
namespace {

constexpr float kShortestArm = 0.01f;
constexpr float kDampingRatio = 0.35f;
constexpr float kLoadShare = 0.5f;  ///< of the length of what hangs from a link, which slows it
/// A second: for a round part, and more for a flat one.
constexpr float kRoundDrag = 0.5f, kFlatDrag = 3;
/// How much stiffer a flat part is edgewise, where a turn would open gaps between the panels of a cape.
constexpr float kEdgewiseStiffness = 5;
constexpr float kSkinShare = 0.15f;   ///< of the distance between probes
constexpr float kHeldBerth = 5;       ///< in skins; a blade or a staff would slip between the probes
constexpr double kFastestShove = 18;  ///< radians a second
constexpr double kCling = 150;        ///< a second

/// The push, in gravities, that turns a part by a radian against its spring.
float springOf(float looseness) { return 1.4f / std::max(looseness, 0.01f) - 1.15f; }

float limitOf(float looseness) { return glm::radians(15 + 55 * looseness); }

/// The swinger and the rigid parts on it, from its pivot.
std::vector<PlacedSolid> piecesOf(const Character& character, int swinger) {
    std::vector<PlacedSolid> pieces;
    const Transform fromPivot{-character.swingers[swinger].pivot};
    for (const Part& part : character.parts)
        if (part.swinger == swinger) pieces.push_back({part.placed.solid, fromPivot * part.placed.place});
    return pieces;
}

std::vector<vec3> surfacePoints(const std::vector<PlacedSolid>& pieces) {
    constexpr int kCells = 6, kProjections = 3;
    std::vector<vec3> points;
    for (const PlacedSolid& piece : pieces) {
        const Bounds box = piece.solid->bounds();
        const float near = 0.02f * glm::distance(box.low, box.high) * piece.place.scale;
        for (int i = 0; i < kCells * kCells * kCells; i++) {
            const vec3 share =
                vec3(glm::ivec3(i, i / kCells, i / (kCells * kCells)) % kCells) / float(kCells - 1);
            vec3 point = piece.place(glm::mix(box.low, box.high, share));
            Surface surface{};
            for (int step = 0; step < kProjections; step++) {
                surface = surfaceNear(piece, point);
                point -= vec3(surface.distance * surface.normal);
            }
            if (std::abs(surface.distance) < near) points.push_back(point);
        }
    }
    return points;
}

/// Takes the point furthest from the pivot and from those taken, again and again. Returns the last gap.
float spreadProbes(const std::vector<vec3>& points, PerProbe<vec3>& probes) {
    probes.fill(vec3(0));
    if (points.empty()) return 0;
    std::vector<float> gaps;
    gaps.reserve(points.size());
    for (const vec3 point : points) gaps.push_back(glm::length(point));
    for (vec3& probe : probes) {
        probe = points[std::size_t(std::ranges::max_element(gaps) - gaps.begin())];
        for (std::size_t i = 0; i < points.size(); i++)
            gaps[i] = std::min(gaps[i], glm::distance(points[i], probe));
    }
    return std::ranges::max(gaps);
}

/// A part as its probes show it.
struct Form {
    vec3 arm;  ///< unit, from the pivot to its mass
    std::array<vec3, 2> hinges;
    float length;    ///< to its centre of oscillation
    float flatness;  ///< 0 to 1
};

Ball ballAround(const PerProbe<vec3>& probes) {
    Ball ball{vec3(0), 0};
    for (const vec3 probe : probes) ball.center += probe / float(kProbes);
    for (const vec3 probe : probes) ball.radius = std::max(ball.radius, glm::distance(probe, ball.center));
    return ball;
}

Form formOf(const Hull& hull) {
    const vec3 arm = directionOr(hull.ball.center, -kUp);
    const vec3 x = perpendicularTo(arm), y = glm::cross(arm, x);
    float xx = 0, xy = 0, yy = 0, inertia = 0;
    for (const vec3 probe : hull.probes) {
        const float u = glm::dot(probe, x), v = glm::dot(probe, y), along = glm::dot(probe, arm);
        xx += u * u;
        xy += u * v;
        yy += v * v;
        inertia += along * along / float(kProbes);
    }
    const float angle = std::atan2(2 * xy, xx - yy) / 2, spread = std::hypot(2 * xy, xx - yy);
    const vec3 widest = std::cos(angle) * x + std::sin(angle) * y;
    const float thinness = std::sqrt(std::max(xx + yy - spread, 0.0f) / (xx + yy + spread + 1e-12f));
    return {arm,
            {widest, glm::cross(arm, widest)},
            std::max(inertia / std::max(glm::length(hull.ball.center), kShortestArm), kShortestArm),
            1 - glm::smoothstep(0.35f, 0.7f, thinness)};
}

Spring springFor(const Form& form, float looseness) {
    const vec2 edgewise(1, glm::mix(1.0f, kEdgewiseStiffness, form.flatness));
    const float weight = -form.arm.y, perGravity = kGravity / form.length;
    // What stands up needs a spring to bear its weight too. What hangs is drawn back by its weight.
    const vec2 restoring = (springOf(looseness) + std::max(weight, 0.0f)) * edgewise * perGravity;
    return {.arm = form.arm,
            .hinges = form.hinges,
            .stiffness = restoring - weight * perGravity,
            .damping = 2 * kDampingRatio * glm::sqrt(restoring),
            .limit = limitOf(looseness) / glm::sqrt(edgewise)};
}

int rootOf(const Character& character, int swinger) {
    while (character.swingers[swinger].parent >= 0) swinger = character.swingers[swinger].parent;
    return swinger;
}

/// The figure, its rigid parts and the earlier strands.
bool blocks(const Character& character, const Part* part, int swinger) {
    return !part || !character.isLoose(*part) ||
           (part->swinger < swinger && rootOf(character, part->swinger) != rootOf(character, swinger));
}

/// By another hand than any that the swinger hangs from.
bool isHeld(const Field& rest, int solid, const Swinger& swinger) {
    const Joint joint = rest.coneOf(solid).joint.value_or(kPelvis);
    return rest.partOf(solid) && (joint == kWristL || joint == kWristR) && joint != swinger.joint;
}

void findNeighbours(const Character& character, const Field& rest, int index, float skin, Hull& hull) {
    const Swinger& swinger = character.swingers[index];
    const Transform& joint = rest.cones[character.parts[swinger.part].cone].placed.place;
    for (int solid = 0, cones = 0, solids = 0; solid < rest.solidCount(); solid++) {
        const int obstacle = rest.isBare(solid) ? cones++ : solids++;
        if (!blocks(character, rest.partOf(solid), index)) continue;
        const float berth = isHeld(rest, solid, swinger) ? kHeldBerth * skin : skin;
        Hull::Neighbour& neighbour =
            (rest.isBare(solid) ? hull.cones : hull.solids).emplace_back(Hull::Neighbour{obstacle, berth});
        if (rest.isBare(solid)) {
            const auto ends = ConeObstacle(rest.cones[solid]).ends();
            for (std::size_t end = 0; end < ends.size(); end++) {
                const vec3 center = joint.undo(ends[end].center) - swinger.pivot;
                const double radius = ends[end].radius;
                neighbour.slipsIn[end] =
                    radius < skin / kSkinShare && surfaceNear(hull, center).distance > radius;
            }
        }
        const PlacedSolid& placed = rest.placed(solid);
        if (placed.distance(joint(swinger.pivot + hull.ball.center)) > hull.ball.radius + berth) continue;
        neighbour.overlap = int(hull.overlaps.size());
        PerProbe<float>& depths = hull.overlaps.emplace_back();
        for (std::size_t i = 0; i < kProbes; i++) {
            const auto distance = float(surfaceNear(placed, joint(swinger.pivot + hull.probes[i])).distance);
            depths[i] = distance < -skin ? 1e30f : std::max(berth - distance, 0.0f);
        }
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

std::vector<Strand> makePendulums(const Character& character) {
    std::vector<Strand> pendulums(character.looseCount);
    if (pendulums.empty()) return pendulums;
    const Field rest = fieldAtRest(character);
    std::vector<float> loads(pendulums.size());
    for (int i = int(pendulums.size()) - 1; i >= 0; i--) {
        const Swinger& swinger = character.swingers[i];
        const auto hull = std::make_shared<Hull>();
        hull->pieces = piecesOf(character, i);
        const float skin = kSkinShare * spreadProbes(surfacePoints(hull->pieces), hull->probes);
        hull->ball = ballAround(hull->probes);
        findNeighbours(character, rest, i, skin, *hull);
        Form form = formOf(*hull);
        form.length += kLoadShare * loads[i];
        if (swinger.parent >= 0) loads[swinger.parent] = std::max(loads[swinger.parent], form.length);
        pendulums[i] = {.pitch = form.length,
                        .spring = springFor(form, swinger.looseness),
                        .thickness = skin,
                        .hull = hull,
                        .damping = {.air = kRoundDrag + kFlatDrag * form.flatness, .contact = kCling},
                        .fastestPush = kFastestShove * form.length};
    }
    return pendulums;
}

}  // namespace fieldwalk::strands
