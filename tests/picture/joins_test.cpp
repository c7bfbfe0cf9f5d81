// How the places where solids meet are drawn.
#include <algorithm>

#include "fieldwalk/scene/scene_text.hpp"
#include "pictures.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {
namespace {

const Cone& coneNamed(const Frame& frame, std::string_view name) {
    return *std::ranges::find(frame.field.cones, name, &Cone::name);
}

}  // namespace

TEST_CASE("the lines where solids cut are smooth") {
    Scene scene = sceneWith(
        "chain.links=0 blend.ratio=0 color.legs=#101010 color.feet=#ffffff color.hands=#101010 "
        "color.arms=#ffffff color.torso=#303030 shading.face=off");
    scene.parts = {{.name = "cube",
                    .on = "head",
                    .shapes = {{.kind = ShapeKind::Box,
                                .turn = {20, 30, 10},
                                .size = vec3(0.75f),
                                .color = Tint{.srgb = vec3(0.1f)}}}}};
    const Animation animation(scene);
    const Image fine = shrunk(renderer().picture(animation, kPhase, {.size = 3 * kMedium}), 3);
    CHECK(pixelsDiffering(renderer().picture(animation, kPhase, {.size = kMedium}), fine, 64) < 70);
}

TEST_CASE("surfaces that coincide do not speckle") {
    Scene scene =
        sceneWith("chain.links=0 blend.ratio=0 camera.zoom=1.2 shading.face=off", presetScene("chibi"));
    scene.parts = {{.name = "skin",
                    .on = "head",
                    .along = 0,
                    .shapes = {{.size = vec3(1), .color = Tint{.srgb = vec3(0.1f)}}}}};
    const Image image =
        renderer().picture(Animation(scene), GENERATE(0.08, 0.37), {.size = kMedium, .transparent = true});
    int specks = 0;
    for (int y = 1; y < kMedium.y - 1; y++) {
        for (int x = 1; x < kMedium.x - 1; x++) {
            const auto unlike = [&](int dx, int dy) {
                const Rgba own = image.at(x, y), other = image.at(x + dx, y + dy);
                return std::min(own.a, other.a) == 255 ? (own.r - other.r) / 60 : 0;
            };
            specks += std::abs(glm::sign(unlike(-1, 0)) + glm::sign(unlike(1, 0)) + glm::sign(unlike(0, -1)) +
                               glm::sign(unlike(0, 1))) >= 3;
        }
    }
    CHECK(specks < 12);
}

TEST_CASE("a straight arm shades as one tube through its elbow") {
    const Animation animation(
        sceneWith("chain.links=0 motion.move=stand camera.yaw=0 camera.pitch=0 camera.zoom=1.5"));
    const Image normals = renderer().picture(animation, 0, {.size = kMedium, .pass = Pass::Normal});
    const Frame frame = animation.frameAt(0);
    const auto& at = frame.joints.position;
    const auto tiltAlongArm = [&](vec3 point) {
        return glm::dot(normalAt(normals, pixelOf(frame.camera, point, kMedium)),
                        glm::normalize(at[kWristL] - at[kShoulderL]));
    };
    // From the upper arm to the forearm the tilt only ever changes one way.
    float travelled = 0, last = 0, first = 0;
    for (int i = -4; i <= 4; i++) {
        const float tilt =
            tiltAlongArm(glm::mix(at[kElbowL], at[i < 0 ? kShoulderL : kWristL], 0.1f * float(std::abs(i))));
        (i == -4 ? first : travelled) += i == -4 ? tilt : std::abs(tilt - last);
        last = tilt;
    }
    CHECK(travelled < std::abs(last - first) + 0.05f);
}

TEST_CASE("a thumb that faces the eye has no ring of rim light") {
    const std::string view = "chain.links=0 color.hands=#804020 camera.zoom=1.3 ";
    const Frame frame = Animation(sceneWith(view)).frameAt(0.37);
    const Image with = pictureOf(view, {.size = {900, 900}}, 0.37),
                without = pictureOf(view + "lesson.no_rim=on", {.size = {900, 900}}, 0.37);
    const Cone& thumb = coneNamed(frame, "thumb_l");
    int brightest = 0;
    for (int i = 0; i < 32 * 4; i++) {
        const float angle = float(i) * kPi / 16, radius = thumb.rb * (0.8f + 0.002f * float(i));
        const vec3 point = thumb.b + frame.camera.axes() * vec3(std::cos(angle), std::sin(angle), 0) * radius;
        brightest = std::max(
            brightest, brightnessAt(with, frame.camera, point) - brightnessAt(without, frame.camera, point));
    }
    CHECK(brightest < 12);
}

TEST_CASE("the toon outline passes under the chin, and is nowhere much wider than elsewhere") {
    const std::string view = "shading.look=toon chain.links=0 shading.face=off";
    const Image image = pictureOf(view, {.size = {900, 900}});
    const auto isInk = [&](int x, int y) { return brightness(image.at(x, y)) < 60; };
    const Frame frame = Animation(sceneWith(view)).frameAt(kPhase);
    const ivec2 neck = pixelOf(frame.camera, frame.joints.position[kHead], image.size);
    for (int x = neck.x - 20; x <= neck.x + 20; x++) {
        int darkest = 255;
        for (int y = neck.y - 40; y < neck.y + 40; y++)
            darkest = std::min(darkest, brightness(image.at(x, y)));
        CHECK(darkest < 100);
    }
    int blots = 0;
    for (int y = 0; y < 892; y++) {
        for (int x = 0; x < 892; x++) {
            int side = 0;
            while (side < 64 && isInk(x + side % 8, y + side / 8)) side++;
            blots += side == 64;
        }
    }
    CHECK(blots == 0);
}

TEST_CASE("steel takes the toon look's flat tones") {
    const auto commonestShare = [](const std::string& look) {
        const Animation animation(sceneWith("camera.zoom=1.5 shading.look=" + look));
        ShotMaker maker;
        const std::span<Shot> shots = maker.shotsOf(animation, kPhase, {});
        shots[0].field.cones.clear();
        shots[0].field.links = {{.center = shots[0].camera.target, .le = 0.1f, .r1 = 0.15f, .r2 = 0.06f}};
        std::array<int, 33> counts{};
        int all = 0;
        for (const Rgba pixel : renderer().picture(shots, {.size = kMedium, .transparent = true}).pixels)
            if (pixel.a == 255) counts[brightness(pixel) / 8]++, all++;
        return double(std::ranges::max(counts)) / all;
    };
    CHECK(commonestShare("toon") > 0.35);
    CHECK(commonestShare("toy") < 0.25);
}

}  // namespace fieldwalk::test
