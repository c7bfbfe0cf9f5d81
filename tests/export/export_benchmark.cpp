#include <ctime>

#include <sys/resource.h>

#include "exporting.hpp"
#include "fieldwalk/field/mesh.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

// First, since the peak is the whole process's and the meshes below would hide it.
TEST_CASE("a video's memory does not grow with its length", "[!benchmark]") {
    const ScratchFolder folder;
    const auto peakKibAfter = [&](int frames) {
        exportTo(folder / "a.mp4", defaultWalk(), {.size = ivec2(160, 120), .frames = frames});
        rusage own{}, ffmpeg{};
        getrusage(RUSAGE_SELF, &own);
        getrusage(RUSAGE_CHILDREN, &ffmpeg);
        return own.ru_maxrss + ffmpeg.ru_maxrss;
    };
    // A child starts from our own peak, so that has to be reached before the first measured one.
    peakKibAfter(20);
    const long afterShort = peakKibAfter(200), afterLong = peakKibAfter(3000);
    WARN("peak with ffmpeg: " << afterShort / 1024 << " MiB after 200 frames, " << afterLong / 1024
                              << " MiB after 3000");
    CHECK(afterLong < afterShort + 20L * 1024);
}

TEST_CASE("exports at their defaults", "[!benchmark]") {
    const ScratchFolder folder;
    const Animation& walk = defaultWalk();
    for (const std::string name : {"a.stl", "a.obj", "a.glb", "a.frag"}) BENCHMARK(std::string(name)) {
            return exportTo(folder / name, walk);
        };
    BENCHMARK("a sheet of 16 frames by 8 directions") {
        return exportTo(folder / "a.png", walk, {.frames = 16, .directions = 8});
    };
}

TEST_CASE("meshing: half the cell should cost four times as much, not eight", "[!benchmark]") {
    const FlatField field(flatSolidsOf(defaultWalk().frameAt(0).field));
    const auto leastSecondsAt = [&](int cells) {
        double least = 1e9;
        for (int round = 0; round < 3; round++) {
            const std::clock_t start = std::clock();
            meshSurface(field, defaultWalk().scene().figure.height / float(cells));
            least = std::min(least, double(std::clock() - start) / CLOCKS_PER_SEC);
        }
        WARN(cells << " cells high: " << 1000 * least << " ms of processor time");
        return least;
    };
    const double coarse = leastSecondsAt(320), fine = leastSecondsAt(640);
    CHECK(fine < 6 * coarse);
}
