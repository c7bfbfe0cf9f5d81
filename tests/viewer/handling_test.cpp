// The arithmetic under the pointer: picking, camera moves, sliders, and the picture's resolution.
#include "model/navigation.hpp"
#include "model/resolution_governor.hpp"
#include "model/sculpt/coats.hpp"
#include "model/sculpt/picking.hpp"
#include "model/slider_scale.hpp"
#include "scenes.hpp"
#include "shell/layout.hpp"
#include "shell/window.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using namespace fieldwalk::viewer;

TEST_CASE("a ray picks the nearest part, and passes through a link's hole") {
    Field field;
    field.cones = {{"thigh_l", {0, 1, 0}, {0, 0, 0}, 0.2f, 0.1f, -1, 0, Swatch::Legs, kHipL},
                   {"shin_l", {0, 0, 0}, {0, -1, 0}, 0.1f, 0.1f, 0, 0.05f, Swatch::Legs, kKneeL}};
    field.links = {{.center = {0, 1, 1}, .le = 0.1f, .r1 = 0.1f, .r2 = 0.02f}};
    const auto labelAt = [&](float x, float y) {
        const auto picked = pick(field, {x, y, 5}, -kForward);
        return picked ? titleOf({}, selectionAt({}, field, *picked, {})) : "nothing";
    };
    CHECK(labelAt(0, 1) == "Left thigh");
    CHECK(labelAt(0.1f, 1) == "Chain");
    CHECK(labelAt(0, -0.5f) == "Left shin");
    CHECK(labelAt(0.5f, 0) == "nothing");
}

TEST_CASE("the head is picked where it is seen, in the scene and in the flat view") {
    for (const ViewMode mode : {ViewMode::Scene, ViewMode::Flat}) {
        Scene scene = bareScene();
        scene.view.mode = mode;
        const Animation animation(scene);
        const Frame frame = animation.frameAt(0.2);
        const vec3 skull = frame.joints.carry(kHead, animation.actor().body().skull);
        const vec3 ray = frame.camera.ray(frame.camera.project(skull, 1.5f).value_or(vec2(1)), 1.5f);
        const auto picked = pick(frame.field, frame.camera.eye, ray);
        CHECK((picked ? titleOf({}, selectionAt({}, frame.field, *picked, {})) : "nothing") == "Head");
    }
}

TEST_CASE("a ray picks what is solid among random parts, and leads back to its design") {
    Dice dice(GENERATE(1, 2, 3));
    Scene scene = bareScene();
    scene.parts = randomParts(dice, 20);
    const Frame frame = Animation(scene).frameAt(0.3);
    int onParts = 0;
    for (int i = 0; i < 150; i++) {
        const vec3 near = dice.oneOf(frame.field.parts).placed.place(dice.point(1.5f));
        const vec3 ray = glm::normalize(near - frame.camera.eye);
        float travelled = 0;
        for (int step = 0; step < 2000 && travelled < 10; step++)
            travelled += distanceTo(frame.field, frame.camera.eye + ray * travelled);
        const auto picked = pick(frame.field, frame.camera.eye, ray);
        if (!picked) {
            CHECK(travelled >= 10);
            continue;
        }
        CHECK(distanceTo(frame.field, picked->point) < 2e-4f);
        CHECK(picked->distance < travelled + 1e-3f);
        if (const Part* part = frame.field.partOf(picked->solid)) {
            onParts++;
            const PartDesign& design = scene.parts.at(picked->source.part);
            CHECK(selectionAt(scene.parts, frame.field, *picked, {}).part == design.name);
            CHECK((design.merge || part->name.starts_with(design.name)));
        }
    }
    CHECK(onParts > 10);
}

TEST_CASE("panning keeps the figure under the pointer, and no move leaves the settings' ranges") {
    const Camera before = orbitCamera({}, 1.2f, vec3(0));
    const Camera after = orbitCamera(panned({}, {0.1f, -0.05f}, before, 1.2f), 1.2f, vec3(0));
    const vec2 seen = after.project(before.target, 1).value_or(vec2(9));
    CHECK(seen.x == Approx(0.2).margin(1e-3));
    CHECK(seen.y == Approx(-0.1).margin(1e-3));

    Scene scene;
    scene.camera = zoomed(orbited(panned({}, {90, 90}, before, 1.2f), {77.7f, -50}), 1e6);
    for (const Setting& setting : allSettings()) CHECK_NOTHROW(set(scene, setting, setting.get(scene)));
}

TEST_CASE("every slider spans its range with values that read as they are") {
    for (const Setting& setting : allSettings()) {
        if (setting.kind != Kind::Real && setting.kind != Kind::Integer) continue;
        CAPTURE(setting.key);
        const SliderScale scale(setting);
        CHECK(scale.valueAt(0) == Approx(setting.min));
        CHECK(scale.valueAt(1) == Approx(setting.max));
        const double value = scale.valueAt(0.377f);
        CHECK(std::stod(scale.text(value)) == value);
        if (setting.kind == Kind::Real) CHECK(scale.shareOf(value) == Approx(0.377).margin(0.01));
    }
    CHECK(SliderScale(findSetting("figure.heads")).text(4.25) == "4.25");
}

TEST_CASE("resolution falls until a picture fits the budget, holds, and returns when it can") {
    ResolutionGovernor governor;
    const auto run = [&governor](double fullMs, int pictures, double restMs = 0) {
        for (int i = 0; i < pictures; i++)
            governor.record(2 + fullMs * governor.scale() * governor.scale(), restMs, 720);
        return governor.scale();
    };
    governor.record(900, 0, 720);
    CHECK(run(5, 20) == 1);
    CHECK(run(100, 20) == 0.5f);
    for (int i = 0; i < 20; i++) CHECK(run(100, 1) == 0.5f);
    CHECK(run(9000, 20) == 0.35f);
    CHECK(run(5, 40) == 1);

    SECTION("the panels count against the budget") {
        CHECK(run(22, 20) == 1);
        CHECK(run(22, 20, 12) == 0.75f);
    }
    SECTION("a much heavier scene is drawn coarser within three pictures, whenever it comes") {
        run(5, GENERATE(0, 1, 2, 3));
        CHECK(run(45, 3) == 0.75f);
    }
    SECTION("lone stalls change nothing") {
        for (int i = 0; i < 8; i++) {
            CHECK(run(200, 1) == 1);
            CHECK(run(5, 1 + i % 2) == 1);
        }
    }
    SECTION("slow panels do not blur a quick picture") { CHECK(run(10, 20, 40) == 1); }
}

TEST_CASE("the icon is a figure on a clear ground, down to a title bar's size") {
    const std::vector<Image> icons = windowIcons();
    REQUIRE(icons.size() >= 3);
    CHECK(icons.back().size == ivec2(16));
    for (const Image& icon : icons) {
        CHECK(icon.at(0, 0).a == 0);
        CHECK(std::ranges::count_if(icon.pixels, [](Rgba pixel) { return pixel.a > 127; }) >
              std::ssize(icon.pixels) / 10);
    }
}

TEST_CASE("the interface follows the display's scale as far as the window has room") {
    CHECK(interfaceScale({1024, 640}, 1, 1) == 1);
    CHECK(interfaceScale({1920, 1080}, 1.5f, 1) == 1.5f);
    CHECK(interfaceScale({3840, 2160}, 1, 1) == 2);
    CHECK(interfaceScale({1280, 800}, 2, 1) == 1.25f);
}
