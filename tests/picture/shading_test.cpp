#include <algorithm>

#include "fieldwalk/picture/studio_look.hpp"
#include "pictures.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

TEST_CASE("edges are within 40 dB of sixteen samples a pixel") {
    const ivec2 size = GENERATE(ivec2(960, 600), ivec2(200, 200));
    const Animation animation{Scene()};
    CHECK(psnr(renderer().picture(animation, kPhase, {.size = size}),
               shrunk(renderer().picture(animation, kPhase, {.size = 4 * size}), 4)) > 40);
}

TEST_CASE("a full bevel makes the dome the true surface, and a narrow one flattens its top") {
    const PictureOptions options{.size = kMedium, .pass = Pass::Normal};
    const Image full = pictureOf("shading.bevel=1", options),
                narrow = pictureOf("shading.bevel=0.2", options);
    CHECK(psnr(full, pictureOf("shading.normals=gradient", options)) > 42);

    const Animation animation(sceneWith("chain.links=0"));
    const Frame frame = animation.frameAt(kPhase);
    const Body& body = animation.actor().body();
    const vec3 halfwayOut =
        frame.joints.carry(kHead, body.skull) + 0.5f * body.skullRadius * frame.camera.axes()[0];
    const ivec2 pixel = pixelOf(frame.camera, halfwayOut, kMedium);
    CHECK(normalAt(full, pixel).x == Approx(0.5).margin(0.06));
    CHECK(normalAt(narrow, pixel).x == Approx(0.2 * 0.5 / (1 - 0.5 * 0.8)).margin(0.04));
}

TEST_CASE("domes meet without a crease down the front of the trunk") {
    const Animation animation(sceneWith("chain.links=0 camera.yaw=0 camera.pitch=0 camera.zoom=2"));
    const Image normals = renderer().picture(animation, kPhase, {.size = kMedium, .pass = Pass::Normal});
    const Frame frame = animation.frameAt(kPhase);
    const ivec2 top = pixelOf(
        frame.camera, glm::mix(frame.joints.position[kChest], frame.joints.position[kNeck], 0.5f), kMedium);
    const ivec2 bottom = pixelOf(frame.camera, frame.joints.position[kPelvis], kMedium);
    REQUIRE(bottom.y - top.y > 50);
    float sharpest = 0;
    for (int y = top.y; y < bottom.y; y++)
        for (int x = top.x - 30; x <= top.x + 30; x++)
            sharpest =
                std::max(sharpest, glm::distance(normalAt(normals, {x, y}), normalAt(normals, {x, y + 1})));
    CHECK(sharpest < 0.05f);
}

TEST_CASE("the rim lights the whole outline and leaves the middle alone") {
    const std::string dark = "color.head=#804020 color.arms=#804020 color.hands=#804020 color.feet=#804020 ";
    const PictureOptions options{.size = kMedium, .transparent = true};
    const Image with = pictureOf(dark, options), without = pictureOf(dark + "lesson.no_rim=on", options);
    int outline = 0, unlit = 0, solid = 0;
    for (std::size_t i = 0; i < with.pixels.size(); i++) {
        const bool isOutline = with.pixels[i].a > 20 && with.pixels[i].a < 235;
        outline += isOutline;
        unlit += isOutline && brightness(with.pixels[i]) < brightness(without.pixels[i]) + 3;
        solid += with.pixels[i].a == 255;
    }
    CHECK(outline > 1000);
    CHECK(unlit <= outline / 100);
    CHECK(pixelsDiffering(with, without, 3) < solid / 3);
}

TEST_CASE("a transparent picture has no fringe of another colour") {
    const Image image = pictureOf(
        "color.head=#ff0000 color.hair=#ff0000 color.torso=#ff0000 color.hips=#ff0000 color.arms=#ff0000 "
        "color.hands=#ff0000 color.legs=#ff0000 color.feet=#ff0000 shading.face=off",
        {.size = kMedium, .transparent = true});
    CHECK(image.at(0, kMedium.y - 1).a == 0);
    CHECK(std::ranges::count_if(image.pixels, [](Rgba pixel) { return pixel.a > 0 && pixel.a < 255; }) >
          1000);
    CHECK(std::ranges::none_of(
        image.pixels, [](Rgba pixel) { return pixel.a > 0 && (pixel.r < 90 || pixel.b > pixel.r); }));
}

TEST_CASE("the background does not leak through where edges crowd") {
    const Animation animation{Scene()};
    const Image image = renderer().picture(animation, kPhase, {.size = kMedium, .transparent = true});
    const DepthImage depth = renderer().depth(animation, kPhase, kMedium);
    int interior = 0, leaking = 0;
    for (int y = 2; y < kMedium.y - 2; y++) {
        for (int x = 2; x < kMedium.x - 2; x++) {
            bool isInterior = true;
            for (int i = 0; i < 25; i++) isInterior &= depth.at(x + i % 5 - 2, y + i / 5 - 2) > 0;
            interior += isInterior;
            leaking += isInterior && image.at(x, y).a < 255;
        }
    }
    CHECK(interior > 30'000);
    CHECK(leaking == 0);
}

TEST_CASE("the toon outline goes all the way round") {
    const Image image =
        pictureOf("shading.look=toon camera.zoom=1.2", {.size = {900, 900}, .transparent = true});
    const auto isEdge = [](Rgba pixel) { return pixel.a > 0 && pixel.a < 255; };
    CHECK(std::ranges::count_if(image.pixels, isEdge) > 2000);
    CHECK(std::ranges::none_of(image.pixels,
                               [&](Rgba pixel) { return isEdge(pixel) && brightness(pixel) > 45; }));
}

TEST_CASE("a shadow lets the fill light through, however many cones cast it") {
    const Animation animation(
        sceneWith("chain.links=0 gait.speed=0 light.yaw=0 light.pitch=30 light.softness=0.1 camera.pitch=80 "
                  "camera.zoom=0.3"));
    const Image image = renderer().picture(animation, 0, {.size = kMedium});
    const Frame frame = animation.frameAt(0);
    const vec3 toLight = studioOf(animation.scene()).toLight;
    const auto darkening = [&](Joint joint) {
        const vec3 caster = frame.joints.position[joint], shadow = caster - toLight * caster.y / toLight.y;
        // As far from the figure, and so as faded, but in the open.
        return double(brightnessAt(image, frame.camera, shadow)) / brightnessAt(image, frame.camera, -shadow);
    };
    const vec3 shade = groundColorsOf(animation.scene()).shade;
    for (const Joint joint : {kPelvis, kChest})
        CHECK(darkening(joint) == Approx(std::sqrt(shade.g)).margin(0.06));
}

TEST_CASE("the shadow of a link on the floor has a hole") {
    const std::string scene =
        "chain.links=24 light.pitch=50 light.softness=0.1 camera.pitch=89 camera.zoom=4 camera.pan_y=-0.45 ";
    Animation animation(sceneWith(scene));
    const Link link = std::ranges::max(animation.frameAt(0).field.links, {}, [&](const Link& each) {
        const bool isClear = each.center.y > 4 * each.r1 && each.center.y < 10 * each.r1;
        return isClear * std::abs(glm::dot(glm::cross(each.x, each.y), studioOf(animation.scene()).toLight));
    });
    const vec3 toLight = studioOf(animation.scene()).toLight;
    const auto shadowOf = [&](vec3 point) { return point - toLight * point.y / toLight.y; };
    Scene aimed = animation.scene();
    aimed.camera.panX = shadowOf(link.center).x / aimed.figure.height;
    aimed.camera.panZ = shadowOf(link.center).z / aimed.figure.height;
    animation = animation.edited(aimed);
    const Image image = renderer().picture(animation, 0, {.size = kMedium});
    const Camera camera = animation.frameAt(0).camera;
    const vec3 side = link.x * link.r1, inHole = link.center + 0.6f * (link.r1 - link.r2) * link.x;
    CHECK(brightnessAt(image, camera, shadowOf(inHole)) >
          brightnessAt(image, camera, shadowOf(link.center + side)) + 12);
}

TEST_CASE("the floor repeats with the stride and carries the planted foot") {
    const char* changes = GENERATE("gait.speed=1", "gait.speed=0.37 figure.heads=7");
    const std::string view = std::string(changes) + " camera.pitch=89 camera.pan_x=0.9 light.strength=0";
    CHECK(psnr(pictureOf(view, {.size = kSmall}, 0), pictureOf(view, {.size = kSmall}, 0.9999)) > 48);

    // A camera that moves with the floor sees it stand still.
    const Scene scene = sceneWith(view + " chain.links=0 camera.zoom=4");
    const Animation still(scene);
    Scene following = scene;
    following.camera.panZ -= still.frameAt(0.1).travel / scene.figure.height;
    const Image first = renderer().picture(still, 0, {.size = kSmall});
    CHECK(pixelsDiffering(first, renderer().picture(still.edited(following), 0.1, {.size = kSmall}), 4) == 0);
    CHECK(pixelsDiffering(first, renderer().picture(still, 0.1, {.size = kSmall}), 4) > 1000);
}

TEST_CASE("output is sRGB") {
    const Scene scene = sceneWith("view.mode=link color.backdrop=#808080 camera.pan_x=0");
    const gpu::Lights studio = studioOf(scene);
    const double light = 0.21586 * (studio.key.g * studio.toLight.y + studio.sky.g);
    // Through the link's hole, at the middle of the backdrop.
    const Image image =
        renderer().picture(Animation(sceneWith("camera.yaw=0", scene)), 0, {.size = {100, 100}});
    CHECK(image.at(50, 58).g == Approx(255 * (1.055 * std::pow(light, 1 / 2.4) - 0.055)).margin(1.5));
}

}  // namespace fieldwalk::test
