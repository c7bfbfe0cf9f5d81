#include "timing.hpp"

#include <nlohmann/json.hpp>

#include "exporting.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

Timing timingFor(ExportKind kind, ExportRequest request) {
    request.kind = kind;
    return timingOf({defaultWalk(), request, {}});
}

}  // namespace

TEST_CASE("a video has a real frame rate, and its move keeps its speed") {
    const double stride = defaultWalk().seconds();
    for (const auto& [request, frames, fps] :
         std::vector<std::tuple<ExportRequest, int, double>>{{{}, int(std::lround(60 * stride)), 60},
                                                             {{.frames = 600}, 600, 60},
                                                             {{.seconds = 2}, 120, 60},
                                                             {{.seconds = 0.25, .fps = 24}, 6, 24},
                                                             {{.frames = 50, .seconds = 2}, 50, 25},
                                                             {{.frames = 10, .fps = 30}, 10, 30}}) {
        const Timing timing = timingFor(ExportKind::Mp4, request);
        CHECK(timing.frames == frames);
        CHECK(timing.fps == fps);
        CHECK(timing.plays * stride == Approx(timing.seconds()).epsilon(0.045));
    }
    CHECK(timingFor(ExportKind::Mp4, {.frames = 600}).plays == std::round(10 / stride));
    CHECK(timingFor(ExportKind::Gif, {}).fps == 50);
    CHECK(timingFor(ExportKind::Frames, {.frames = 600}).phase(150) == 0.25);
    CHECK_THROWS_WITH(timingFor(ExportKind::Mp4, {.frames = 6, .seconds = 1, .fps = 6}),
                      containsText("any two"));
    CHECK_THROWS_WITH(timingFor(ExportKind::Mp4, {.frames = 600, .seconds = 1}), containsText("at most 240"));
}

TEST_CASE("a video's pictures come again after the fewest frames that hold whole rounds of the stage") {
    CHECK(Timing{.frames = 600, .plays = 12}.period() == 50);
    CHECK(Timing{.frames = 600, .plays = 18}.period() == 100);
    CHECK(Timing{.frames = 600, .plays = 13}.period() == 600);
    CHECK(Timing{.frames = 600, .plays = 12, .circuit = 6}.period() == 300);
    CHECK(Timing{.frames = 600, .plays = 12, .circuit = 8}.period() == 600);
    CHECK(Timing{.frames = 600, .plays = 2.5}.period() == 600);
}

TEST_CASE("a video's file has the length and the rate that its outline gave") {
    const ScratchFolder folder;
    const std::string name = GENERATE("a.mp4", "a.webm", "a.gif");
    const ExportRequest request{.kind = exportKindOf(name), .size = ivec2(32), .seconds = 1.2, .fps = 10};
    CHECK_THAT(outlineExport(defaultWalk(), request),
               containsText("12 frames of 32x32, 1.20 s at 10 a second"));
    exportTo(folder / name, defaultWalk(), request);
    const auto about = nlohmann::json::parse(
        outputOf({"ffprobe", "-v", "error", "-show_streams", "-show_format", "-of", "json", folder / name}));
    CHECK(about["streams"][0]["r_frame_rate"] == "10/1");
    CHECK(std::stod(about["format"]["duration"].get<std::string>()) == Approx(1.2).margin(0.002));
}
