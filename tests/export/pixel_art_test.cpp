#include <set>

#include "fieldwalk/export/pixel_preview.hpp"
#include "pixel_art/ramps.hpp"
#include "sheets.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

ExportRequest pixelArt(int side, int directions, std::optional<int> frames = {}) {
    return {.kind = ExportKind::Sheet,
            .size = ivec2(side),
            .frames = frames,
            .directions = directions,
            .pixelArt = true};
}

std::set<unsigned> colorsIn(std::span<const Rgba> pixels) {
    std::set<unsigned> colors;
    for (const Rgba pixel : pixels)
        colors.insert(unsigned(pixel.a) << 24 | pixel.r << 16 | pixel.g << 8 | pixel.b);
    return colors;
}

float lightnessOf(Rgba color) { return oklabOf(vec3(color) / 255.0f).x; }

bool touchesTheOutside(const Image& image, int x, int y) {
    if (std::min({x, y, image.size.x - 1 - x, image.size.y - 1 - y}) == 0) return true;
    return std::min(
               {image.at(x - 1, y).a, image.at(x + 1, y).a, image.at(x, y - 1).a, image.at(x, y + 1).a}) == 0;
}

}  // namespace

TEST_CASE("pixel art has hard alpha, few colours and a closed outline, and fills its cell") {
    const std::string preset = GENERATE("four-head", "knight", "wizard");
    CAPTURE(preset);
    const ReadSheet sheet(Animation(presetScene(preset)), pixelArt(48, 4, 2));
    const std::set<unsigned> colors = colorsIn(sheet.image.pixels);
    CHECK(colors.size() <= 32);
    CHECK(colors.size() > 12);
    CHECK(std::ranges::all_of(colors, [](unsigned color) { return color == 0 || color >> 24 == 255; }));
    std::vector<Rgba> edge;
    for (const Image& cell : sheet.cells) {
        CHECK(heightOfFigure(cell) >= 36);
        for (int y = 0; y < 48; y++)
            for (int x = 0; x < 48; x++)
                if (cell.at(x, y).a > 0 && touchesTheOutside(cell, x, y)) edge.push_back(cell.at(x, y));
    }
    CHECK(colorsIn(edge).size() == 1);
    CHECK(lightnessOf(edge.at(0)) < 0.3f);
}

TEST_CASE("a walking head is one drawing, moved by whole pixels") {
    constexpr int kFrames = 12, kHeadRows = 11;
    const ReadSheet sheet(Animation(unchained()), pixelArt(64, 8, kFrames));
    const auto headOf = [](const Image& cell) {
        const auto [low, high] = boxOfFigure(cell, kHeadRows);
        std::vector<Rgba> pixels;
        for (int y = low.y; y <= high.y; y++)
            pixels.insert(pixels.end(), &cell.at(low.x, y), &cell.at(high.x, y) + 1);
        return pixels;
    };
    std::set<int> tops;
    for (std::size_t i = 0; i < sheet.cells.size(); i++) {
        CAPTURE(i);
        CHECK((headOf(sheet.cells[i]) == headOf(sheet.cells[i / kFrames * kFrames])));
        if (i < kFrames) tops.insert(boxOfFigure(sheet.cells[i]).first.y);
    }
    CHECK(tops.size() > 1);
}

TEST_CASE("two like eyes show at every size") {
    Scene scene = unchained();
    scene.camera.yaw = 0;
    scene.gait.speed = 0;
    const Animation animation(scene);
    for (int side = 28; side <= 96; side += 4) {
        CAPTURE(side);
        const Image cell = ReadSheet(animation, pixelArt(side, 1, 1)).cells[0];
        const auto [low, high] = boxOfFigure(cell, side / 5);
        std::vector<ivec2> left, right;
        for (int y = low.y; y <= high.y; y++)
            for (int x = low.x; x <= high.x; x++)
                if (cell.at(x, y).a > 0 && lightnessOf(cell.at(x, y)) < 0.265f &&
                    !touchesTheOutside(cell, x, y) && std::ranges::any_of(std::array{-1, 1}, [&](int step) {
                        return lightnessOf(cell.at(x + step, y)) > 0.6f;
                    }))
                    (2 * x < low.x + high.x ? left : right).emplace_back(x, y);
        REQUIRE_FALSE(left.empty());
        CHECK(left.size() == right.size());
        for (const ivec2 at : left) CHECK(std::ranges::count(right, ivec2(low.x + high.x - at.x, at.y)) == 1);
    }
}

TEST_CASE("a rod far thinner than a pixel is an unbroken line in every frame") {
    const Scene scene = sceneFromToml(R"([[part]]
        name = "aerial"
        on = "head"
        shape = [ { kind = "cylinder", at = [0.3, 2.2, 0], turn = [0, 0, -12], size = [0.01, 1.2, 0.01], color = "#00ff00" } ])",
                                      "aerial", unchained());
    for (const Image& cell : ReadSheet(Animation(scene), pixelArt(48, 8, 2)).cells) {
        const int top = boxOfFigure(cell).first.y;
        for (int y = top + 1; y < top + 9; y++) {
            const auto green = std::ranges::count_if(std::span(&cell.at(0, y), 48),
                                                     [](Rgba pixel) { return pixel.g > pixel.r + 40; });
            CHECK((green == 1 || green == 2));
        }
    }
}

TEST_CASE("ramps never darken as they go, in their own palette or the user's") {
    std::vector<RampWish> wishes;
    wishes.reserve(40);
    for (int i = 0; i < 40; i++)
        wishes.push_back({glm::fract(vec3(0.31f, 0.57f, 0.83f) * float(i)), {5, 20, 50, 5}});
    const std::vector<Rgba> greens{
        {15, 56, 15, 255}, {48, 98, 48, 255}, {139, 172, 15, 255}, {155, 188, 15, 255}};
    for (const Ramps& ramps : {rampsFor(wishes, 31), rampsIn(wishes, greens)}) {
        CHECK(ramps.palette.size() <= 31);
        for (const PerTone<Rgba>& tones : ramps.tones) CHECK(std::ranges::is_sorted(tones, {}, lightnessOf));
    }
}

TEST_CASE("a user's palette keeps a colour's hue before its strength, and outlines in its darkest") {
    const Rgba black(0, 0, 0, 255), red(255, 0, 77, 255);
    const Ramps ramps = rampsIn(std::vector<RampWish>{{colorFromHex(0xd0282c)}},
                                std::vector<Rgba>{{29, 43, 83, 255}, black, {171, 82, 54, 255}, red});
    CHECK((ramps.tones[0][kLit] == red));
    CHECK((ramps.outline == black));
}

TEST_CASE("a pixel-art GIF, still and preview hold the user's colours and no others") {
    const ScratchFolder folder;
    writeFile(folder / "four.hex", "0f380f\n306230\n8bac0f\ne0f8d0\n");
    const std::set<unsigned> wanted{0xff0f380f, 0xff306230, 0xff8bac0f, 0xffe0f8d0};
    ExportRequest request{
        .size = ivec2(96), .frames = 3, .pixelArt = true, .palette = folder / "four.hex", .pixelSize = 2};
    exportTo(folder / "a.gif", defaultWalk(), request);
    const std::string raw =
        outputOf({"ffmpeg", "-i", folder / "a.gif", "-f", "rawvideo", "-pix_fmt", "rgba", "-"});
    CHECK(colorsIn({reinterpret_cast<const Rgba*>(raw.data()), raw.size() / sizeof(Rgba)}) == wanted);

    request.path = folder / "still.png";
    runExport(defaultWalk(), request);
    const Image still = readPng(request.path), art = previewPixelArt(defaultWalk(), request).frames.at(0);
    CHECK(colorsIn(still.pixels) == wanted);
    REQUIRE(still.size == 2 * art.size);
    int differing = 0;
    for (int y = 0; y < 96; y++)
        for (int x = 0; x < 96; x++) differing += still.at(x, y) != art.at(x / 2, y / 2);
    CHECK(differing == 0);
}

TEST_CASE("a sheet's preview is its row for the camera's direction") {
    const ExportRequest request = pixelArt(32, 4, 3);
    Scene scene;
    scene.camera.yaw = -100;
    const Animation animation = defaultWalk().edited(scene);
    const ReadSheet sheet(animation, request);
    const PixelPreview preview = previewPixelArt(animation, request);
    REQUIRE(preview.frames.size() == 3);
    for (int i = 0; i < 3; i++) CHECK((preview.frames[i].pixels == sheet.cells[9 + i].pixels));
}
