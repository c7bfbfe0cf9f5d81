#include <algorithm>

#include "fieldwalk/io/files.hpp"
#include "fieldwalk/picture/shader_folder.hpp"
#include "pictures.hpp"
#include "support/catch.hpp"
#include "support/random_settings.hpp"
#include "support/scratch_folder.hpp"

namespace fieldwalk::test {

TEST_CASE("random scenes draw no NaN") {
    Dice dice(5);
    for (int drawn = 0; drawn < 60;) {
        Scene scene = randomSettings(dice);
        // A NaN is stored as black, so nothing else may be.
        scene.color = {};
        scene.light.ambient = std::max(scene.light.ambient, 0.5f);
        scene.chain.links %= 16;
        scene.view.marcher = Marcher::Parts;
        scene.camera.panX *= 0.03f, scene.camera.panY *= 0.2f, scene.camera.panZ *= 0.03f;
        if (drawn % 2 == 0) scene.view = {}, scene.lesson = {};
        try {
            validate(scene);
        } catch (const InputError&) {
            continue;
        }
        CAPTURE(drawn++);
        const Animation animation(scene);
        CHECK(std::ranges::none_of(renderer().picture(animation, 0.3, {.size = {48, 40}}).pixels,
                                   [](Rgba pixel) { return brightness(pixel) == 0; }));
        CHECK(std::ranges::all_of(renderer().depth(animation, 0.3, {48, 40}).pixels,
                                  [](float depth) { return depth >= 0 && depth < 1e4f; }));
    }
}

TEST_CASE("the smallest pictures draw, and impossible ones are refused") {
    const Animation animation(sceneWith("chain.links=0"));
    for (const ivec2 size : {ivec2(1, 1), ivec2(1, 700), ivec2(8192, 1)})
        CHECK(renderer().picture(animation, 0, {.size = size}).pixels.back().a == 255);
    CHECK_THROWS_WITH(renderer().picture(animation, 0, {.size = {8193, 10}}), containsText("8193x10"));
    CHECK_THROWS_AS(renderer().depth(animation, 0, {0, 10}), InputError);
}

TEST_CASE("a broken shader is named by file and line, and the old ones keep drawing") {
    const Image before = pictureOf("");
    const ScratchFolder folder;
    SECTION("an error in an included file, saved with CRLF and a byte-order mark") {
        writeFile(folder / "dome.glsl", "\xEF\xBB\xBF// one\r\n\r\nfloat broken() { return nonsense; }\r\n");
        CHECK_THROWS_WITH(renderer().replaceShaders(readShaderFolder(folder.path())),
                          containsText("dome.glsl:3"));
    }
    SECTION("an include of nothing") {
        writeFile(folder / "cone.frag", "\n#include \"absent.glsl\"\n");
        CHECK_THROWS_WITH(renderer().replaceShaders(readShaderFolder(folder.path())),
                          containsText("cone.frag:2"));
    }
    CHECK(pixelsDiffering(before, pictureOf(""), 0) == 0);
}

}  // namespace fieldwalk::test
