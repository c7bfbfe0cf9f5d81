// The whole viewer's speed and memory, on a private X server.
#include <cstdlib>
#include <ctime>

#include <fmt/format.h>
#include <glad/gl.h>
#include <malloc.h>

#include "desktop.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/scene/random_character.hpp"
#include "model/navigation.hpp"
#include "model/sculpt/part_commands.hpp"
#include "model/sculpt/part_drag.hpp"
#include "shell/app.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"
#include "support/random_settings.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using namespace fieldwalk::viewer;
using Clock = std::chrono::steady_clock;

namespace {

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The viewer inside this process, where its memory and OpenGL objects can be counted.
App startApp(const Desktop& desktop, const ViewerOptions& options) {
    setenv("DISPLAY", desktop.display().c_str(), 1);
    unsetenv("WAYLAND_DISPLAY");
    return {Animation(Scene()), options};
}

/// Frames a second and the share of a core, over a few seconds.
std::pair<double, double> pace(App& app) {
    constexpr double kSeconds = 4;
    for (const auto start = Clock::now(); secondsSince(start) < kSeconds / 2;) app.turn();
    const std::clock_t cpu = std::clock();
    const auto start = Clock::now();
    int turns = 0;
    for (; secondsSince(start) < kSeconds; turns++) app.turn();
    return {turns / secondsSince(start), double(std::clock() - cpu) / CLOCKS_PER_SEC / secondsSince(start)};
}

int liveGlObjects() {
    constexpr GLuint kHighestName = 200'000;
    int count = 0;
    for (GLuint name = 1; name < kHighestName; name++)
        for (const auto exists : {glIsTexture, glIsBuffer, glIsFramebuffer, glIsRenderbuffer, glIsVertexArray,
                                  glIsProgram, glIsShader, glIsQuery, glIsSampler})
            count += exists(name);
    return count;
}

double heapMegabytes() {
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / (1 << 20);
}

void editAtRandom(Studio& studio, Dice& dice, const ScratchFolder& folder) {
    switch (dice.below(40)) {
        case 0: return studio.document.undo();
        case 1: return studio.document.redo();
        case 2: return studio.applyPreset(dice.oneOf(presetNames()));
        case 3: studio.panel = dice.oneOf(makePanels()).name; return;
        case 4: return studio.playback.toggle();
        case 5: studio.interfaceZoom = studio.interfaceZoom == 1 ? 0.75f : 1; return;
        case 6: return studio.document.save(folder / "soak.toml");
        case 7: return studio.document.look({});
        default: break;
    }
    const Setting setting = dice.oneOf(allSettings());
    Scene scene = studio.scene();
    // The plain marcher is there to be slow.
    if (setting.key != "view.marcher") set(scene, setting, randomValue(setting, dice));
    studio.edit(std::move(scene), setting.label);
}

}  // namespace

TEST_CASE("viewer speed", "[!benchmark]") {
    for (const ivec2 size : {ivec2(1024, 640), ivec2(1280, 800), ivec2(1920, 1080), ivec2(3840, 2160)}) {
        const Desktop desktop(size);
        const auto start = Clock::now();
        App app = startApp(desktop, {.size = size});
        app.turn();
        const double first = secondsSince(start);
        const auto [rate, busy] = pace(app);
        app.studio().playback.toggle();
        fmt::print(
            "{}x{}: first frame {:.2f} s, playing {:.1f} frames/s at {:.1f} ms of CPU each, paused {:.2f}% "
            "of a core\n",
            size.x, size.y, first, rate, 1000 * busy / rate, 100 * pace(app).second);
    }
}

TEST_CASE("switching speed", "[!benchmark]") {
    constexpr ivec2 kSize{1280, 800};
    constexpr double kSeconds = 5;
    const Desktop desktop(kSize);
    App app = startApp(desktop, {.size = kSize});
    pace(app);
    for (const char* name : {"knight", "fox", "wizard", "knight"}) {
        double longest = 0;
        const auto start = Clock::now();
        app.studio().edit(presetScene(name), name);
        for (auto last = start; secondsSince(start) < kSeconds; last = Clock::now()) {
            app.turn();
            longest = std::max(longest, secondsSince(last));
        }
        fmt::print("{}: the longest frame took {:.0f} ms; then {:.1f} frames/s\n", name, 1000 * longest,
                   pace(app).first);
    }
}

TEST_CASE("sculpting speed", "[!benchmark]") {
    constexpr ivec2 kSize{1280, 800};
    constexpr double kSeconds = 3;
    const std::size_t shapes = GENERATE(10, 100, 1000);
    Dice dice(1);
    Scene scene;
    scene.chain.links = 0;
    scene.parts = randomParts(dice, shapes / 5, 1);
    for (PartDesign& part : scene.parts) {
        while (part.shapes.size() < 5) part.shapes.push_back(randomShape(dice, false));
        part.merge = false;
    }
    const Desktop desktop(kSize);
    App app = startApp(desktop, {.size = kSize});
    Studio& studio = app.studio();
    studio.edit(scene, "Parts");
    studio.panel = "Sculpt";
    studio.adaptiveResolution = false;
    studio.selection = {.part = scene.parts.back().name};
    const auto timed = [](std::vector<double>& times, const Action& action) {
        const auto start = Clock::now();
        action();
        times.push_back(1000 * secondsSince(start));
    };
    const Action turn = [&app] { app.turn(); };
    std::vector<double> resting, held, edited, edits;
    for (const auto start = Clock::now(); secondsSince(start) < 3 * kSeconds;) app.turn();
    // With the button held on nothing, the window draws as it does under a drag, and compiles no more.
    desktop.xdotool({"mousemove", "400", "4", "mousedown", "1"});
    const Scene unmoved = studio.scene();

    const PartDrag drag(studio.animation(), studio.animation().frameAt(0), studio.selected());
    const auto move = [&](Parts& parts, const Selection& selection) {
        parts = drag.moved(kUp * 1e-3f * float(1 + edits.size() % 20), kNoRotation, 1);
        return selection;
    };
    // Each round has a frame of each kind, so that a machine whose speed drifts slows them all alike.
    for (const auto start = Clock::now(); secondsSince(start) < 4 * kSeconds;) {
        studio.document.drag(unmoved, "Move");
        app.turn();
        timed(resting, turn);
        timed(edited, [&] {
            timed(edits, [&] { REQUIRE(changeParts(studio, "Move", move, true)); });
            app.turn();
        });
        timed(held, turn);
    }
    const auto median = [](std::vector<double> times) {
        std::ranges::sort(times);
        return times[times.size() / 2];
    };
    fmt::print(
        "{:4} shapes: a frame {:.1f} ms at rest and {:.1f} ms with a shape held; an edit and its frame "
        "{:.1f} ms, of which the edit {:.2f} ms\n",
        shapes, median(resting), median(held), median(edited), median(edits));
}

TEST_CASE("document speed", "[!benchmark]") {
    const int size = GENERATE(1, 10);
    const std::string kind = GENERATE("parts", "steps", "figures");
    Dice dice(1);
    Scene scene = randomCharacter(7);
    if (kind == "parts") scene.parts = randomParts(dice, std::size_t(25) * size, 6);
    if (kind == "figures") scene.crowd.count = 100 * size;
    for (int step = 0; kind == "steps" && step < 10 * size; step++)
        scene.moves.steps.push_back({dice.oneOf(Animation::draftOf({}).moveNames()), 2, dice.real(-90, 90)});
    const ScratchFolder folder;
    saveScene(scene, folder / "a.toml");

    Document document{Animation(Scene())};
    const auto milliseconds = [](int rounds, const Action& action) {
        const std::clock_t start = std::clock();
        for (int round = 0; round < rounds; round++) action();
        return 1e3 * double(std::clock() - start) / CLOCKS_PER_SEC / rounds;
    };
    const auto edit = [&](const std::function<void(Scene&)>& change) {
        return milliseconds(5, [&] {
            Scene changed = document.scene();
            change(changed);
            document.edit(std::move(changed), "Edit");
        });
    };
    const double open = milliseconds(1, [&] { document.open(folder / "a.toml"); });
    const double save = milliseconds(3, [&] { document.save(folder / "a.toml"); });
    const double orbit = milliseconds(20, [&] {
        document.look(orbited(document.scene().camera, {0.01f, 0}));
    });
    const double light = edit([](Scene& changed) { changed.light.yaw++; });
    const double build = edit([](Scene& changed) { changed.figure.height += 0.01f; });
    const double undo = milliseconds(5, [&] { document.undo(); });
    fmt::print(
        "{} x{}, in ms: open {:.1f}, save {:.1f}, orbit {:.2f}, the light {:.2f}, the build {:.1f}, undo "
        "{:.1f}\n",
        kind, size, open, save, orbit, light, build, undo);
}

TEST_CASE("viewer soak", "[.][soak]") {
    constexpr int kRounds = 10;
    constexpr double kMostGrowth = 4;  // megabytes: the history fills, and the heap is never twice the same
    const char* given = std::getenv("FIELDWALK_SOAK_SECONDS");
    const double seconds = given ? std::stod(given) : 600;
    const Desktop desktop(kSmallestLayout);
    App app = startApp(desktop, {.size = kSmallestLayout});
    Studio& studio = app.studio();
    Dice dice(1);
    std::vector<std::pair<double, int>> usage;
    for (int round = 0, edits = 0; round < kRounds; round++) {
        for (const auto start = Clock::now(); secondsSince(start) < seconds / kRounds; edits++) {
            editAtRandom(studio, dice, desktop.folder());
            app.turn();
        }
        // Each count is taken in the same state, with the history kept. Loading the shaders again compiles
        // them all, where otherwise each would be counted from its first use.
        studio.shaderFolder = round % 2 == 0 ? FIELDWALK_SOURCE_DIR "/shaders" : "";
        studio.edit({}, "Defaults");
        studio.interfaceZoom = 1;
        studio.playback.scrubTo(0);
        for (const auto start = Clock::now(); secondsSince(start) < 2 || studio.document.isCompleting();)
            app.turn();
        usage.emplace_back(heapMegabytes(), liveGlObjects());
        fmt::print("{:6} edits: {:6.1f} MB of heap, {} OpenGL objects\n", edits, usage.back().first,
                   usage.back().second);
    }
    // The first round is for whatever is made on first use. The driver frees late, so the least counts.
    const auto leastHeapFrom = [&usage](int round) {
        return std::min({usage[round].first, usage[round + 1].first, usage[round + 2].first});
    };
    CHECK(leastHeapFrom(kRounds - 3) < leastHeapFrom(1) + kMostGrowth);
    CHECK(usage.back().second <= usage[1].second);
}
