// The flat and link views, the lessons and the inspection switches.
#include <algorithm>
#include <cstdlib>

#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "pictures.hpp"
#include "support/catch.hpp"
#include "support/read_png.hpp"

namespace fieldwalk::test {
namespace {

Image columns(const Image& image, int first, int count) {
    Image part({count, image.size.y});
    for (int y = 0; y < image.size.y; y++) std::copy_n(&image.at(first, y), count, &part.at(0, y));
    return part;
}

}  // namespace

TEST_CASE("pictures match their references") {
    const auto row = GENERATE(table<std::string, std::string>(
        {{"toy", "chain.links=24 gait.speed=0"},
         {"clay", "shading.look=clay"},
         {"toon", "shading.look=toon"},
         {"flat", "view.mode=flat"},
         {"flat-facets", "view.mode=flat shading.normals=gradient"},
         {"link", "view.mode=link"},
         {"slice", "view.slice=x"},
         {"overlays", "view.skeleton=on view.guides=on view.footprints=on camera.pitch=25"}}));
    const std::string path = FIELDWALK_SOURCE_DIR "/tests/picture/references/" + std::get<0>(row) + ".png";
    const Image image = pictureOf(std::get<1>(row));
    if (std::getenv("FIELDWALK_UPDATE_REFERENCES")) writeFile(path, encodePng(image));
    CAPTURE(path);
    CHECK(psnr(image, readPng(path)) > 42);
}

TEST_CASE("every switch shows, in the scene and in the flat view") {
    const std::string mode = GENERATE("view.mode=scene ", "view.mode=flat ");
    const Image plain = pictureOf(mode, {.size = kSmall}, 0.35);
    for (const char* change :
         {"lesson.pipes=on", "lesson.global_blend=on", "lesson.facets=on", "lesson.noodle_knees=on",
          "lesson.moonwalk=on", "lesson.no_rim=on", "view.inspect=normals", "view.inspect=depth",
          "view.inspect=steps", "view.inspect=blend", "view.slice=x", "view.skeleton=on", "view.guides=on",
          "shading.face=off", "shading.bevel=0.2"}) {
        CAPTURE(mode, change);
        CHECK(pixelsDiffering(plain, pictureOf(mode + change, {.size = kSmall}, 0.35), 4) > 60);
    }
}

TEST_CASE("the wipe keeps the rules on its left and breaks them on its right") {
    const std::string broken = "lesson.pipes=on lesson.facets=on lesson.no_rim=on ";
    const Image wiped = pictureOf(broken + "lesson.wipe=0.5");
    CHECK(pixelsDiffering(columns(wiped, 0, 78), columns(pictureOf(""), 0, 78), 0) == 0);
    CHECK(pixelsDiffering(columns(wiped, 82, 78), columns(pictureOf(broken), 82, 78), 0) == 0);
}

TEST_CASE("with a rule of motion broken, each side of the wipe has a whole figure") {
    const std::string view = "chain.links=0 camera.yaw=-90 ", broken = "lesson.noodle_knees=on ";
    const auto cutOut = [&](const std::string& more, int width) {
        return pictureOf(view + more, {.size = {width, 160}, .transparent = true}, 0.25);
    };
    const Image both = cutOut(broken + "lesson.wipe=0.5", 320);
    CHECK(pixelsDiffering(columns(both, 0, 160), cutOut("", 160), 8) < 20);
    CHECK(pixelsDiffering(columns(both, 160, 160), cutOut(broken, 160), 8) < 20);
    CHECK(pixelsDiffering(columns(both, 0, 160), columns(both, 160, 160), 8) > 200);
}

TEST_CASE("in the flat view, the gradient jumps at a bone where the dome passes smoothly over it") {
    const auto turnAcrossShin = [](const std::string& normals) {
        const Animation animation(
            sceneWith("view.mode=flat gait.speed=0 chain.links=0 shading.normals=" + normals));
        const Image image = renderer().picture(animation, 0, {.size = {200, 600}, .pass = Pass::Normal});
        const Frame frame = animation.frameAt(0);
        const ivec2 pixel = pixelOf(
            frame.camera, glm::mix(frame.joints.position[kKneeR], frame.joints.position[kAnkleR], 0.7f),
            image.size);
        return image.at(pixel.x + 4, pixel.y).r - image.at(pixel.x - 4, pixel.y).r;
    };
    CHECK(turnAcrossShin("gradient") > 150);
    CHECK(turnAcrossShin("dome") > 10);
    CHECK(turnAcrossShin("dome") < 70);
}

TEST_CASE("the link view colours one link by its normal") {
    const Animation animation(sceneWith("view.mode=link camera.yaw=0 camera.pitch=0"));
    const Image image = renderer().picture(animation, 0, {.size = {600, 600}});
    const Camera camera = animation.frameAt(0).camera;
    const vec3 normal = glm::normalize(vec3(0.5f, 0, 1));
    const ivec2 pixel = pixelOf(camera, vec3(0.6f, 0.3f, 0) + 0.2f * normal, image.size);
    CHECK(glm::distance(vec3(image.at(pixel.x, pixel.y)) / 127.5f - 1.0f, normal) < 0.05f);
    CHECK(glm::distance(animation.frameAt(0.5).camera.eye, -camera.eye) < 1e-3f);
}

TEST_CASE("the blend view marks nothing where nothing blends") {
    const auto redPixels = [](const char* changes) {
        return std::ranges::count_if(pictureOf(changes).pixels,
                                     [](Rgba pixel) { return pixel.r > pixel.b + 40; });
    };
    CHECK(redPixels("view.inspect=blend blend.ratio=0") == 0);
    CHECK(redPixels("view.inspect=blend") > 200);
}

TEST_CASE("the slice is warm where the field is below zero on its plane, and cool elsewhere") {
    const Animation animation(sceneWith("view.slice=z view.slice_offset=0.02 camera.yaw=0 chain.links=0"));
    const Image image = renderer().picture(animation, kPhase, {.size = {600, 600}});
    const Frame frame = animation.frameAt(kPhase);
    const float height = animation.actor().body().height;
    int inside = 0, wrong = 0;
    for (int i = 0; i < 40 * 50; i++) {
        const vec3 point = height * vec3(0.02f * vec2(ivec2(i % 40 - 20, i / 40 + 1)), 0.02f);
        const float distance = distanceTo(frame.field, point);
        if (std::abs(distance) < 0.006f * height) continue;
        const ivec2 pixel = pixelOf(frame.camera, point, image.size);
        inside += distance < 0;
        wrong += (image.at(pixel.x, pixel.y).r > image.at(pixel.x, pixel.y).b + 30) != (distance < 0);
    }
    CHECK(inside > 200);
    CHECK(wrong == 0);
}

TEST_CASE("footprints stay put on the floor") {
    const auto printsAt = [](double phase) {
        const Scene scene = sceneWith("chain.links=0 camera.pitch=89 camera.zoom=1.5 camera.pan_y=-0.4");
        Scene following = sceneWith("view.footprints=on", scene);
        following.camera.panZ = -0.9f - Animation(scene).frameAt(phase).travel / scene.figure.height;
        Image image = renderer().picture(Animation(following), phase, {.size = kSmall});
        following.view.footprints = false;
        const Image bare = renderer().picture(Animation(following), phase, {.size = kSmall});
        for (std::size_t i = 0; i < image.pixels.size(); i++)
            image.pixels[i] = Rgba(std::abs(image.pixels[i].r - bare.pixels[i].r) +
                                               std::abs(image.pixels[i].b - bare.pixels[i].b) >
                                           10
                                       ? 255
                                       : 0);
        return image;
    };
    const Image first = printsAt(0.1);
    const int printed = pixelsDiffering(first, Image(kSmall));
    CHECK(printed > 200);
    CHECK(pixelsDiffering(first, printsAt(0.33)) < printed / 6);
}

}  // namespace fieldwalk::test
