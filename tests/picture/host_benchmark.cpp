#include "frame_uniforms.hpp"
#include "pictures.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

TEST_CASE("the host's share of a frame", "[!benchmark]") {
    for (const std::string links : {"24", "256"}) {
        const Animation animation(sceneWith("chain.links=" + links));
        const PictureOptions options;
        ShotMaker maker;
        SculptList sculpts;
        FrameUniforms uniforms;
        double phase = 0;
        BENCHMARK("pose, chain and uniforms, " + links + " links") {
            const Shot& shot = maker.shotsOf(animation, phase += 0.013, options).back();
            sculpts.update(shot);
            packUniforms({shot, options, {ivec2(0), options.size}, 0.5f}, sculpts, uniforms);
            return uniforms.block.lens.farthest;
        };
    }
}

}  // namespace fieldwalk::test
