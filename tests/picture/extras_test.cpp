// Crowds and props, against a slow and careful march on the CPU, and their shade.
#include <algorithm>

#include "pictures.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {
namespace {

Shot shotOf(const Scene& scene) { return ShotMaker().shotsOf(Animation(scene), kPhase, {}).back(); }

/// Every field of a shot, to trace.
class Truth {
public:
    explicit Truth(const Shot& shot) : camera_(shot.camera) {
        fields_.emplace_back(&shot.field, boundsOf(shot.field));
        for (const Extra& extra : shot.extras) fields_.emplace_back(&extra.field, boundsOf(extra.field));
    }

    float at(ivec2 pixel, ivec2 size) const {
        float nearest = kNothing;
        for (const auto& [field, bounds] : fields_)
            if (const float range = traced(*field, bounds, 0, camera_.eye, rayThrough(camera_, pixel, size));
                range > 0)
                nearest = std::min(nearest, range);
        return nearest;
    }

    static constexpr float kNothing = 1e6f;

private:
    Camera camera_;
    std::vector<std::pair<const Field*, Bounds>> fields_;
};

/// A grey ball on the floor, as a prop.
Scene withBall(std::string_view changes, vec3 at, float radius) {
    Scene scene = sceneWith(changes, sceneWith("chain.links=0 motion.move=idle"));
    scene.stage.props = {
        {.form = {.name = "ball", .shapes = {{.size = vec3(1)}}}, .at = at, .scale = radius}};
    return scene;
}

}  // namespace

TEST_CASE("extras are drawn to within a pixel of their fields, near and far") {
    const auto [changes, height] = GENERATE(
        std::pair("crowd.count=4", 480), std::pair("crowd.count=8 crowd.seed=5", 120),
        std::pair("crowd.count=12 crowd.dressed=off", 240), std::pair("crowd.count=12 crowd.dressed=off", 60),
        std::pair("crowd.count=6 camera.zoom=3 camera.pitch=5", 200),
        std::pair("stage.name=dungeon camera.zoom=0.3 camera.fov=60", 300));
    const Shot shot = shotOf(sceneWith(changes, sceneWith("chain.links=0 camera.pitch=25")));
    const ivec2 size(height * 4 / 3, height);
    const DepthImage depth = renderer().depth(shot, {.size = size, .compiling = Compiling::Never});
    const Truth truth(shot);
    const float slack = 0.003f * shot.height;
    int covered = 0, wrong = 0;
    for (int i = 0; i < size.x * size.y; i += 1 + size.x * size.y / 2503) {
        const ivec2 pixel(i % size.x, i / size.x);
        const float drawn = depth.pixels[i] > 0 ? depth.pixels[i] : Truth::kNothing,
                    own = truth.at(pixel, size);
        covered += own < Truth::kNothing;
        float low = own, high = own;
        for (int near = 0; near < 9 && (drawn < low - slack || drawn > high + slack); near++) {
            const float other = truth.at(pixel + ivec2(near % 3 - 1, near / 3 - 1), size);
            low = std::min(low, other), high = std::max(high, other);
        }
        wrong += drawn < low - slack || drawn > high + slack;
    }
    CAPTURE(changes, height, covered);
    CHECK(covered > 80);
    CHECK(wrong <= 1 + covered / 100);
}

TEST_CASE("a distant crowd looks as a near one does, averaged down") {
    const Shot shot = shotOf(sceneWith("crowd.count=12 chain.links=0 camera.pitch=25"));
    const auto drawnAt = [&shot](int scale) {
        return renderer().picture(
            {&shot, 1}, {.size = ivec2(200, 150) * scale, .compiling = Compiling::Never, .oneSample = true});
    };
    CHECK(psnr(drawnAt(1), shrunk(drawnAt(4), 4)) > 30);
}

TEST_CASE("extras shade the floor, each other and the figure, and it shades them") {
    constexpr ivec2 kSize(400, 300);
    const auto draw = [&](const Shot& shot) { return renderer().picture({&shot, 1}, {.size = kSize}); };
    Shot shot = shotOf(
        sceneWith("crowd.count=3 crowd.dressed=off chain.links=0 motion.move=idle light.pitch=40 light.yaw=0 "
                  "camera.yaw=50 camera.zoom=0.45 shading.face=off"));
    const vec3 toLight = shot.style.studio.toLight;
    const auto moveBy = [](Field& field, vec3 shift) {
        for (Cone& cone : field.cones) cone.a += shift, cone.b += shift, cone.placed.place.origin += shift;
    };
    const auto headOf = [](const Field& field) {
        return *std::ranges::find(field.cones, "head", &Cone::name);
    };
    Field &figure = shot.field, &member = shot.extras[0].field, &other = shot.extras[1].field;
    moveBy(member, kLeft * 1.2f - headOf(member).a * vec3(1, 0, 1));
    moveBy(other, kLeft * -1.2f - headOf(other).a * vec3(1, 0, 1));
    const Image apart = draw(shot);

    const vec3 shadow = headOf(member).a - toLight * headOf(member).a.y / toLight.y;
    Shot alone = shot;
    alone.extras.clear();
    CHECK(brightnessAt(apart, shot.camera, shadow) < 0.85 * brightnessAt(draw(alone), shot.camera, shadow));

    for (const auto& pair : {std::pair(&member, &other), {&member, &figure}, {&figure, &member}}) {
        const Cone lit = headOf(*pair.second);
        const vec3 shift = lit.a + toLight * 0.7f - headOf(*pair.first).a;
        moveBy(*pair.first, shift);
        const vec3 brow = lit.a + toLight * lit.ra;
        CHECK(brightnessAt(draw(shot), shot.camera, brow) < 0.9 * brightnessAt(apart, shot.camera, brow));
        moveBy(*pair.first, -shift);
    }
}

TEST_CASE("a prop takes the scene's colours, and is left out of a picture with no ground") {
    const vec3 at(0.9f, 0.2f, 0.3f);
    const auto pixelAt = [&](std::string_view changes, bool transparent) {
        const Shot shot = shotOf(withBall(changes, at, 0.2f));
        const ivec2 size(320, 160), pixel = pixelOf(shot.camera, at * shot.height, size);
        return renderer()
            .picture({&shot, 1}, {.size = size, .transparent = transparent})
            .at(pixel.x, pixel.y);
    };
    const Rgba red = pixelAt("color.accent=#ff0000", false), green = pixelAt("color.accent=#00ff00", false);
    CHECK(red.r > 2 * red.g);
    CHECK(green.g > 2 * green.r);
    CHECK(pixelAt("", true).a == 0);
}

}  // namespace fieldwalk::test
