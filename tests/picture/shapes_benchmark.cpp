#include <fmt/format.h>
#include <glad/gl.h>

#include "pictures.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"

namespace fieldwalk::test {

TEST_CASE("sixty shapes and six hundred", "[!benchmark]") {
    for (const std::string_view layout :
         {"six parts", "merged into six cones", "parts of ten", "parts of three"}) {
        for (const int shapes : {60, 600}) {
            const int each = layout.ends_with("ten") ? 10 : layout.ends_with("three") ? 3 : shapes / 6;
            // Smaller as they are more, so that they cover the same pixels.
            const float size = 0.3f * std::sqrt(60 / float(shapes));
            Dice dice(1);
            Scene scene = sceneWith("chain.links=0");
            scene.parts = strewnParts(dice, shapes / each, each, size, layout.starts_with("merged"));
            const Animation animation(scene);
            double phase = 0;
            const auto draw = [&] {
                renderer().draw(animation, phase += 0.382, {.compiling = Compiling::AtOnce});
                glFinish();
            };
            draw();
            BENCHMARK(fmt::format("{}, {}", shapes, layout)) { draw(); };
        }
    }
}

}  // namespace fieldwalk::test
