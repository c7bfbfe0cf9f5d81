#include <fmt/format.h>

#include "sheets.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

TEST_CASE("several moves share a sheet, a scale and a pivot, which each engine can find") {
    ExportRequest request{.size = ivec2(40, 48), .directions = 2, .moves = {"walk", "attack"}};
    request.fps = 4;
    request.pixelArt = GENERATE(false, true);
    request.view = SpriteView::Side;
    const Animation animation(unchained());
    const ReadSheet sheet(animation, request);
    const auto& pivot = sheet.json["meta"]["slices"][0]["keys"][0]["pivot"];
    std::vector<std::string> names;
    int next = 0;
    for (const auto& tag : sheet.json["meta"]["frameTags"]) {
        const std::string& name = names.emplace_back(tag["name"]);
        const bool loops = name.starts_with("walk");
        CHECK(tag.contains("repeat") != loops);
        CHECK_THAT(sheet.godot, containsText(fmt::format("\"loop\": {},\n\"name\": &\"{}\"", loops, name)));
        CHECK(tag["from"] == next);
        CHECK(boxOfFigure(sheet.cells[next]).second.y == Approx(pivot["y"].get<int>()).margin(1));
        CHECK(heightOfFigure(sheet.cells[next]) == Approx(heightOfFigure(sheet.cells[0])).margin(2));
        double milliseconds = 0;
        for (const auto& listed : sheet.json["animations"][name]) {
            const auto& frame = sheet.json["frames"][next++];
            CHECK(frame["filename"] == listed);
            CHECK(frame["anchor"]["x"].get<double>() * 40 == Approx(pivot["x"].get<int>()));
            CHECK(frame["anchor"]["y"].get<double>() * 48 == Approx(pivot["y"].get<int>()));
            milliseconds += frame["duration"].get<double>();
        }
        CHECK(tag["to"] == next - 1);
        CHECK(milliseconds ==
              Approx(1000 * animation.withMove(loops ? "walk" : "attack").seconds()).margin(0.51));
    }
    CHECK(names == std::vector<std::string>{"walk_west", "walk_east", "attack_west", "attack_east"});
}

TEST_CASE("an orthographic view shortens the figure by its pitch alone, at a scale that can be locked") {
    const auto [view, pitch] = GENERATE(table<SpriteView, float>(
        {{SpriteView::Side, 0.0f}, {SpriteView::Isometric, 30.0f}, {SpriteView::TopDown, 50.0f}}));
    for (const char* preset : {"chibi", "adult"}) {
        Scene scene = unchained(presetScene(preset));
        scene.gait.speed = 0;
        const Animation animation(scene);
        ExportRequest request{.frames = 1};
        request.view = view;
        request.pixelsPerMetre = 40;
        const ReadSheet sheet(animation, request);
        CHECK(sheet.json["meta"]["pixelsPerMetre"] == 40);
        const Field field = animation.frameAt(0).field;
        const Cone& head = *std::ranges::find(field.cones, "head", &Cone::name);
        const float yaw = view == SpriteView::Side ? -90.0f : view == SpriteView::Isometric ? -45.0f : 0.0f;
        const float crown = 40 * head.placed.reach(orbitDirection(yaw + 180, 90 - pitch));
        const int pivot = sheet.json["meta"]["slices"][0]["keys"][0]["pivot"]["y"];
        CHECK(pivot - boxOfFigure(sheet.cells[0]).first.y == Approx(crown).margin(0.8));
        CHECK(sheet.cells[0].size.y <= heightOfFigure(sheet.cells[0]) + 8);
    }
}

TEST_CASE("directions are named by the compass, or else by their angle") {
    const auto secondTag = [](int directions, SpriteView view) {
        ExportRequest request{.size = ivec2(16), .frames = 1, .directions = directions};
        request.pixelArt = true;
        request.view = view;
        return ReadSheet(defaultWalk(), request).json["meta"]["frameTags"][1]["name"].get<std::string>();
    };
    CHECK(secondTag(16, SpriteView::Camera) == "walk_south_south_west");
    CHECK(secondTag(4, SpriteView::TopDown) == "walk_west");
    CHECK(secondTag(4, SpriteView::Isometric) == "walk_north_west");
    CHECK(secondTag(6, SpriteView::Side) == "walk_060");
}

TEST_CASE("neither a long chain nor a wide move shrinks the figure unannounced") {
    ExportRequest request{.size = ivec2(48), .frames = 4, .directions = 2};
    request.pixelArt = GENERATE(false, true);
    CHECK_THAT(ReadSheet(Animation(unchained()), request).summary, !containsText("would hold"));

    Scene scene;
    scene.chain.links = 64;
    const ReadSheet chained(Animation(scene), request);
    CHECK(heightOfFigure(chained.cells[0]) >= (request.pixelArt ? 40 : 14));
    CHECK_THAT(chained.summary, containsText("the chain is cut off; a size of"));

    request.size = ivec2(24, 48);
    request.moves = {"walk", "fall"};
    CHECK_THAT(ReadSheet(Animation(unchained()), request).summary, containsText("\"fall\" at"));
}

TEST_CASE("pixel art with no size gets a cell that holds everything") {
    const ExportRequest request{.frames = 2, .directions = 2, .pixelArt = true};
    CHECK(ReadSheet(Animation(unchained()), request).cells[0].size == ivec2(64));
    const ReadSheet chained(defaultWalk(), request);
    CHECK(chained.cells[0].size.x > 64);
    CHECK(heightOfFigure(chained.cells[0]) > 56);
    CHECK_THAT(chained.summary, !containsText("would hold"));
}

TEST_CASE("a sheet with no size cuts nothing off, however far its moves throw the chain") {
    Scene scene;
    scene.chain.links = GENERATE(24, 100);
    ExportRequest request{.frames = 3, .directions = 3, .moves = {"run", "jump", "fall"}};
    request.pixelArt = GENERATE(false, true);
    const ReadSheet sheet(Animation(scene), request);
    CHECK_THAT(sheet.summary, !containsText("cut off"));
    for (const Image& cell : sheet.cells) {
        const auto [low, high] = boxOfFigure(cell);
        CHECK(std::min({low.x, low.y, cell.size.x - 1 - high.x, cell.size.y - 1 - high.y}) > 0);
    }
    CHECK(heightOfFigure(sheet.cells[0]) > 36);
}

TEST_CASE("pixel art refuses a scale at which no cell could hold the figure") {
    CHECK_THROWS_WITH(ReadSheet(defaultWalk(), {.frames = 1, .pixelArt = true, .pixelsPerMetre = 8000}),
                      containsText("9600 pixels tall"));
}

TEST_CASE("a job too large to finish is refused by the check alone") {
    const auto refusal = [](ExportRequest request, const char* name, ExportKind kind) {
        request.path = name;
        request.kind = kind;
        checkExport(defaultWalk(), request);
    };
    CHECK_THROWS_WITH(
        refusal({.size = ivec2(8), .frames = 100'000, .directions = 8}, "a.png", ExportKind::Sheet),
        containsText("800000 cells"));
    CHECK_THROWS_WITH(refusal({.size = ivec2(8192), .frames = 100'000}, "a.png", ExportKind::Frames),
                      containsText("the limit is"));
    CHECK_THROWS_WITH(refusal({.seconds = 3600}, "a.mp4", ExportKind::Mp4), containsText("216000 frames"));
    CHECK_THROWS_WITH(refusal({.size = ivec2(1024), .pixelArt = true}, "a.png", ExportKind::Sheet),
                      containsText("at most 512"));
}
