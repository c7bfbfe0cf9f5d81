// Parts in the picture: their paint, materials and shadows, and the shaders that are written for them.
#include <algorithm>

#include <glad/gl.h>

#include "fieldwalk/picture/studio_look.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "pictures.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {
namespace {

const Tint kGreen{.srgb = {0.1f, 0.8f, 0.2f}};

/// A figure standing still, with these shapes on its head.
Scene wearing(std::vector<ShapeDesign> shapes, std::string_view changes = "") {
    Scene scene = sceneWith(changes, sceneWith("chain.links=0 gait.speed=0"));
    scene.parts = {{.name = "worn", .on = "head", .along = 0, .shapes = std::move(shapes)}};
    return scene;
}

/// A point of the first part's own space.
vec3 onPart(const Animation& animation, vec3 local) {
    return animation.frameAt(0).field.parts[0].placed.place(local);
}

/// The same view, with the parts taken off.
Image undressed(const Animation& animation, const PictureOptions& options) {
    ShotMaker maker;
    const std::span<Shot> shots = maker.shotsOf(animation, 0, options);
    shots[0].field.parts.clear();
    return renderer().picture(shots, options);
}

}  // namespace

TEST_CASE("a solid's own shader draws what the general one does, and only its shapes call for another") {
    SceneRenderer& drawer = renderer();
    Scene scene = wearing({{.size = vec3(1.17f), .color = kGreen},
                           {.kind = ShapeKind::Box,
                            .op = ShapeOp::Carve,
                            .at = {0, -0.5f, 1},
                            .size = vec3(0.8f),
                            .blend = 0.1f},
                           {.kind = ShapeKind::Link,
                            .turn = {70, 0, 0},
                            .size = {1.2f, 0, 0.1f},
                            .material = Material::Metal}});
    const auto draw = [&](Compiling compiling) {
        return drawer.picture(Animation(scene), 0, {.size = kMedium, .compiling = compiling});
    };
    const int before = drawer.solidsCompiled();
    const Image general = draw(Compiling::Never);
    for (int frame = 0; frame < 6; frame++) draw(Compiling::Never);
    CHECK(drawer.solidsCompiled() == before);
    CHECK(psnr(general, draw(Compiling::AtOnce)) > 55);
    CHECK(drawer.solidsCompiled() == before + 1);

    scene.parts[0].shapes[0].color->srgb.r = 1;
    scene.figure.heads = 6;
    CHECK(psnr(general, draw(Compiling::AtOnce)) < 40);
    CHECK(drawer.solidsCompiled() == before + 1);
}

TEST_CASE("a rehearsal compiles only what it is allowed, and leaves the picture alone") {
    renderer();
    SceneRenderer drawer;
    const PictureOptions options{.size = kMedium, .compiling = Compiling::Never};
    const auto pixels = [&drawer] {
        Image image(kMedium);
        glBindFramebuffer(GL_FRAMEBUFFER, drawer.framebuffer());
        glReadPixels(0, 0, kMedium.x, kMedium.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        return image.pixels;
    };
    drawer.draw(Animation(sceneWith("chain.links=0")), 0, options);
    const auto before = pixels();

    ShotMaker maker;
    const std::span<Shot> shots = maker.shotsOf(Animation(wearing({{.size = vec3(1.7f)}})), 0, options);
    const ShaderIds needed = drawer.rehearse(shots, options, {}, 9).needed;
    REQUIRE(needed.size() > 2);
    CHECK(drawer.rehearse(shots, options, needed, 2).needed.size() == needed.size() - 2);
    CHECK(drawer.rehearse(shots, options, needed, 99).needed.empty());
    CHECK((pixels() == before));

    // A sculpt's own shader is asked for once it pays.
    ShaderIds faster;
    for (int frame = 0; frame < 5000 && faster.empty(); frame++) {
        drawer.draw(shots, options);
        faster = drawer.rehearse(shots, options, {}, 0).faster;
    }
    REQUIRE(faster.size() == 1);
    CHECK(drawer.rehearse(shots, options, faster, 1).faster.empty());
    CHECK(drawer.solidsCompiled() == 1);
}

TEST_CASE("paint has a border one pixel wide") {
    const Animation animation(
        wearing({{.size = vec3(1.3f), .color = Tint{.srgb = vec3(0.1f)}, .material = Material::Matte},
                 {.kind = ShapeKind::Box,
                  .op = ShapeOp::Paint,
                  .at = {2, 0, 0},
                  .turn = {0, 0, 10},
                  .size = vec3(2),
                  .color = Tint{},
                  .material = Material::Matte}},
                "camera.yaw=0"));
    const Image image = renderer().picture(animation, 0, {.size = kMedium});
    const ivec2 middle = pixelOf(animation.frameAt(0).camera, onPart(animation, {0, 0, 1.3f}), kMedium);
    int between = 0;
    for (int y = middle.y - 15; y < middle.y + 15; y++) {
        const int dark = brightness(image.at(middle.x - 10, y)),
                  light = brightness(image.at(middle.x + 10, y));
        REQUIRE(light > dark + 100);
        for (int x = middle.x - 10; x < middle.x + 10; x++)
            between += brightness(image.at(x, y)) > dark + 15 && brightness(image.at(x, y)) < light - 15;
    }
    CHECK(between > 15);
    CHECK(between < 45);
}

TEST_CASE("the four materials differ as their names say") {
    const auto lightsOf = [](Material material, const char* changes = "") {
        const Animation animation(wearing(
            {{.size = vec3(1.4f), .color = Tint{.srgb = vec3(0.6f)}, .material = material}}, changes));
        const Image image = renderer().picture(animation, 0, {.size = kSmall * 2});
        const Camera camera = animation.frameAt(0).camera;
        const float radius = 1.1f * animation.actor().body().skullRadius;
        ivec2 range(255, 0);
        for (int i = 0; i < 400; i++) {
            const vec3 offset =
                vec3(std::cos(2.4f * float(i)), std::sin(2.4f * float(i)), 0) * std::sqrt(float(i) / 400);
            const int light =
                brightnessAt(image, camera, onPart(animation, vec3(0)) + camera.axes() * offset * radius);
            range = {std::min(range.x, light), std::max(range.y, light)};
        }
        return range;
    };
    const ivec2 vinyl = lightsOf(Material::Vinyl), matte = lightsOf(Material::Matte),
                metal = lightsOf(Material::Metal);
    CHECK(vinyl.y > matte.y + 20);
    CHECK(metal.y - metal.x > matte.y - matte.x + 30);
    CHECK(lightsOf(Material::Glow, "light.strength=0 light.ambient=0.1").x > 150);
}

TEST_CASE("a part shadows the floor and the body, and the body shadows a part") {
    const char* view = "light.yaw=0 light.pitch=45 light.softness=0.1 camera.yaw=0 ";
    SECTION("the floor, through a ring and beside it") {
        const Animation animation(wearing(
            {{.kind = ShapeKind::Link, .at = {4, 0, 0}, .turn = {-45, 0, 0}, .size = {1.5f, 0, 0.4f}}},
            std::string(view) + "camera.pitch=80 camera.zoom=0.5"));
        const Image image = renderer().picture(animation, 0, {.size = kMedium}),
                    bare = undressed(animation, {.size = kMedium});
        const vec3 toLight = studioOf(animation.scene()).toLight;
        const auto darkening = [&](vec3 local) {
            const vec3 caster = onPart(animation, local), shadow = caster - toLight * caster.y / toLight.y;
            const Camera camera = animation.frameAt(0).camera;
            return double(brightnessAt(image, camera, shadow)) / brightnessAt(bare, camera, shadow);
        };
        CHECK(darkening({5.5f, 0, 0}) ==
              Approx(std::sqrt(groundColorsOf(animation.scene()).shade.g)).margin(0.06));
        CHECK(darkening({4, 0, 0}) > 0.97);
    }
    SECTION("the face, under a brim") {
        const Animation animation(
            wearing({{.kind = ShapeKind::Cylinder, .at = {0, 0.7f, 0}, .size = {2.2f, 0.04f, 2.2f}}}, view));
        const Camera camera = animation.frameAt(0).camera;
        const vec3 nose = onPart(animation, {0, 0, 1});
        CHECK(brightnessAt(renderer().picture(animation, 0, {.size = kMedium}), camera, nose) <
              brightnessAt(undressed(animation, {.size = kMedium}), camera, nose) - 25);
    }
    SECTION("a board behind the head") {
        const Animation animation(
            wearing({{.kind = ShapeKind::Box, .at = {0, 0, -2}, .size = {5, 4, 0.1f}, .color = Tint{}}},
                    "light.yaw=45 light.pitch=15 light.softness=0.1 camera.yaw=0"));
        const Image image = renderer().picture(animation, 0, {.size = kMedium});
        const Camera camera = animation.frameAt(0).camera;
        CHECK(brightnessAt(image, camera, onPart(animation, {-1.9f, -0.7f, -1.9f})) <
              brightnessAt(image, camera, onPart(animation, {-1.9f, 2.5f, -1.9f})) - 25);
    }
}

TEST_CASE("a part darkens the skin beside it, with no key light") {
    const Animation animation(wearing({{.at = {0, 0, 1.2f}, .size = vec3(0.35f)}},
                                      "light.strength=0 camera.yaw=0 shading.face=off"));
    const Image image = renderer().picture(animation, 0, {.size = kMedium}),
                bare = undressed(animation, {.size = kMedium});
    const Camera camera = animation.frameAt(0).camera;
    const auto darkening = [&](vec3 local) {
        return brightnessAt(bare, camera, onPart(animation, local)) -
               brightnessAt(image, camera, onPart(animation, local));
    };
    CHECK(darkening({0.4f, 0, 0.91f}) > 5);
    CHECK(std::abs(darkening({0.85f, 0, 0.52f})) <= 2);
}

TEST_CASE("a part darkens the floor beside it, with no key light") {
    Scene scene =
        wearing({{.at = {5, 1, 0}, .size = vec3(2)}}, "light.strength=0 camera.yaw=0 camera.pitch=30");
    scene.parts[0].on = "shin_l", scene.parts[0].along = 1;
    const Animation animation(scene);
    const Camera camera = animation.frameAt(0).camera;
    const vec3 beside = onPart(animation, {7, 0, 1}) * vec3(1, 0, 1);
    CHECK(brightnessAt(renderer().picture(animation, 0, {.size = kMedium}), camera, beside) <
          brightnessAt(undressed(animation, {.size = kMedium}), camera, beside) - 4);
}

TEST_CASE("every view and look shows a part") {
    for (const char* changes : {"view.mode=flat", "view.marcher=plain", "view.inspect=normals",
                                "view.inspect=depth", "view.inspect=steps", "view.inspect=blend",
                                "shading.look=clay", "shading.look=toon", "camera.projection=orthographic"}) {
        const Animation animation(wearing(
            {{.kind = ShapeKind::Box, .at = {0, 1, 0}, .size = vec3(0.9f), .color = kGreen}}, changes));
        CAPTURE(changes);
        CHECK(pixelsDiffering(renderer().picture(animation, 0, {.size = kSmall}),
                              undressed(animation, {.size = kSmall})) > 400);
    }
    const Animation sliced(
        wearing({{.at = {0, 2, 0}, .size = vec3(0.9f), .color = kGreen}}, "view.slice=z camera.yaw=0"));
    const Image image = renderer().picture(sliced, 0, {.size = kMedium});
    const ivec2 pixel = pixelOf(sliced.frameAt(0).camera, onPart(sliced, {0, 1.4f, 0}), kMedium);
    CHECK(image.at(pixel.x, pixel.y).r > image.at(pixel.x, pixel.y).b + 60);
}

TEST_CASE("the camera keeps a tall hat, a lance and raised hands in a square picture") {
    const Scene scene = GENERATE(wearing({{.at = {0, 4, 0}, .size = {0.5f, 4, 0.5f}}}),
                                 wearing({{.at = {0, -2, 5}, .size = {0.2f, 0.2f, 5}}}, "camera.yaw=90"),
                                 sceneWith("chain.links=0 motion.move=wave"));
    const Animation animation(scene);
    for (const double phase : {0.2, 0.5}) {
        const DepthImage depth = renderer().depth(animation, phase, kSmall);
        for (int i = 0; i < kSmall.x; i++)
            REQUIRE(depth.at(i, 0) + depth.at(i, kSmall.y - 1) + depth.at(0, i) + depth.at(kSmall.x - 1, i) ==
                    0);
    }
}

TEST_CASE("the most parts and shapes that a scene may hold are all drawn") {
    Scene scene = sceneWith("chain.links=0 gait.speed=0 camera.yaw=0 camera.pitch=0");
    for (std::size_t i = 0; i < kMostParts; i++) {
        const ShapeDesign bead{.at = {vec2(ivec2(1 + i % 16, i / 16)) * 0.25f, 1.5f},
                               .size = vec3(0.09f),
                               .color = kGreen,
                               .material = Material::Glow};
        scene.parts.push_back({.name = std::to_string(i),
                               .on = "head",
                               .mirror = true,
                               .shapes = {kMostShapes / kMostParts, bead}});
    }
    const Animation animation(scene);
    const Frame frame = animation.frameAt(0);
    const Image image = renderer().picture(animation, 0, {.size = kMedium});
    REQUIRE(frame.field.parts.size() == 2 * kMostParts);
    CHECK(std::ranges::all_of(frame.field.parts, [&](const Part& part) {
        const ivec2 pixel =
            pixelOf(frame.camera, part.placed.place(part.placed.solid->shapes()[0].center), kMedium);
        return image.at(pixel.x, pixel.y).g > image.at(pixel.x, pixel.y).b + 50;
    }));
}

}  // namespace fieldwalk::test
