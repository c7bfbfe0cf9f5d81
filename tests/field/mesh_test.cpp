#include "fieldwalk/field/mesh.hpp"

#include <algorithm>
#include <random>

#include "fieldwalk/io/scene_file.hpp"
#include "mesh/cube_cases.hpp"
#include "support/catch.hpp"
#include "support/mesh_measures.hpp"
#include "support/random_parts.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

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

FlatField solidOf(std::vector<Shape> shapes) { return FlatField({FlatSolid{std::move(shapes)}}); }

Field randomlyDressed(Dice& dice, std::size_t parts) {
    const Character character = makeCharacter(makeBody({}), {}, randomParts(dice, parts));
    Field field;
    poseCharacter(character, forwardKinematics(character.body.skeleton, dice.pose()), field);
    return field;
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

TEST_CASE("a flat field, whole or cut down to a ball, has the field's distances and coats") {
    Dice dice(GENERATE(1, 2, 3));
    const Field field = randomlyDressed(dice, 40);
    const FlatField flat(flatSolidsOf(field));
    std::size_t shapesLeft = 0;
    std::vector<CoatShare> shares;
    int wrongCoats = 0;
    for (int trial = 0; trial < 300; trial++) {
        const SurfacePoint point = flat.project(dice.oneOf(field.cones).a + dice.point(0.2f), 1e-6f);
        const vec3 p = point.position;
        const FlatField nearby = flat.within(p + dice.direction() * 0.0099f, 0.01f);
        shapesLeft += nearby.shapes().size();
        REQUIRE(nearby.distance(p) == Approx(distanceTo(field, p)).margin(2e-6));
        nearby.coatsAt(point, 0, shares);
        const int solid = flat.nearestSolid(p);
        wrongCoats += std::ranges::none_of(
            shares, [&](const CoatShare& share) { return share.shape->coat == coatAt(field, solid, p); });
    }
    CHECK(wrongCoats == 0);
    CHECK(shapesLeft < 300 * flat.shapes().size() / 5);
}

TEST_CASE("a meshed ball is wound outwards and has a ball's volume") {
    const Mesh mesh = meshSurface(solidOf({{.size = vec3(0.1f)}}), 0.004f);
    CHECK(isClosedManifold(mesh));
    CHECK(volumeOf(mesh) == Approx(4 * kPi / 3 * 1e-3).epsilon(0.003));
    CHECK(glm::dot(mesh.normals[0], glm::normalize(mesh.positions[0])) > 0.999f);
}

TEST_CASE("air that is shut in leaves no inner shell") {
    const Mesh mesh = meshSurface(solidOf({{}, {.op = ShapeOp::Carve, .size = vec3(0.7f)}}), 0.05f);
    CHECK(isClosedManifold(mesh));
    CHECK(volumeOf(mesh) == Approx(4 * kPi / 3).epsilon(0.005));
}

TEST_CASE("a box at any angle keeps its edges and corners, down to twelve triangles with flat normals") {
    Dice dice(GENERATE(range(0, 8)));
    const Shape box{
        .kind = ShapeKind::Box, .axes = glm::mat3_cast(dice.rotation()), .size = {0.3f, 0.5f, 0.4f}};
    const FlatField field = solidOf({box});
    Mesh mesh = meshSurface(field, 0.06f);
    CHECK(isClosedManifold(mesh));
    CHECK(volumeOf(mesh) == Approx(0.48).epsilon(0.001));
    simplify(mesh, {.triangles = 12});
    REQUIRE(mesh.triangles.size() == 12);
    CHECK(isClosedManifold(mesh));
    for (const vec3 corner : mesh.positions)
        CHECK(glm::distance(glm::abs(corner * box.axes), box.size) < 0.01f);
    CHECK(cornerNormalsOf(mesh, field).normals.size() == 24);
}

TEST_CASE("blades, carved walls and wires far thinner than a cell stay whole, and keep their size") {
    Dice dice(GENERATE(range(0, 4)));
    const mat3 axes = glm::mat3_cast(dice.rotation());
    const float thin = GENERATE(0.004f, 0.0002f), cell = 0.04f;
    std::vector<Shape> shapes;
    float area = 0;
    SECTION("a plate") {
        shapes = {{.kind = ShapeKind::Box, .axes = axes, .size = {0.3f, 1, thin}}};
        area = 2.4f + 10.4f * thin;
    }
    SECTION("a blade") {
        shapes = {{.axes = axes, .size = {0.3f, 1, 2 * thin}}};
        area = 0.6f * kPi;
    }
    SECTION("a bowl") {
        shapes = {{},
                  {.op = ShapeOp::Carve, .size = vec3(1 - 2 * thin)},
                  {.kind = ShapeKind::Box,
                   .op = ShapeOp::Clip,
                   .center = 2.0f * axes[1],
                   .axes = axes,
                   .size = vec3(2)}};
        area = 4 * kPi;
    }
    SECTION("a wire") { shapes = {{.kind = ShapeKind::Cone, .axes = axes, .size = {thin, 1, thin}}}; }
    CAPTURE(thin, shapes.front().kind, shapes.size());
    const FlatField field = solidOf(shapes);
    Mesh mesh = meshSurface(field, cell);
    REQUIRE(isClosedManifold(mesh));
    CHECK(mesh.positions.size() == mesh.triangles.size() / 2 + 2);  // one shell, and no hole through it
    CHECK(std::ranges::all_of(mesh.positions,
                              [&](vec3 p) { return std::abs(field.distance(p)) < 0.03f * cell; }));
    const auto reach = [&] {
        return glm::dot(axes[1],
                        std::ranges::max(mesh.positions, {}, [&](vec3 p) { return glm::dot(p, axes[1]); }));
    };
    CHECK(reach() == Approx(1).margin(cell / 2));
    simplify(mesh, {.triangles = 300});
    CHECK(reach() == Approx(1).margin(cell));
    if (area > 0) CHECK(surfaceAreaOf(mesh) == Approx(area).epsilon(0.05));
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

TEST_CASE("random parts give a closed mesh that lies on the field and leaves none of it out") {
    Dice dice(GENERATE(11, 12));
    const Field field = randomlyDressed(dice, 24);
    const FlatField flat(flatSolidsOf(field));
    const float cell = 0.008f;
    Mesh mesh = meshSurface(flat, cell);
    CHECK(isClosedManifold(mesh));
    CHECK(worstDistance(mesh, field, 37) < 0.6f * cell);
    for (const Part& part : field.parts) {
        const SurfacePoint point = flat.project(part.placed.place(dice.point(1.5f)), 1e-5f);
        if (flat.distance(point.position + point.normal * (2 * cell)) < cell)
            continue;  // in a gap or a cavity
        CHECK(std::ranges::any_of(mesh.positions,
                                  [&](vec3 p) { return glm::distance(p, point.position) < 1.5f * cell; }));
    }
    simplify(mesh, {.tolerance = 0.1f * cell});
    CHECK(isClosedManifold(mesh));
    simplify(mesh, {.triangles = 100});
    CHECK(mesh.triangles.size() <= 100);
}
