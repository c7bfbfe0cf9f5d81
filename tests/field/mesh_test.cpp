#include "fieldwalk/field/mesh.hpp"

#include <algorithm>
#include <random>

#include "cube_cases.hpp"
#include "fieldwalk/field/skin.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;

namespace {

/// Every edge is run along exactly once each way.
bool isClosedManifold(const Mesh& mesh) {
    std::vector<std::uint64_t> forth, back;
    for (const Triangle& triangle : mesh.triangles)
        for (int i = 0; i < 3; i++) {
            const std::uint64_t from = triangle[i], to = triangle[(i + 1) % 3];
            forth.push_back(from << 32 | to);
            back.push_back(to << 32 | from);
        }
    std::ranges::sort(forth);
    std::ranges::sort(back);
    return !forth.empty() && forth == back && std::ranges::adjacent_find(forth) == forth.end();
}

double volumeOf(const Mesh& mesh) {
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles) {
        const auto corner = [&](int i) { return mesh.positions[triangle[i]] - mesh.positions[0]; };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

/// Over the middles of every `stride`th triangle and of one of its edges.
float worstDistance(const Mesh& mesh, const Field& field, std::size_t stride = 1) {
    float worst = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += stride) {
        const auto corner = [&](int c) { return mesh.positions[mesh.triangles[i][c]]; };
        for (const vec3 p : {(corner(0) + corner(1) + corner(2)) / 3.0f, (corner(0) + corner(1)) / 2.0f})
            worst = std::max(worst, std::abs(distanceTo(field, p)));
    }
    return worst;
}

std::vector<Cone> boundFigure(const Scene& scene) {
    const Body body = makeBody(scene.figure);
    std::vector<Cone> cones;
    hangFigure(body, scene.blend, forwardKinematics(body.skeleton, bindPose(body, scene.blend)), cones);
    return cones;
}

}  // namespace

TEST_CASE("the cube cases join into a closed manifold on random grids") {
    constexpr int kSide = 24;
    std::mt19937 random(7);
    const auto indexOf = [](glm::ivec3 at) { return std::uint32_t((at.z * kSide + at.y) * kSide + at.x); };
    const auto pointOf = [](int i) { return glm::ivec3(i % kSide, i / kSide % kSide, i / kSide / kSide); };
    std::vector<int> inside(std::size_t(kSide) * kSide * kSide);
    for (int i = 0; i < std::ssize(inside); i++) {
        const glm::ivec3 at = pointOf(i);
        inside[i] =
            std::min({at.x, at.y, at.z}) > 0 && std::max({at.x, at.y, at.z}) < kSide - 1 && random() % 2 == 0;
    }
    Mesh mesh;
    for (int i = 0; i < std::ssize(inside); i++) {
        const glm::ivec3 cube = pointOf(i);
        if (std::max({cube.x, cube.y, cube.z}) == kSide - 1) continue;
        int corners = 0;
        for (int c = 0; c < kCubeCorners; c++) corners |= inside[indexOf(cube + cornerOffset(c))] << c;
        const auto vertex = [&](CubeEdge edge) {
            return 3 * indexOf(cube + cornerOffset(edge.corner)) + edge.axis;
        };
        for (const auto& edges : cubeCases()[corners])
            mesh.triangles.emplace_back(vertex(edges[0]), vertex(edges[1]), vertex(edges[2]));
    }
    CHECK(isClosedManifold(mesh));
}

TEST_CASE("a meshed ball is wound outwards and has a ball's volume") {
    const vec3 center = GENERATE(vec3(0), vec3(400, 1, -300));
    const Cone ball{.a = center, .b = center, .ra = 0.1f, .rb = 0.1f};
    const Mesh mesh = meshCones({&ball, 1}, 0.004f);
    CHECK(isClosedManifold(mesh));
    CHECK(volumeOf(mesh) == Approx(4 * kPi / 3 * 1e-3).epsilon(0.003));
    CHECK(std::ranges::none_of(mesh.triangles, [&](Triangle t) {
        const auto& p = mesh.positions;
        return p[t.x] == p[t.y] || p[t.y] == p[t.z] || p[t.z] == p[t.x];
    }));
    CHECK(glm::dot(mesh.normals[0], glm::normalize(mesh.positions[0] - center)) > 0.999f);
}

TEST_CASE("air that is shut in leaves no inner shell") {
    std::vector<Cone> balls;
    for (const float side : {-1.0f, 1.0f})
        for (const vec3 axis : {kLeft, kUp, kForward})
            balls.push_back({.a = axis * side, .b = axis * side, .ra = 0.9f, .rb = 0.9f});
    const Mesh mesh = meshCones(balls, 0.05f);
    CHECK(isClosedManifold(mesh));
    CHECK(std::ranges::none_of(mesh.positions, [](vec3 p) { return glm::length(p) < 0.5f; }));
}

TEST_CASE("a meshed link is closed and has the volume of its wire") {
    const Link link{{1, 2, 3}, kForward, kLeft, GENERATE(0.0f, 0.3f), 0.2f, 0.07f};
    const Mesh mesh = meshLink(link, linkDetailFor(link, 1e-4f));
    CHECK(isClosedManifold(mesh));
    CHECK(volumeOf(mesh) ==
          Approx(kPi * link.r2 * link.r2 * (2 * kPi * link.r1 + 4 * link.le)).epsilon(0.004));
    CHECK(worstDistance(mesh, {.links = {link}}) < 2e-4f);
}

TEST_CASE("a pose's shells are closed and within 0.2% of height of the field") {
    Scene scene = presetScene(GENERATE("four-head", "adult"));
    scene.blend.ratio = scene.figure.heads > 5 ? 0 : scene.blend.ratio;  // 0 makes the sharpest creases
    const Field field = Animation(scene).frameAt(0.3).field;
    const float tolerance = 0.002f * scene.figure.height;
    const std::vector<Shell> shells = meshField(field, scene.figure.height);
    REQUIRE(shells.size() == 1 + field.links.size());
    CHECK(worstDistance(shells[0].mesh, {.cones = field.cones}, 5) < tolerance);
    for (std::size_t i = 0; i < field.links.size(); i++)
        CHECK(worstDistance(shells[i + 1].mesh, {.links = {field.links[i]}}) < tolerance);
    for (const Shell& shell : shells) {
        CHECK(isClosedManifold(shell.mesh));
        CHECK(volumeOf(shell.mesh) > 0);
    }
}

TEST_CASE("in the bind pose a hand or foot is moved by its own limb alone") {
    for (const std::string& preset : presetNames()) {
        CAPTURE(preset);
        const Scene scene = presetScene(preset);
        const std::vector<Cone> cones = boundFigure(scene);
        int strays = 0, badSums = 0;
        for (const vec3 p : meshCones(cones, scene.figure.height / 60).positions) {
            const Influence influence = influenceAt(cones, p, scene.figure.height);
            badSums += std::abs(glm::dot(influence.weights, vec4(1)) - 1) > 1e-6f;
            for (const Limb& limb : kLimbs)
                for (int slot = 1; slot < 4 && influence.joints[0] == limb.end; slot++)
                    strays += influence.weights[slot] > 0 && influence.joints[slot] != limb.hinge;
        }
        CHECK(strays == 0);
        CHECK(badSums == 0);
    }
}

TEST_CASE("cutting along the regions keeps the mesh closed, and colours change only across thin strips") {
    const std::vector<Cone> cones = boundFigure({});
    Mesh mesh = meshCones(cones, 0.02f);
    const double volume = volumeOf(mesh);
    const std::vector<Swatch> regions = cutAlongRegions(mesh, cones, 0.001f);
    REQUIRE(regions.size() == mesh.positions.size());
    CHECK(isClosedManifold(mesh));
    CHECK(volumeOf(mesh) == Approx(volume));
    int mixed = 0, wide = 0;
    for (const Triangle& t : mesh.triangles) {
        if (regions[t.x] == regions[t.y] || regions[t.y] != regions[t.z]) continue;
        mixed++;
        const auto& p = mesh.positions;
        wide += std::min(glm::distance(p[t.x], p[t.y]), glm::distance(p[t.x], p[t.z])) > 0.0011f;
    }
    CHECK(mixed > 100);
    CHECK(wide < mixed / 20);  // where three regions meet
}
