// Making a character in the real window, with the pointer alone.
#include "desktop.hpp"
#include "fieldwalk/scene/crowd.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/wardrobe.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

std::vector<PartDesign> partsIn(const RunningViewer& viewer) {
    return sceneFromToml(viewer.state()["parts"].get<std::string>(), "the report").parts;
}

/// Where a point of the standing figure's skull shows, as a share of the picture. It is given in its radii.
vec2 onSkull(RunningViewer& viewer, vec3 point) {
    const Frame frame = Animation(Scene{.moves = {.playing = "stand"}, .chain = {.links = 0}}).frameAt(0);
    const Cone& head = *std::ranges::find(frame.field.cones, "head", &Cone::name);
    const vec2 size = viewer.place("picture", vec2(1)) - viewer.place("picture", vec2(0));
    const vec3 world = head.a + glm::normalize(point) * head.ra;
    return 0.5f + frame.camera.project(world, size.x / size.y).value_or(vec2(0)) * vec2(0.5f, -0.5f);
}

/// A handle's box is small, so the drag is given in its widths.
void pull(RunningViewer& viewer, const std::string& handle, vec2 widths) {
    viewer.drag(handle, vec2(0.5f), 0.5f + widths);
}

}  // namespace

TEST_CASE("a character is sculpted, coloured and dressed with the pointer alone", "[window]") {
    constexpr double kShows = 0.0005;  // of the picture
    const Desktop desktop({1024, 720});
    RunningViewer viewer(desktop, {"--window", "1024x720", "--set", "chain.links=0"});
    viewer.click("panel/Sculpt");
    viewer.click("Stand still");
    const Image bare = viewer.picture();

    viewer.click("tool/Cone");
    viewer.click("picture", onSkull(viewer, {-0.7f, 0.6f, 0.3f}));
    REQUIRE(partsIn(viewer).size() == 1);
    const PartDesign horn = partsIn(viewer)[0];
    CHECK(horn.on == "head");
    CHECK(horn.mirror);

    // Each drag changes its own key, and is one step to undo.
    const vec2 outward = vec2(viewer.place("gizmo/size y") - viewer.place("gizmo/free")) / 8.0f;
    pull(viewer, "gizmo/size y", outward);
    const PartDesign longer = partsIn(viewer).at(0);
    CHECK(longer.shapes[0].size.y == Approx(2 * horn.shapes[0].size.y).epsilon(0.1));
    CHECK(longer.shapes[0].size.x == horn.shapes[0].size.x);
    pull(viewer, "gizmo/turn z", {2, 2});
    CHECK(partsIn(viewer).at(0).shapes[0].turn != longer.shapes[0].turn);
    CHECK(partsIn(viewer).at(0).shapes[0].at == longer.shapes[0].at);
    viewer.click("Undo");
    CHECK(partsIn(viewer).at(0) == longer);

    viewer.click("colour/#d9443c");
    viewer.click("material/Metal");
    CHECK(partsIn(viewer).at(0).shapes[0].color == Tint{.srgb = colorFromHex(0xd9443c)});
    CHECK(partsIn(viewer).at(0).shapes[0].material == Material::Metal);
    viewer.click("card/close");
    viewer.moveTo(viewer.place("picture", {0.02f, 0.5f}));
    const Image horned = viewer.picture();
    CHECK(differingShare(bare, horned) > kShows);

    viewer.click("tool/Carve");
    viewer.click("tool/Ball");  // which Carve has put in hand already
    viewer.click("picture", onSkull(viewer, {-0.5f, -0.2f, 0.8f}));
    CHECK(partsIn(viewer).at(1).merge);
    CHECK(viewer.state()["selected"] == "Carved ball");
    viewer.click("card/delete");
    viewer.moveTo(viewer.place("picture", {0.02f, 0.5f}));
    CHECK(differingShare(horned, viewer.picture()) < kShows);

    viewer.click("panel/Dress");
    const Item& hair = Wardrobe::builtIn().itemsOf(ItemKind::Hair).front();
    viewer.click("item/" + hair.name);
    CHECK(isWorn({.parts = partsIn(viewer)}, hair.name));
    viewer.click("panel/Face");
    viewer.click("face.eyes/bright");
    CHECK(viewer.value("face.eyes") == "bright");
}

TEST_CASE("the cast is one click away, a roll keeps what is locked, and the search takes the keys",
          "[window]") {
    const Desktop desktop({1024, 640});
    RunningViewer viewer(desktop, {});
    const std::string name = castNames().front();
    viewer.click("cast/" + name);
    CHECK(partsIn(viewer) == presetScene(name).parts);
    const auto heads = viewer.value("figure.heads");
    viewer.click("lock/Build");
    viewer.click("Surprise me");
    CHECK(partsIn(viewer) != presetScene(name).parts);
    CHECK(viewer.value("figure.heads") == heads);

    viewer.click("panel/All");
    viewer.enter("hat");
    CHECK_FALSE(viewer.state()["controls"].contains("Close"));
    CHECK(viewer.state()["controls"].contains("color.accent"));
    CHECK_FALSE(viewer.state()["controls"].contains("gait.reach_hand"));
    viewer.click("File");
    viewer.click("Export…");
    CHECK(viewer.state()["panel"] == "Export");
}

TEST_CASE("a click makes one of the crowd the character", "[window]") {
    const Desktop desktop({1024, 720});
    RunningViewer viewer(desktop,
                         {"--window", "1024x720", "--set", "crowd.count=4", "--set", "camera.pitch=60"});
    const Animation animation(Scene{.camera = {.pitch = 60}, .crowd = {.count = 4}});
    const Frame frame = animation.frameAt(0);
    std::vector<Extra> members;
    animation.extrasOf(frame, members);
    const vec2 size = viewer.place("picture", vec2(1)) - viewer.place("picture", vec2(0));
    const vec2 head = frame.camera.project(members[1].skull.origin, size.x / size.y).value_or(vec2(0));
    const Image before = viewer.picture();

    viewer.click("picture", 0.5f + head * vec2(0.5f, -0.5f));
    CHECK(partsIn(viewer) == animation.crowd()->starring(1, animation.scene()).parts);
    CHECK(viewer.value("crowd.count") == 4);
    CHECK(differingShare(before, viewer.picture()) > 0.01);
    viewer.click("Undo");
    CHECK(partsIn(viewer).empty());
}
