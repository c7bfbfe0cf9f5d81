#include "fieldwalk/scene/scene_text.hpp"
#include "frame/frame_uniforms.hpp"
#include "pictures.hpp"
#include "sculpts/sculpt_quads.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

TEST_CASE("the host's share of a frame", "[!benchmark]") {
    for (const auto& [preset, changes] : {std::pair("four-head", ""),
                                          {"four-head", "chain.links=256"},
                                          {"knight", ""},
                                          {"wizard", ""},
                                          {"fox", ""}}) {
        const Animation animation(sceneWith(changes, presetScene(preset)));
        const PictureOptions options;
        ShotMaker maker;
        SculptList sculpts;
        FrameUniforms uniforms;
        std::vector<gpu::Sculpt> pieces;
        double phase = 0;
        BENCHMARK(std::string(preset) + " " + changes) {
            const Shot& shot = maker.shotsOf(animation, phase += 0.013, options).back();
            sculpts.update(shot);
            packUniforms({shot, options, {ivec2(0), options.size}, 0.5f}, sculpts, uniforms);
            // A shaped sculpt has a second quad, from the light.
            float pixels = 0;
            for (const SculptEntry& sculpt : sculpts.entries())
                for (int view = 0; view < (sculpt.isShaped ? 2 : 1); view++) {
                    const ViewSpace space(shot.camera);
                    SculptQuad quad = quadOf(shot.field, sculpt, 0, 0, space, uniforms.block.lens);
                    cutQuad(shot.field, sculpt, space, uniforms.block.lens, quad, pieces);
                    pixels += quad.pixels;
                }
            return pixels;
        };
    }
}

}  // namespace fieldwalk::test
