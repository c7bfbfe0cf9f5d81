// The real program in a real window.
#include <fmt/format.h>

#include "desktop.hpp"
#include "eventually.hpp"
#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/picture/scene_renderer.hpp"
#include "fieldwalk/render/context.hpp"
#include "shell/draw_timer.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using Json = nlohmann::json;
namespace fs = std::filesystem;

namespace {

constexpr ivec2 kScreen{1024, 640};
constexpr double kSame = 0.001, kChanged = 0.005;  ///< shares of the picture

bool comesToShow(RunningViewer& viewer, const Image& wanted) {
    return eventually([&] { return differingShare(viewer.picture(), wanted) < kSame; });
}

bool comesToDiffer(RunningViewer& viewer, const Image& from) {
    return eventually([&] { return differingShare(viewer.picture(), from) > kChanged; });
}

Image rendered(const Scene& scene, double phase, ivec2 size) {
    const HeadlessContext context;
    return SceneRenderer().picture(Animation(scene), phase, {.size = size});
}

/// Where the default scene shows a point at phase 0, as a share of the picture.
vec2 shareOfPicture(RunningViewer& viewer, const Frame& frame, vec3 point) {
    const vec2 size = viewer.place("picture", vec2(1)) - viewer.place("picture", vec2(0));
    return 0.5f + frame.camera.project(point, size.x / size.y).value_or(vec2(0)) * vec2(0.5f, -0.5f);
}

}  // namespace

TEST_CASE("a character is shaped, scrubbed, undone, saved and opened again", "[window]") {
    // `render` takes more samples of a picture under 600 pixels high.
    const Desktop desktop({1024, 860});
    RunningViewer viewer(desktop, {"--window", "1024x860"});
    viewer.drag("picture", {0.1f, 0.5f}, {0.14f, 0.5f});
    CHECK(viewer.value("camera.yaw") < Scene().camera.yaw);
    const Image original = viewer.picture();
    viewer.click("panel/Figure");

    viewer.drag("figure.heads", {0.4f, 0.5f}, {0.7f, 0.5f});
    const double heads = viewer.value("figure.heads");
    CHECK(heads == Approx(7).margin(0.2));
    CHECK(comesToDiffer(viewer, original));
    viewer.drag("blend.ratio", {0.5f, 0.5f}, {0.8f, 0.5f});
    const double blend = viewer.value("blend.ratio");
    CHECK(blend == Approx(1.2).margin(0.05));

    viewer.press("ctrl+z");
    CHECK(viewer.value("blend.ratio") == 0.55);
    CHECK(viewer.value("figure.heads") == heads);
    viewer.press("ctrl+z");
    CHECK(comesToShow(viewer, original));
    viewer.press("ctrl+shift+z");
    viewer.click("Redo");

    viewer.drag("timeline", {0.1f, 0.5f}, {0.25f, 0.5f});
    const double phase = viewer.state()["phase"];
    CHECK(phase == Approx(0.25).margin(0.005));
    viewer.press("ctrl+s");
    viewer.enter("my hero");
    const Scene saved = readScene(desktop.folder() / "my hero.toml");
    CHECK(saved.figure.heads == float(heads));
    CHECK(saved.blend.ratio == float(blend));
    CHECK(viewer.state()["title"] == "my hero.toml - fieldwalk");

    viewer.press("ctrl+n");
    CHECK(viewer.value("figure.heads") == 4);
    viewer.press("ctrl+o");
    viewer.click("entry/my hero.toml");
    viewer.click("Open");
    // But for the buttons and messages over it, the picture is the one that `render` draws.
    const Image wanted = rendered(saved, phase, original.size);
    const ivec2 corner = viewer.place("picture", vec2(0)), top(0, 50), size = original.size - 2 * top;
    Image middle(size);
    std::copy_n(&wanted.at(0, top.y), middle.pixels.size(), middle.pixels.begin());
    CHECK(eventually([&] { return differingShare(desktop.screenshot(corner + top, size), middle) < kSame; }));

    viewer.click("figure.heads reset");
    viewer.press("ctrl+q");
    viewer.click("Cancel");
    viewer.press("ctrl+q");
    desktop.xdotool({"key", "Return"});
    CHECK(viewer.process().wait() == 0);
    CHECK(readScene(desktop.folder() / "my hero.toml").figure.heads == 4);
}

TEST_CASE("values are typed, parts are picked and handles are dragged", "[window]") {
    const Desktop desktop(kScreen);
    RunningViewer viewer(desktop, {});
    const Frame frame = Animation(Scene()).frameAt(0);
    const vec3 shin = glm::mix(frame.joints.position[kKneeL], frame.joints.position[kAnkleL], 0.6f);
    viewer.click("picture", shareOfPicture(viewer, frame, shin));
    CHECK(viewer.state()["hovered"] == "Left shin");
    viewer.click("figure.shin_radius value");
    viewer.enter("1.234");
    CHECK(viewer.value("figure.shin_radius") == 1.234);
    viewer.click("figure.shin_radius value");
    viewer.enter("30");
    viewer.waitForNotice("Shin radius must be a number from");
    CHECK(viewer.value("figure.shin_radius") == 1.234);
    viewer.click("Dismiss");

    viewer.click("panel/Walk");
    viewer.drag("reach target", vec2(0.5f), {0.5f, 2});
    CHECK(viewer.value("gait.reach") == 1);
    CHECK(viewer.value("gait.reach_y") < Scene().gait.reachTarget.y - 0.05);
    viewer.press("ctrl+z");
    CHECK(viewer.value("gait.reach") == 0);

    viewer.press("1");
    CHECK(viewer.value("camera.yaw") == 0);
    viewer.drag("picture", {0.1f, 0.5f}, {0.1f, 0.6f}, 3);
    CHECK(viewer.value("camera.pan_y") > 0.1);
    viewer.press("Right");
    CHECK(viewer.state()["phase"] > 0);
    viewer.click("View/Link");
    viewer.click("link.r2", {0.9f, 0.5f});
    CHECK(viewer.value("link.r2") > 0.4);
}

TEST_CASE("a clip's sides are swapped without scrolling, and a scene's wipe can be dragged", "[window]") {
    const Desktop desktop(kScreen);
    writeFile(desktop.folder() / "walk.bvh", formatBvh(Animation(Scene()).actor(), {}));
    RunningViewer viewer(desktop, {"--motion", "walk.bvh", "--set", "chain.links=0", "--set",
                                   "lesson.pipes=on", "--set", "lesson.wipe=0.5"});
    viewer.click("panel/Motion");
    viewer.click("Swap left and right");
    CHECK(viewer.value("motion.knee_l") == "knee_r");
    viewer.click("Back to the walk");

    viewer.drag("wipe", vec2(0.5f), {6, 0.5f});
    CHECK(viewer.value("lesson.wipe") > 0.65);
}

TEST_CASE("shaders and the scene follow their files, through a break and a mend", "[window]") {
    const Desktop desktop(kScreen);
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!file.path.starts_with("shaders/")) continue;
        fs::create_directories((desktop.folder() / file.path).parent_path());
        writeFile(desktop.folder() / file.path, file.text);
    }
    writeFile(desktop.folder() / "mine.toml", "chain.links = 0\n");
    RunningViewer viewer(desktop, {"mine.toml", "--shaders", "shaders", "--set", "shading.face=off"});
    const ivec2 corner = viewer.place("picture", {0.3f, 0.15f});
    const auto trunk = [&] { return desktop.screenshot(corner, {250, 190}); };
    const Image good = trunk();

    const fs::path shader = desktop.folder() / "shaders/field/sdf.glsl";
    const std::string source = readFile(shader, 1 << 20);
    writeFile(shader, source + "float broken() { return unheardOf; }\n");
    viewer.waitForNotice(fmt::format("sdf.glsl:{}", std::ranges::count(source, '\n') + 1));
    viewer.press("Right");
    CHECK(eventually([&] { return differingShare(trunk(), good) > kChanged; }));
    viewer.press("Left");
    CHECK(eventually([&] { return differingShare(trunk(), good) < kSame; }));

    // With a minimum that always adds, the mended shader draws a thinner figure.
    writeFile(shader, source + "#define smin(a, b, k) (min(a, b) + 0.02)\n");
    viewer.waitForNotice("Shaders loaded");
    CHECK(eventually([&] { return differingShare(trunk(), good) > kChanged; }));

    writeFile(desktop.folder() / "mine.toml", "chain.links = 0\nfigure.heads = 99\n");
    viewer.waitForNotice("mine.toml:2: figure.heads");
    writeFile(desktop.folder() / "mine.toml", "chain.links = 0\nfigure.heads = 6\n");
    viewer.waitForNotice("Reloaded");
    CHECK(viewer.value("figure.heads") == 6);
    CHECK(viewer.value("shading.face") == false);
}

TEST_CASE("every panel draws, and the window survives any size and rests when untouched", "[window]") {
    const Desktop desktop(kScreen);
    RunningViewer viewer(desktop, {"--set", "chain.links=0"});
    const Json controls = viewer.state()["controls"];
    for (const auto& control : controls.items())
        if (control.key().starts_with("panel/")) {
            viewer.click(control.key());
            CHECK("panel/" + viewer.state()["panel"].get<std::string>() == control.key());
        }
    viewer.press("F1");
    viewer.click("Close");

    const std::vector<std::string> window{"search", "--class", "fieldwalk"};
    const auto command = [&](std::vector<std::string> words) {
        words.insert(words.begin(), window.begin(), window.end());
        desktop.xdotool(words);
    };
    const Image before = viewer.picture();
    for (const ivec2 size : {ivec2(1, 1), ivec2(900, 30), ivec2(300, 600), kScreen}) {
        command({"windowsize", std::to_string(size.x), std::to_string(size.y)});
        viewer.waitFor("the new size", [&](Json now) { return now["size"] == Json{size.x, size.y}; });
    }
    command({"windowunmap", "--sync"});
    command({"windowmap", "--sync"});
    viewer.moveTo(viewer.place("picture", {0.02f, 0.5f}));
    CHECK(comesToShow(viewer, before));

    const int frames = viewer.state()["frames"];
    viewer.moveTo(viewer.place("picture", {0.04f, 0.5f}));
    CHECK(viewer.state()["frames"] == frames);
    desktop.xdotool({"key", "space"});
    viewer.waitFor("it play", [](Json now) { return now["playing"] == true && now["phase"] > 0; });
}

TEST_CASE("a picture's time is given once, by a query or by waiting") {
    const HeadlessContext context;
    const Animation animation{Scene()};
    SceneRenderer renderer;
    viewer::DrawTimer timer(GENERATE(false, true));
    int drawn = 0;
    const auto draw = [&] {
        renderer.draw(animation, 0, {.size = {160, 120}});
        drawn++;
    };
    CHECK_THROWS_AS(timer.timePicture([] { throw std::runtime_error("no"); }), std::runtime_error);
    CHECK_FALSE(timer.take());
    CHECK(timer.timePicture(draw));
    CHECK_FALSE(timer.timePicture(draw));
    CHECK(drawn == 2);
    std::optional<viewer::DrawTime> time;
    REQUIRE(eventually([&] { return (time = timer.take()).has_value(); }));
    CHECK(time.value_or(viewer::DrawTime()).pictureMs > 0);
    CHECK_FALSE(timer.take());
    CHECK(timer.timePicture(draw));
}

TEST_CASE("with no display, or no OpenGL 3.3, the message says what to do", "[window]") {
    PlacedProcess blind({FIELDWALK_PROGRAM}, {{"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}});
    CHECK(blind.wait() == 1);
    CHECK_THAT(blind.errors(), containsText("no display") && containsText("fieldwalk render"));

    const Desktop desktop({64, 64}, {"-extension", "GLX"});
    PlacedProcess plain({FIELDWALK_PROGRAM}, {desktop.environment()});
    CHECK(plain.wait() == 1);
    CHECK_THAT(plain.errors(), containsText("OpenGL 3.3") && containsText("Install"));
}
