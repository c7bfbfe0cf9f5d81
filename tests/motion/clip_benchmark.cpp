#include <chrono>

#include <fmt/format.h>

#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "performer.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

constexpr int kRate = 120;

/// By the clock, since the work is spread over the cores; the best of a few runs.
double millisecondsOf(const std::function<void()>& work) {
    double least = 1e30;
    for (int run = 0; run < 3; run++) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        least = std::min(least, taken.count());
    }
    return least;
}

/// A walk on 56 joints, fingers included: ten seconds of it, over and over.
std::string longClip(int minutes) {
    Performer performer;
    performer.frameSeconds = 1.0 / kRate;
    performer.frames = 10 * kRate;
    for (int i = 0, parent = 0; i < 40; i++) {
        const Joint wrist = i < 20 ? kWristL : kWristR;
        parent = performer.add({"Finger",
                                i % 4 == 0 ? wrist : parent,
                                wrist,
                                {0, -0.03f * float(2 + i % 4), 0},
                                glm::angleAxis(float(i), vec3(0.6f, 0, 0.8f))});
    }
    const std::string once = performer.bvh();
    const std::size_t rows = once.find('\n', once.find("Frame Time")) + 1;
    std::string text =
        once.substr(0, once.find("Frames:")) +
        fmt::format("Frames: {}\nFrame Time: {}\n", minutes * 60 * kRate, performer.frameSeconds);
    for (int i = 0; i < 6 * minutes; i++) text.append(once, rows);
    return text;
}

}  // namespace

TEST_CASE("long clips", "[!benchmark]") {
    const ScratchFolder folder;
    Scene scene;
    scene.motion.file = (folder / "long.bvh").string();
    for (const int minutes : {1, 5, 10}) {
        const std::string text = longClip(minutes);
        writeFile(scene.motion.file, text);
        const double parse = millisecondsOf([&] { parseBvh(text, "long.bvh"); });
        const double firstFrame = millisecondsOf([&] { Animation(scene, loadClipOf(scene)).frameAt(0); });
        const double load = millisecondsOf([&] { loadClipOf(scene); });
        const auto clip = loadClipOf(scene);
        REQUIRE(clip->frameCount == minutes * 60 * kRate);
        const double refit = millisecondsOf([&] { Actor(actorSettings(scene, clip)).pose(0.41); });

        constexpr int kPoses = 10000, kJumps = 20;
        const Animation animation(scene, clip);
        const double poses = millisecondsOf([&] {
            for (int i = 0; i < kPoses; i++) animation.actor().pose(double(i) / kPoses);
        });
        int jump = 0;
        const double jumps = millisecondsOf([&] {
            for (int i = 0; i < kJumps; i++) animation.frameAt(wrapPhase(++jump * std::numbers::phi));
        });
        fmt::print(
            "{:2} min, {:3.0f} MB: parse {:.0f} MB/s, load {:.0f} ms, first frame {:.0f} ms, new proportions "
            "{:.1f} ms, pose "
            "{:.2f} us, scrub with the chain {:.1f} ms\n",
            minutes, double(text.size()) / 1e6, double(text.size()) / 1e3 / parse, load, firstFrame, refit,
            1e3 * poses / kPoses, jumps / kJumps);
    }
}
