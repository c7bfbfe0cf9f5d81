// The shadows and occlusion that sculpts cast.
#pragma once

#include "frame/frame_uniforms.hpp"
#include "sculpt_pass.hpp"

namespace fieldwalk {

/// The rest of the block must be packed already.
gpu::SculptLight sculptLightOf(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                               const gpu::FrameBlock& block);

/// Fills the spare casters with a capsule inside each of the first parts that are near enough to the floor to
/// darken it. Returns how many casters there then are.
int addFloorOccluders(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                      gpu::FrameBlock& block);

/// How many pixels around a tile the occlusion may look at, in a picture of this size.
int occlusionApron(ivec2 size);

class SculptLightPasses {
public:
    /// Marches the sculpts from the light into their shadow map. `frame` holds `block`, before and after.
    void mapShadow(const Shot& shot, gpu::FrameBlock& block, const UniformBuffer& frame, SculptPass& sculpts,
                   Programs& programs);
    /// Leaves the floor's copy of that map bound.
    void blurForFloor(const gpu::SculptLight& light, Programs& programs);
    /// From the surfaces that are bound.
    void findOcclusion(const FrameUniforms& uniforms, Batches& batches, Programs& programs);

private:
    Texture depth_{kDepths}, surfaces_{kFourWords}, map_{kOneWord}, occlusion_{kOneWord};
    std::array<Texture, 2> cells_{Texture(kBytes, GL_LINEAR), Texture(kBytes, GL_LINEAR)};
    Framebuffer surfaceTarget_{surfaces_, &depth_}, mapTarget_{map_}, occlusionTarget_{occlusion_};
    std::array<Framebuffer, 2> cellTargets_{Framebuffer(cells_[0]), Framebuffer(cells_[1])};
};

}  // namespace fieldwalk
