#include "supports.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace fieldwalk {
namespace {

constexpr int kNearestRounds = 4;

/// The point of the wire's middle line that is nearest to `p`.
vec3 onWire(const Link& link, vec3 p) {
    const vec3 bar = link.center + link.y * std::clamp(glm::dot(p - link.center, link.y), -link.le, link.le);
    const vec3 outward = link.x * glm::dot(p - bar, link.x) + link.y * glm::dot(p - bar, link.y);
    return bar + link.r1 * directionOr(outward, link.x);
}

std::array<vec3, 2> nearestOnWires(const Link& a, const Link& b) {
    std::array<vec3, 2> best{vec3(0), vec3(1e15f)};
    for (const vec3 start : {a.y, -a.y, a.x, -a.x}) {
        std::array pair{a.center + start * (a.le + a.r1), vec3(0)};
        for (int round = 0; round < kNearestRounds; round++)
            pair[0] = onWire(a, pair[1] = onWire(b, pair[0]));
        if (glm::distance(pair[0], pair[1]) < glm::distance(best[0], best[1])) best = pair;
    }
    return best;
}

/// Whether a point is so close to something thick that it is only relief on it, like a brow or a trim.
bool isRelief(const FlatField& field, vec3 p, float thickness) {
    vec3 away(0);
    for (int way = 0; way < 27; way++) {
        const vec3 direction = directionOr(vec3(glm::ivec3(way % 3, way / 3 % 3, way / 9) - 1), vec3(0));
        if (field.distance(p + direction * thickness) < -0.55f * thickness) away -= direction;
    }
    // A neck has more beyond it.
    return field.distance(p + directionOr(away, vec3(0)) * (0.7f * thickness)) > 0.1f * thickness;
}

vec3 nearestOf(std::span<const vec3> points, vec3 to) {
    return std::ranges::min(points, {}, [to](vec3 p) { return glm::dot(p - to, p - to); });
}

}  // namespace

FlatSolid barBetween(vec3 a, vec3 b, float radius) {
    return {{shapeOfCone(Cone{.a = a, .b = b, .ra = radius, .rb = radius})}};
}

std::vector<FlatSolid> weldsOf(const Field& field) {
    constexpr float kWeldRadius = 0.85f;  ///< of the wire's
    std::vector<FlatSolid> welds;
    for (std::size_t i = 1; i < field.links.size(); i++) {
        const auto [a, b] = nearestOnWires(field.links[i - 1], field.links[i]);
        welds.push_back(barBetween(a, b, kWeldRadius * field.links[i].r2));
    }
    for (const Cone& cone : field.cones)
        if (!cone.joint && !field.links.empty())
            welds.push_back(
                barBetween(onWire(field.links.back(), cone.a), cone.a, kWeldRadius * field.links.back().r2));
    return welds;
}

std::vector<std::array<vec3, 2>> gapsIn(const Mesh& mesh) {
    const std::vector<std::uint32_t> leaders = shellLeaders(mesh);
    std::map<std::uint32_t, std::vector<vec3>> byLeader;
    for (std::size_t i = 0; i < leaders.size(); i++) byLeader[leaders[i]].push_back(mesh.positions[i]);
    std::vector<std::vector<vec3>> shells;
    shells.reserve(byLeader.size());
    for (auto& entry : byLeader) shells.push_back(std::move(entry.second));
    std::ranges::stable_sort(shells, std::greater(), &std::vector<vec3>::size);

    std::vector<std::array<vec3, 2>> gaps;
    std::vector<vec3> larger;
    for (const std::vector<vec3>& shell : shells) {
        if (!larger.empty()) {
            std::array<vec3, 2>& gap = gaps.emplace_back(std::array{shell.front(), vec3(0)});
            for (int round = 0; round < kNearestRounds; round++)
                gap[0] = nearestOf(shell, gap[1] = nearestOf(larger, gap[0]));
        }
        larger.insert(larger.end(), shell.begin(), shell.end());
    }
    return gaps;
}

std::vector<float> thicknessesOf(const Mesh& mesh, const FlatField& field, float most) {
    constexpr float kFacingAway = -0.7f, kLeastStride = 0.12f;
    constexpr int kBisections = 10;
    std::vector<float> thicknesses(mesh.positions.size(), most);
    forEachNear(field, mesh.positions, 1.5f * most, [&](std::uint32_t i, const FlatField& nearby) {
        const auto below = [&](float depth) { return mesh.positions[i] - mesh.normals[i] * depth; };
        // No surface is nearer to a point than its distance, so one deep sample clears most vertices.
        if (nearby.distance(below(0.55f * most)) < -0.45f * most) return;
        vec2 bracket(0, kLeastStride * most);
        for (float distance = 0; (distance = nearby.distance(below(bracket[1]))) < 0;) {
            if (bracket[1] >= most) return;
            bracket = {bracket[1], std::min(bracket[1] + std::max(-distance, kLeastStride * most), most)};
        }
        for (int step = 0; step < kBisections; step++) {
            const float middle = (bracket[0] + bracket[1]) / 2;
            bracket[nearby.distance(below(middle)) < 0 ? 0 : 1] = middle;
        }
        // A vertex in a gap narrower than a cell may have nothing under it.
        const FlatField::Slope middle = nearby.slope(below(bracket[1] / 4));
        if (middle.distance >= 0 || glm::dot(middle.gradient, mesh.normals[i]) <= 0) return;
        const vec3 exit = directionOr(nearby.slope(below(bracket[1])).gradient, mesh.normals[i]);
        if (glm::dot(exit, mesh.normals[i]) < kFacingAway && !isRelief(nearby, below(bracket[1] / 2), most))
            thicknesses[i] = bracket[1];
    });
    // An edge that is nearly a blade passes for one here and there, and would get a row of beads.
    std::vector<int> votes(thicknesses.size());
    for (const Triangle& t : mesh.triangles)
        for (int i = 0; i < 3; i++) votes[t[i]] += thicknesses[t[(i + 1) % 3]] < most ? 1 : -1;
    for (std::size_t i = 0; i < votes.size(); i++)
        if (votes[i] < 0) thicknesses[i] = most;
    return thicknesses;
}

std::vector<FlatSolid> paddingFor(const Mesh& mesh, std::span<const float> thicknesses, float least) {
    // A little over half, for the dimples between balls.
    const float radius = 0.55f * least, spacing = radius / 2.5f;
    std::set<std::array<int, 3>> taken;
    std::vector<FlatSolid> balls;
    for (std::size_t i = 0; i < thicknesses.size(); i++) {
        if (thicknesses[i] >= least) continue;
        const vec3 middle = mesh.positions[i] - mesh.normals[i] * (thicknesses[i] / 2);
        const glm::ivec3 box(glm::floor(middle / spacing));
        if (taken.insert({box.x, box.y, box.z}).second)
            balls.push_back({{{.center = middle, .size = vec3(radius)}}});
    }
    return balls;
}

void smooth(Mesh& mesh, const std::vector<bool>& isFree) {
    // Taubin's pair of steps, in and then a little further out, which shrinks nothing.
    constexpr int kRounds = 12;
    std::vector<Triangle> touching;
    std::ranges::copy_if(mesh.triangles, std::back_inserter(touching),
                         [&](Triangle t) { return isFree[t.x] || isFree[t.y] || isFree[t.z]; });
    if (touching.empty()) return;
    std::vector<vec4> sums(mesh.positions.size());
    for (int step = 0; step < 2 * kRounds; step++) {
        for (const Triangle& t : touching)
            for (int i = 0; i < 3; i++) sums[t[i]] += vec4(mesh.positions[t[(i + 1) % 3]], 1);
        for (const Triangle& t : touching)
            for (int i = 0; i < 3; i++) {
                const vec4 sum = std::exchange(sums[t[i]], vec4(0));
                vec3& position = mesh.positions[t[i]];
                if (isFree[t[i]] && sum.w > 0)
                    position = glm::mix(position, vec3(sum) / sum.w, step % 2 == 0 ? 0.6f : -0.615f);
            }
    }
}

}  // namespace fieldwalk
