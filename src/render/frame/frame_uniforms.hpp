// Turns a frame into the shaders' uniforms. No OpenGL, and no allocation.
#pragma once

#include "cover.hpp"
#include "fieldwalk/render/renderer.hpp"
#include "neighbours.hpp"
#include "sculpts/sculpt_list.hpp"
#include "uniforms.hpp"
#include "view_space.hpp"

namespace fieldwalk {

struct FrameUniforms {
    gpu::FrameBlock block{};
    gpu::LinkBlock links{};
    NeighbourTable neighbours{};
    int coneCount = 0, linkCount = 0, floorOccluderCount = 0;
    /// The parts of the tile that passes keep to: around everything solid, around that and the pixels that
    /// its lighting looks at, and around the floor's shadows.
    Cover subject, surroundings, shadows;
    Cover figure;      ///< `subject` without the extras
    Tile face, floor;  ///< `floor` is below the row where the floor has faded out
};

/// A shot, and how and where it is to be drawn.
struct Sitting {
    const Shot& shot;
    const PictureOptions& options;
    Tile tile;
    float fringe;  ///< pixels by which solids grow: a half for smooth edges, 0 for exact depth
};

/// As `PosedCone` has it.
float runsOn(const Cone& cone, const Cone& parent);
gpu::Skull skullOf(const Transform& skull, vec3 hair, vec3 iris, const ViewSpace& view);

/// `sculpts` must be up to date with the shot.
void packUniforms(const Sitting& sitting, const SculptList& sculpts, FrameUniforms& uniforms);

}  // namespace fieldwalk
