#include "fieldwalk/scene/scene_text.hpp"
#include "frame/cover.hpp"
#include "pictures.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"

namespace fieldwalk::test {
namespace {

constexpr ivec2 kStageSize{240, 136};

Image stagePicture(const Animation& animation, double phase) {
    return renderer().picture(animation, phase, {.size = kStageSize});
}

/// A ball in place of the figure's head, seen from close by.
Scene ballOn(const std::string& stage, Material material) {
    Scene scene = sceneFromToml(R"(
chain.links = 0
motion.move = "stand"
camera = { zoom = 4, pan_y = 0.42, pitch = 0 }
[[part]]
name = "ball"
on = "head"
along = 0
shape = [{ kind = "ellipsoid", size = [1.4, 1.4, 1.4], color = "#dddddd" }]
)",
                                "test");
    scene.stage.name = stage;
    scene.parts[0].shapes[0].material = material;
    return scene;
}

vec3 mirroredBy(const std::string& stage, int row) {
    return stagePicture(Animation(ballOn(stage, Material::Metal)), 0).at(kStageSize.x / 2 - 12, row);
}

}  // namespace

TEST_CASE("a stage's picture moves on with each stride, and closes on itself") {
    const std::string name = GENERATE("meadow", "dungeon", "street");
    CAPTURE(name);
    const Animation walk(sceneWith("chain.links=0 stage.name=" + name));
    const Image first = stagePicture(walk, 0);
    CHECK(psnr(first, stagePicture(walk, 1)) < 32);
    CHECK(psnr(first, stagePicture(walk, walk.circuit().plays - 1e-6)) > 45);
}

TEST_CASE("metal mirrors the stage's sky and ground") {
    const vec3 sky = mirroredBy("meadow", 35), grass = mirroredBy("meadow", 105);
    CHECK(sky.b > sky.r + 15);
    CHECK(grass.g > grass.b + 15);
    const vec3 flagstones = mirroredBy("dungeon", 105);
    CHECK(flagstones.r > flagstones.g);
    const vec3 violet = mirroredBy("street", 35);
    CHECK(violet.g < std::min(violet.r, violet.b) - 10);
}

TEST_CASE("lamplight leaves no bands on a smooth surface") {
    constexpr int kSide = 600;
    const std::string name = GENERATE("dungeon", "street");
    Scene scene = ballOn(name, Material::Matte);
    scene.moves.playing = "walk";
    const Animation walk(scene);
    int sharpest = 0;
    for (const double phase : {0.4, 1.4, 2.4, 3.4}) {
        const Image image = renderer().picture(walk, phase, {.size = ivec2(kSide)});
        for (int y = 200; y < 400; y += 10)
            for (int x = 200; x < 400; x++)
                sharpest = std::max(sharpest, std::abs(image.at(x + 1, y).r - image.at(x, y).r));
    }
    CAPTURE(name);
    CHECK(sharpest <= 2);
}

TEST_CASE("a cover holds what was added, and no pixel twice") {
    constexpr ivec2 kSize{300, 200};
    Dice dice(GENERATE(range(1u, 20u)));
    const auto whole = [&dice](int low, int high) { return int(dice.between(low, high + 1)); };
    Cover cover(kSize);
    Raster<int> wanted(kSize), covered(kSize);
    const auto count = [](Tile tile, Raster<int>& times) {
        const ivec2 end = glm::min(tile.origin + tile.size, times.size);
        for (int y = tile.origin.y; y < end.y; y++)
            for (int x = tile.origin.x; x < end.x; x++) times.at(x, y)++;
    };
    for (int left = whole(1, 80); left > 0; left--) {
        const Tile area{{whole(0, 299), whole(0, 199)}, {whole(1, 30), whole(1, 90)}};
        cover.add(area);
        count(area, wanted);
    }
    std::vector<Tile> rectangles;
    cover.listRectangles(rectangles);
    for (const Tile tile : rectangles) count(tile, covered);
    CHECK(std::ranges::equal(wanted.pixels, covered.pixels,
                             [](int added, int times) { return times == 1 || added + times == 0; }));
}

}  // namespace fieldwalk::test
