#include <nlohmann/json.hpp>

#include "darkroom.hpp"
#include "exporting.hpp"
#include "fieldwalk/base/error.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using nlohmann::json;

namespace {

/// Per channel, in 8-bit steps.
double meanDifference(std::span<const Rgba> a, std::span<const Rgba> b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); i++)
        sum += glm::dot(glm::abs(vec4(a[i]) - vec4(b[i])), vec4(0.25f));
    return sum / double(a.size());
}

json probe(const std::filesystem::path& path) {
    return json::parse(outputOf(
        {"ffprobe", "-v", "error", "-count_frames", "-show_streams", "-show_format", "-of", "json", path}));
}

}  // namespace

TEST_CASE("a loop has the right frames, in order, for the right time") {
    constexpr int kFrames = 7;
    const std::string extension = GENERATE(".gif", ".mp4", ".webm");
    CAPTURE(extension);
    const ScratchFolder folder;
    const auto path = folder / ("-it's a \"pétit\" walk: 100%d" + extension);
    exportTo(path, defaultWalk(), {.size = ivec2(97, 75), .frames = kFrames});
    CHECK(countFiles(folder) == 1);

    const json about = probe(path);
    const json& stream = about["streams"][0];
    const ivec2 size(stream["width"].get<int>(), stream["height"].get<int>());
    CHECK(size == (extension == ".mp4" ? ivec2(98, 76) : ivec2(97, 75)));
    if (extension != ".gif") {
        CHECK(stream.value("color_transfer", "") == "iec61966-2-1");
        CHECK(stream.value("color_primaries", "") == "bt709");
    }
    CHECK(stream["nb_read_frames"] == std::to_string(kFrames));
    CHECK(std::stod(about["format"]["duration"].get<std::string>()) ==
          Approx(defaultWalk().seconds()).margin(0.006));

    const std::string raw = outputOf({"ffmpeg", "-i", "file:" + path.string(), "-vf", "setpts=N/TB", "-r",
                                      "1", "-f", "rawvideo", "-pix_fmt", "rgba", "-"});
    const std::size_t pixels = std::size_t(size.x) * size.y;
    REQUIRE(raw.size() >= kFrames * pixels * sizeof(Rgba));
    const auto decoded = [&](int i) {
        return std::span(reinterpret_cast<const Rgba*>(raw.data()) + i % kFrames * pixels, pixels);
    };
    Darkroom darkroom({});
    for (int i = 0; i < kFrames; i++) {
        const Image drawn = darkroom.renderer.picture(defaultWalk(), double(i) / kFrames, {.size = size});
        const double own = meanDifference(drawn.pixels, decoded(i));
        CHECK(own < 3);
        CHECK(own < meanDifference(drawn.pixels, decoded(i + 1)));
        CHECK(own < meanDifference(drawn.pixels, decoded(i + kFrames - 1)));
    }
}

TEST_CASE("a GIF refuses more frames than it can time") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(exportTo(folder / "walk.gif", defaultWalk(), {.fps = 60}),
                      containsText("at most 50 frames a second"));
    CHECK(countFiles(folder) == 0);
}

TEST_CASE("numbered frames and stills are the renderer's pictures") {
    const ScratchFolder folder;
    const ivec2 size(41, 33);
    exportTo(folder / "5% walk_%03d.png", travellingClip(), {.size = size, .frames = 4, .transparent = true});
    runExport(travellingClip(),
              {.path = folder / "still.png", .size = size, .phase = 0.75, .transparent = true});
    CHECK(countFiles(folder) == 5);
    const Image drawn =
        Darkroom({}).renderer.picture(travellingClip(), 0.75, {.size = size, .transparent = true});
    CHECK(meanDifference(readPng(folder / "5% walk_003.png").pixels, drawn.pixels) == 0);
    CHECK(meanDifference(readPng(folder / "still.png").pixels, drawn.pixels) == 0);
}

TEST_CASE("a long video of a walk blinks, and each frame is the picture of its own moment") {
    Scene scene;
    scene.chain.links = 0;
    scene.camera.zoom = 4;
    scene.camera.panY = 0.35f;
    scene.face.blink = float(3 * defaultWalk().seconds());
    const Animation walk(scene);
    constexpr int kPlays = 4, kFramesInPlay = 6;
    const ivec2 size(32);
    const ScratchFolder folder;
    exportTo(folder / "%d.png", walk,
             {.size = size, .frames = kPlays * kFramesInPlay, .seconds = kPlays * walk.seconds()});
    const auto frame = [&](int i) { return readPng(folder / (std::to_string(i) + ".png")).pixels; };
    Darkroom darkroom({});
    int blinking = 0;
    for (int i = 0; i < kPlays * kFramesInPlay; i++) {
        CAPTURE(i);
        CHECK(meanDifference(
                  frame(i),
                  darkroom.renderer.picture(walk, double(i) / kFramesInPlay, {.size = size}).pixels) < 0.02);
        blinking += frame(i) != frame(i % kFramesInPlay);
    }
    CHECK(blinking == 1);
}

TEST_CASE("a sheet fills its cells without clipping, and its JSON describes them") {
    constexpr int kFrames = 3;
    Scene scene;
    ExportRequest request{.size = ivec2(48, 64), .frames = kFrames, .directions = 8};
    Animation animation = defaultWalk();
    SECTION("zoomed in") { scene.camera.zoom = 8; }
    SECTION("from below") { scene.camera.pitch = -40; }
    SECTION("flat") {
        scene.view.mode = ViewMode::Flat;
        request.directions = 1;
    }
    SECTION("a clip") {
        animation = travellingClip();
        scene = animation.scene();
        request.directions = 4;
    }
    const ScratchFolder folder;
    exportTo(folder / "hero \"é\".png", animation.edited(scene), request);
    const json sheet = json::parse(contentsOf(folder / "hero \"é\".json"));
    const Image colors = readPng(folder / sheet["meta"]["image"].get<std::string>());
    const Image normals = readPng(folder / sheet["meta"]["normalMap"].get<std::string>());
    const ivec2 cell = request.size.value_or(ivec2(0));
    REQUIRE(colors.size == cell * ivec2(kFrames, request.directions));
    REQUIRE(normals.size == colors.size);
    REQUIRE(std::ssize(sheet["frames"]) == std::ptrdiff_t(kFrames) * request.directions);
    CHECK(std::ssize(sheet["meta"]["frameTags"]) == request.directions);

    int leastMargin = cell.x, mismatches = 0;
    double milliseconds = 0, distance = 0;
    for (const json& frame : sheet["frames"]) {
        milliseconds += frame["duration"].get<double>() / request.directions;
        distance += frame["distance"].get<double>() / request.directions;
        const ivec2 corner(frame["frame"]["x"].get<int>(), frame["frame"]["y"].get<int>());
        for (int y = 0; y < cell.y; y++)
            for (int x = 0; x < cell.x; x++) {
                const int alpha = colors.at(corner.x + x, corner.y + y).a;
                mismatches += alpha != normals.at(corner.x + x, corner.y + y).a;
                if (alpha > 0) leastMargin = std::min({leastMargin, x, y, cell.x - 1 - x, cell.y - 1 - y});
            }
    }
    CHECK(mismatches == 0);
    CHECK(leastMargin >= 1);
    CHECK(leastMargin <= 3);
    CHECK(milliseconds == Approx(1000 * animation.seconds()).margin(0.51));
    if (animation.actor().loops()) CHECK(distance == Approx(animation.actor().strideLength()));
    CHECK(distance > 0);
}

TEST_CASE("a normal map from the colours' march is the one that its own march gives") {
    const Animation knight(presetScene("knight"));
    Darkroom darkroom({});
    PictureOptions options{.size = ivec2(48), .pass = Pass::Normal, .transparent = true};
    const Image own = darkroom.renderer.picture(knight, 0.3, options);
    darkroom.renderer.picture(knight, 0.3, {.size = options.size, .transparent = true});
    options.sameSurfaces = true;
    CHECK(meanDifference(own.pixels, darkroom.renderer.picture(knight, 0.3, options).pixels) < 0.01);
}

TEST_CASE("a sheet that cannot fit is refused before any drawing") {
    const ScratchFolder folder;
    CHECK_THROWS_AS(exportTo(folder / "a.png", defaultWalk(), {.size = ivec2(2048), .directions = 8}),
                    InputError);
    CHECK_THROWS_AS(exportTo(folder / "a.png", defaultWalk(), {.directions = 17}), InputError);
    CHECK(countFiles(folder) == 0);
}
