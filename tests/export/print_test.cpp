#include <cstring>
#include <map>
#include <sstream>

#include "exporting.hpp"
#include "support/mesh_measures.hpp"
#include "support/random_parts.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

/// An STL as a slicer would take it: corners in one place are one vertex. In millimetres, with Y up again.
struct Stl {
    Stl(const Animation& animation, const ExportRequest& request) {
        const ScratchFolder folder;
        summary = exportTo(folder / "pose.STL", animation, request).summary;
        const std::string bytes = contentsOf(folder / "pose.STL");
        std::uint32_t count = 0;
        std::memcpy(&count, &bytes[80], sizeof count);
        REQUIRE(bytes.size() == 84 + 50 * std::size_t(count));
        std::map<std::array<float, 3>, std::uint32_t> numbers;
        for (std::size_t at = 84; at < bytes.size(); at += 50) {
            std::array<std::array<float, 3>, 4> facet{};
            std::memcpy(facet.data(), &bytes[at], sizeof facet);
            Triangle& triangle = mesh.triangles.emplace_back();
            for (int i = 0; i < 3; i++) {
                const std::array<float, 3>& p = facet[i + 1];
                const auto [entry, isNew] = numbers.try_emplace(p);
                if (isNew) entry->second = mesh.addVertex({p[0], p[2], -p[1]}, kUp);
                triangle[i] = entry->second;
            }
        }
    }

    bool isOneClosedShell() const {
        return isClosedManifold(mesh) && std::ranges::max(shellLeaders(mesh)) == 0;
    }

    /// Where a line along Z crosses the surface, from the back.
    std::vector<float> crossingsAt(vec2 place) const {
        std::vector<float> crossings;
        for (const Triangle& t : mesh.triangles) {
            const auto fromLine = [&](int i) { return vec2(mesh.positions[t[i]]) - place; };
            vec3 weights;
            for (int i = 0; i < 3; i++)
                weights[i] = glm::determinant(glm::mat2(fromLine((i + 1) % 3), fromLine((i + 2) % 3)));
            weights /= weights.x + weights.y + weights.z;
            if (glm::all(glm::greaterThanEqual(weights, vec3(0))))
                crossings.push_back(glm::dot(
                    weights, vec3(mesh.positions[t.x].z, mesh.positions[t.y].z, mesh.positions[t.z].z)));
        }
        std::ranges::sort(crossings);
        return crossings;
    }

    Mesh mesh;
    std::string summary;
};

}  // namespace

TEST_CASE("an STL is in millimetres with Z up, and an OBJ of the same pose in metres with Y up") {
    const Frame frame = defaultWalk().frameAt(0.4);
    const Bounds field = boundsOf(frame.field);
    const Stl stl(defaultWalk(), {.phase = 0.4});
    const Bounds printed = stl.mesh.bounds();
    CHECK(stl.isOneClosedShell());
    CHECK(glm::distance(printed.low / 1000.0f, field.low) < 0.02f);
    CHECK(glm::distance(printed.high / 1000.0f, field.high) < 0.02f);

    // The face is cut in, and nothing else leaves the field.
    int engraved = 0, astray = 0;
    for (const vec3 p : stl.mesh.positions) {
        const float distance = distanceTo(frame.field.cones[4], p / 1000.0f);
        const bool onHead = p.y / 1000 > frame.joints.position[kHead].y + 0.03f;
        engraved += onHead && distance < -0.003f;
        astray += onHead && distance > 0.002f;
    }
    CHECK(frame.field.cones[4].name == "head");
    CHECK(engraved > 200);
    CHECK(astray == 0);

    const ScratchFolder folder;
    exportTo(folder / "pose.obj", defaultWalk(), {.phase = 0.4});
    std::istringstream obj(contentsOf(folder / "pose.obj"));
    Bounds modelled;
    for (std::string line; std::getline(obj, line);) {
        vec3 p;
        if (line.starts_with("v ") && std::sscanf(line.c_str(), "v %f %f %f", &p.x, &p.y, &p.z) == 3)
            modelled.include(p * 1000.0f, 0);
    }
    CHECK(glm::distance(modelled.low, printed.low) + glm::distance(modelled.high, printed.high) < 3);
}

TEST_CASE("a print has the height asked for, and is thickened and joined up where it must be") {
    const double height = GENERATE(30.0, 100.0, 250.0);
    Scene scene;
    scene.chain.links = 0;
    const ShapeDesign sheet{.kind = ShapeKind::Box, .at = {0, 0, 2}, .size = {0.8f, 0.8f, 0.002f}};
    scene.parts = {{.name = "sign", .on = "ribs", .shapes = {sheet}}};
    const Animation animation(scene);
    const Stl stl(animation, {.heightMm = height});
    CAPTURE(height);
    CHECK(stl.isOneClosedShell());
    const Bounds printed = stl.mesh.bounds();
    CHECK(printed.low.y == 0);
    CHECK(printed.high.y == Approx(height));
    CHECK_THAT(stl.summary, containsText("thickened to 0.8 mm: ") && containsText("strut: sign"));

    const Field field = animation.frameAt(0).field;
    const float scale = float(height) / FlatField(flatSolidsOf(field)).bounds().high.y;
    for (const vec2 local : {vec2(0.5f, 0.4f), vec2(-0.45f, 0.5f), vec2(0.52f, -0.47f)}) {
        const std::vector<float> crossings =
            stl.crossingsAt(field.parts[0].placed.place(vec3(local, 2)) * scale);
        REQUIRE(crossings.size() >= 2);
        CHECK(crossings.back() - crossings.end()[-2] == Approx(0.87).margin(0.08));
    }
}

TEST_CASE("a figure in flight, its chain and ball and any parts are one shell with a flat base") {
    Dice dice(GENERATE(3, 4));
    Scene scene;
    scene.moves.playing = "run";
    scene.chain.ball = true;
    scene.parts = randomParts(dice, 12);
    const Stl stl(Animation(scene), {.phase = 0.42, .heightMm = 60, .base = true});
    CHECK(stl.isOneClosedShell());
    CHECK(stl.mesh.bounds().high.y > 61.5f);
    double onBed = 0;
    for (const Triangle& t : stl.mesh.triangles)
        if (stl.mesh.centerOf(t).y < 0.02f) onBed -= stl.mesh.crossOf(t).y / 2;
    CHECK(onBed > 200);
}

TEST_CASE("a height that cannot be printed is refused") {
    const ScratchFolder folder;
    for (const double height : {0.0, -5.0, 1e9, std::nan("")})
        CHECK_THROWS_WITH(exportTo(folder / "a.stl", defaultWalk(), {.heightMm = height}),
                          containsText("height-mm"));
}
