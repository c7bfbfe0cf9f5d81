#include "desktop.hpp"
#include "eventually.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

TEST_CASE("the export panel previews pixel art as the scene changes, and exports what it shows", "[window]") {
    const Desktop desktop({1280, 640});
    RunningViewer viewer(desktop, {"--window", "1280x640", "--set", "chain.links=0"});
    viewer.click("panel/Export");
    viewer.click("export.format");
    viewer.click("Sprite sheet");
    viewer.click("export.pixel art");
    const auto preview = [&] {
        const ivec2 corner = viewer.place("export.preview", vec2(0));
        return desktop.screenshot(corner, viewer.place("export.preview", vec2(1)) - corner);
    };
    const Image before = preview();
    viewer.press("1");
    REQUIRE(eventually([&] { return differingShare(before, preview()) > 0.03; }));
    const Image shown = preview();

    viewer.click("Export...");
    viewer.enter("hero");
    viewer.waitForNotice("Wrote");
    const Image sheet = decodePng(readFile(desktop.folder() / "hero.png", 1 << 24));
    const int zoom = (shown.size.y + 1) / 64;
    int opaque = 0, alike = 0;
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            if (sheet.at(x, y).a > 0) {
                opaque++;
                alike += sheet.at(x, y) == shown.at(x * zoom + zoom / 2, y * zoom + zoom / 2);
            }
    CHECK(opaque > 500);
    CHECK(alike == opaque);
}
