#include "fieldwalk/io/palette_file.hpp"

#include <regex>

#include "fieldwalk/io/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;

namespace {

std::vector<Rgba> paletteIn(const std::string& name, const std::string& text) {
    const test::ScratchFolder folder;
    writeFile(folder / name, text);
    return readPalette(folder / name);
}

}  // namespace

TEST_CASE("a palette as people save it reads like a clean one") {
    const std::vector<Rgba> wanted{{255, 128, 0, 255}, {0, 10, 171, 255}};
    for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
             {"a.hex", "ff8000\n000aab\n"},
             {"A.HEX", "\n #FF8000 \n\n000AAB\nff8000"},
             {"a.gpl",
              "GIMP Palette\nName: 2 tones\nColumns: 4\n# 1 2 3\n255 128   0\tOrange 1\n  0  10 171\n"},
             {"a.gpl", "GIMP Palette\nChannels: RGBA\n0 0 0 0 Clear\n255 128 0 255\n0 10 171 255 Blue"}})
        for (const char* ending : {"\n", "\r\n", "\r"}) {
            CAPTURE(text);
            const std::string saved = std::regex_replace(text, std::regex("\n"), ending);
            CHECK((paletteIn(name, saved) == wanted));
            CHECK((paletteIn(name, "\xEF\xBB\xBF" + saved) == wanted));
        }
}

TEST_CASE("a bad palette gets its line and the cause") {
    CHECK_THROWS_WITH(paletteIn("a.hex", "ff8000\nff80\n"), containsText("a.hex:2: expected a colour"));
    CHECK_THROWS_WITH(paletteIn("a.gpl", "GIMP Palette\n1 2 3\n1 2 256\n"), containsText("a.gpl:3: "));
    CHECK_THROWS_WITH(paletteIn("a.hex", "ff8000\n"), containsText("at least two"));
    CHECK_THROWS_WITH(paletteIn("a.hex", std::string("f\0f\0", 4)), containsText("UTF-8"));
    CHECK_THROWS_WITH(paletteIn("a.png", ""), containsText(".gpl or .hex"));
    std::string many;
    for (int i = 0; i < 300; i++) many += std::to_string(100'000 + i) + '\n';
    CHECK_THROWS_WITH(paletteIn("a.hex", many), containsText("a.hex:257: "));
}
