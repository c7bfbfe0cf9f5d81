// The GPU's marches against a slow and careful one on the CPU.
#include <algorithm>

#include "fieldwalk/io/scene_file.hpp"
#include "frame/frame_uniforms.hpp"
#include "pictures.hpp"
#include "sculpts/shape_bins.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"

namespace fieldwalk::test {
namespace {

struct Agreement {
    int covered = 0, wrong = 0;
};

/// Looks at every `stride`-th pixel. A ray that grazes the outline may go either way.
Agreement compareWithCpu(const Animation& animation, ivec2 size, int stride,
                         Compiling compiling = Compiling::Never) {
    const Frame frame = animation.frameAt(0.71);
    const DepthImage depth = renderer().depth(ShotMaker().shotsOf(animation, frame.phase, {}).back(),
                                              {.size = size, .compiling = compiling});
    const Bounds bounds = boundsOf(frame.field);
    const float floor = animation.scene().view.mode == ViewMode::Link ? -1e9f : 0;
    Agreement result;
    for (int i = 0; i < size.x * size.y; i += stride) {
        const vec3 eye = frame.camera.eye, ray = rayThrough(frame.camera, {i % size.x, i / size.x}, size);
        const float truth = traced(frame.field, bounds, floor, eye, ray), drawn = depth.pixels[i];
        result.covered += truth > 0;
        result.wrong += std::abs(drawn - truth) > 0.002f * animation.actor().body().height;
    }
    return result;
}

/// Of the first sculpt that has a form of its own.
struct FirstQuad {
    explicit FirstQuad(const Animation& animation) : shot(ShotMaker().shotsOf(animation, 0, {}).back()) {
        const PictureOptions options;
        SculptList sculpts;
        sculpts.update(shot);
        FrameUniforms uniforms;
        packUniforms({shot, options, {ivec2(0), options.size}, 0.5f}, sculpts, uniforms);
        lens = uniforms.block.lens;
        entry = *std::ranges::find_if(sculpts.entries(), &SculptEntry::isShaped);
        quad = quadOf(shot.field, entry, 0, 0, ViewSpace(shot.camera), lens);
    }

    Shot shot;
    gpu::Lens lens{};
    SculptEntry entry{};
    SculptQuad quad{};
};

}  // namespace

TEST_CASE("the drawn surface is the field's, for every preset") {
    for (const std::string& name : presetNames()) {
        const Agreement result = compareWithCpu(Animation(presetScene(name)), {360, 360}, 23);
        CAPTURE(name, result.covered);
        CHECK(result.covered > 200);
        CHECK(result.wrong <= result.covered / 100);
    }
}

TEST_CASE("the drawn surface is the field's, from any view and at any blend") {
    const char* changes = GENERATE(
        "camera.zoom=3", "camera.zoom=0.6", "camera.pitch=89", "camera.pitch=-40 camera.yaw=170",
        "camera.zoom=8 camera.pan_y=0.15 camera.yaw=-80", "blend.ratio=0", "blend.ratio=1.5 camera.yaw=0",
        "chain.ball=on camera.yaw=-130", "view.mode=link", "view.marcher=plain");
    const Agreement result = compareWithCpu(Animation(sceneWith(changes)), {300, 300}, 29);
    CAPTURE(changes, result.covered);
    CHECK(result.covered > 100);
    CHECK(result.wrong <= 1 + result.covered / 100);
}

TEST_CASE("solids of many shapes are drawn whole, though each pixel looks at few") {
    const unsigned seed = GENERATE(range(1u, 7u));
    Dice dice(seed);
    Scene scene = sceneWith("chain.links=0 camera.zoom=3 camera.pan_y=0.2");
    scene.camera.yaw = dice.real(-180, 180), scene.camera.pitch = dice.real(-10, 50);
    for (const char* host : {"head", "chest", "upper_arm_r"}) {
        auto& part = scene.parts.emplace_back();
        part = {.name = std::string("on ") + host,
                .on = host,
                .merge = seed % 3 == 1,
                .blend = seed % 3 == 2 ? 0.1f : 0};
        for (int i = 0; i < 60; i++) {
            ShapeDesign shape = randomShape(dice, i == 0);
            shape.at = 1.05f * glm::normalize(shape.at);
            shape.size = glm::max(0.25f * shape.size, 0.05f), shape.round *= 0.1f, shape.blend *= 0.3f;
            if (shape.op != ShapeOp::Clip) part.shapes.push_back(shape);
        }
        part.shapes.push_back({.op = ShapeOp::Clip, .at = {0, -0.8f, 0}, .size = vec3(1.7f)});
    }
    const Animation animation(scene);
    const Agreement result = compareWithCpu(animation, {360, 360}, 97);
    CAPTURE(seed, result.covered);
    CHECK(result.covered > 400);
    CHECK(result.wrong <= result.covered / 100);

    FirstQuad first(animation);
    SculptQuad& quad = first.quad;
    const float all = quad.shapesInPixel;
    ShapeBins().add(first.shot.field, first.entry.solid, first.entry.parent, ViewSpace(first.shot.camera),
                    first.lens, quad);
    CHECK(quad.shapesInPixel < all / 2);
}

TEST_CASE("a part whose shapes lie far apart is drawn whole, in a small quad for each") {
    const int shapes = GENERATE(5, 20);
    Dice dice(shapes);
    Scene scene = sceneWith("chain.links=0 camera.zoom=3 camera.pan_y=0.36");
    scene.parts = strewnParts(dice, 1, shapes, 0.06f, false);
    scene.parts[0].blend = GENERATE(0.0f, 0.05f);
    const Animation animation(scene);
    const Agreement result = compareWithCpu(animation, {240, 240}, 5);
    CAPTURE(shapes, result.covered);
    CHECK(result.wrong <= result.covered / 1000);

    FirstQuad first(animation);
    SculptQuad& quad = first.quad;
    const float whole = quad.pixels;
    std::vector<gpu::Sculpt> pieces;
    cutQuad(first.shot.field, first.entry, ViewSpace(first.shot.camera), first.lens, quad, pieces);
    CHECK(pieces.size() > 1);
    CHECK(quad.pixels < 0.6f * whole);
}

TEST_CASE("the drawn surface is the field's, for random parts, by the general shader and by their own") {
    const unsigned seed = GENERATE(range(1u, 13u));
    Dice dice(seed);
    Scene scene = sceneWith("chain.links=0 camera.zoom=1.3");
    scene.parts = randomParts(dice, seed > 2 ? 10 : 4);
    scene.camera.yaw = dice.real(-180, 180), scene.camera.pitch = dice.real(-10, 60);
    const Agreement result =
        compareWithCpu(Animation(scene), {360, 360}, 61, seed > 2 ? Compiling::Never : Compiling::AtOnce);
    CAPTURE(seed, result.covered);
    CHECK(result.covered > 100);
    CHECK(result.wrong <= 1 + result.covered / 100);
}

TEST_CASE("the plain marcher draws the same picture") {
    CHECK(psnr(pictureOf("chain.links=24"), pictureOf("chain.links=24 view.marcher=plain")) > 40);
}

TEST_CASE("from inside the body, the rest of the figure is still drawn") {
    Scene scene = sceneWith("camera.zoom=8 camera.pitch=89 chain.links=0");
    const Frame before = Animation(scene).frameAt(0);
    scene.camera.panY += (before.joints.carry(kHead, makeBody(scene.figure).skull).y - before.camera.eye.y) /
                         scene.figure.height;
    const Animation animation(scene);
    const Frame frame = animation.frameAt(0);
    REQUIRE(distanceTo(frame.field, frame.camera.eye) < 0);
    const DepthImage depth = renderer().depth(animation, 0, {64, 64});
    CHECK(std::ranges::count_if(depth.pixels, [](float distance) { return distance > 0.05f; }) > 2000);
}

TEST_CASE("a picture drawn in tiles has no seam") {
    const Animation animation(sceneWith("camera.zoom=2"));
    const Image tiled = renderer().picture(animation, kPhase, {.size = {2100, 600}});
    const Image whole = renderer().picture(animation, kPhase, {.size = {2000, 600}});
    int worst = 0;
    for (int y = 0; y < 600; y++)
        for (int x = 995; x < 1005; x++)
            worst = std::max(worst, std::abs(brightness(tiled.at(x + 50, y)) - brightness(whole.at(x, y))));
    CHECK(worst <= 6);
}

TEST_CASE("nor has the occlusion of parts, which looks across the tiles' border") {
    const Animation animation(sceneWith("camera.zoom=2 light.strength=0", presetScene("knight")));
    const Image tiled = renderer().picture(animation, kPhase, {.size = {2100, 600}});
    const Image whole = renderer().picture(animation, kPhase, {.size = {2000, 600}});
    int unlike = 0;
    for (int y = 0; y < 600; y++)
        for (int x = 970; x < 1030; x++)
            unlike += std::abs(brightness(tiled.at(x + 50, y)) - brightness(whole.at(x, y))) > 3;
    // Rounding moves a few pixels on the edge of the blade.
    CHECK(unlike < 20);
}

TEST_CASE("the default view frames the figure at 70% of the height or more, and whole") {
    for (const std::string& name : presetNames()) {
        const DepthImage depth =
            renderer().depth(Animation(sceneWith("chain.links=0", presetScene(name))), 0.03, {200, 200});
        const auto isHit = [](float distance) { return distance > 0; };
        const auto top = (std::ranges::find_if(depth.pixels, isHit) - depth.pixels.begin()) / 200;
        const auto bottom =
            (std::find_if(depth.pixels.rbegin(), depth.pixels.rend(), isHit) - depth.pixels.rbegin()) / 200;
        CAPTURE(name);
        CHECK(std::min(top, bottom) > 4);
        CHECK(200 - top - bottom >= 140);
    }
}

}  // namespace fieldwalk::test
