#include "fieldwalk/scene/face.hpp"

#include <algorithm>

#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;

namespace {

constexpr vec3 kSkin{0.8f, 0.5f, 0.3f}, kHair{0.2f, 0.1f, 0}, kIris{0, 0.3f, 0.9f};

vec3 colorAt(const Face& face, float x, float y) {
    return paintFace(face, kSkin, kHair, kIris, {x, y, std::sqrt(std::max(1 - x * x - y * y, 0.0f))}, 0.01f);
}

std::vector<vec3> portraitOf(const FaceSettings& settings, FaceMoment moment = {}) {
    const Face face = faceOf(settings, makeBody({}), moment);
    std::vector<vec3> pixels;
    for (int y = -35; y < 35; y++)
        for (int x = -35; x < 35; x++) pixels.push_back(colorAt(face, float(x) / 50, float(y) / 50));
    return pixels;
}

int pixelsApart(const std::vector<vec3>& a, const std::vector<vec3>& b) {
    int apart = 0;
    for (std::size_t i = 0; i < a.size(); i++) apart += glm::distance(a[i], b[i]) > 0.1f;
    return apart;
}

Animation chainless(std::string_view toml) {
    Scene scene = sceneFromToml(toml, "");
    scene.chain.links = 0;
    return Animation(scene);
}

}  // namespace

TEST_CASE("the default face has two dark eyes with glints, a smile and a swept fringe") {
    const Face face = faceOf({}, makeBody({}));
    for (const float side : {-1.0f, 1.0f}) {
        CHECK(colorAt(face, side * 0.33f, -0.12f).r < 0.03f);
        CHECK(colorAt(face, side * 0.33f + 0.025f, -0.025f).b > 0.95f);
        CHECK(colorAt(face, side * 0.135f, -0.338f).r < 0.03f);
    }
    CHECK(colorAt(face, 0, -0.39f).r < 0.03f);
    CHECK(colorAt(face, 0, -0.1f) == kSkin);
    CHECK(colorAt(face, -0.3f, 0.5f) == kHair);
}

TEST_CASE("each choice of eyes, brows, mouth, hairline and expression looks unlike the others") {
    const std::string key =
        GENERATE("face.eyes", "face.brows", "face.mouth", "face.hairline", "face.expression");
    std::vector<std::vector<vec3>> seen;
    for (const std::string& choice : findSetting(key).choices) {
        Scene scene;
        setFromText(scene, key, choice);
        const std::vector<vec3> portrait = portraitOf(scene.face);
        CAPTURE(key, choice);
        CHECK(std::ranges::all_of(portrait, [](vec3 c) { return std::isfinite(c.r + c.g + c.b); }));
        for (const auto& other : seen) CHECK(pixelsApart(portrait, other) > 10);
        seen.push_back(portrait);
    }
}

TEST_CASE("shut eyes show no iris, whatever their kind") {
    for (int eyes = 0; eyes <= int(Eyes::None); eyes++)
        CHECK(std::ranges::none_of(portraitOf({.eyes = Eyes(eyes)}, {.blink = 1}),
                                   [](vec3 color) { return color.b > 0.31f; }));
}

TEST_CASE("a blink comes once in a whole number of strides, and never across their joins") {
    const Animation walk = chainless("face.blink = 3");
    const int strides = int(std::lround(3 / walk.seconds()));
    int blinks = 0;
    for (int frame = 0; frame < 64 * strides; frame++) {
        const double phase = frame / 64.0;
        const float now = walk.frameAt(phase).face.blink;
        blinks += now == 1 && walk.frameAt(phase - 1 / 64.0).face.blink < 1;
        CHECK(walk.frameAt(phase + strides).face.blink == Approx(now).margin(1e-4));
        if (frame % 64 == 0) CHECK(now == 0);
    }
    CHECK(blinks == 1);
}

TEST_CASE("the eyes lead into a turn") {
    const std::string turn = "[[step]]\nmove = \"walk\"\nseconds = 3\nturn = ";
    CHECK(chainless(turn + "180").frameAt(0.5).face.gaze.x > 0.3f);
    CHECK(chainless(turn + "-180").frameAt(0.5).face.gaze.x < -0.3f);
    CHECK(chainless("face.looks_ahead = false\n" + turn + "180").frameAt(0.5).face.gaze == vec2(0));
}

TEST_CASE("actions bring their own expressions, alone or in a sequence") {
    CHECK(chainless("motion.move = \"attack\"").frameAt(0.5).face.reaction == Expression::Angry);
    CHECK(chainless("motion.move = \"fall\"").frameAt(1).face.blink == 1);
    CHECK_FALSE(chainless("motion.move = \"attack\"\nface.reacts = false").frameAt(0.5).face.reaction);
    const Animation steps =
        chainless(R"(step = [{ move = "walk", seconds = 2 }, { move = "wave", seconds = 2 }])");
    CHECK_FALSE(steps.frameAt(0.25).face.reaction);
    CHECK(steps.frameAt(0.75).face.reaction == Expression::Happy);
}
