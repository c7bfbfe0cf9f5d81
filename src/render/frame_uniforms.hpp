// Turns a frame into the shaders' uniforms. No OpenGL, and no allocation.
#pragma once

#include "fieldwalk/render/renderer.hpp"
#include "uniforms.hpp"
#include "view_space.hpp"

namespace fieldwalk {

struct FrameUniforms {
    gpu::FrameBlock block{};
    gpu::LinkBlock links{};
    int coneCount = 0, linkCount = 0;
    /// The parts of the tile that passes keep to: around everything solid, around the floor's shadows, and
    /// below the row where the floor has faded out.
    Tile subject, shadows, floor;
};

/// What is to be drawn, and where.
struct Shot {
    const Scene& scene;
    const Actor& actor;
    const Frame& frame;
    const PictureOptions& options;
    Tile tile;
    float fringe;  ///< pixels by which solids grow: a half for smooth edges, 0 for exact depth
};

/// How far the floor is drawn to have moved, which the moonwalk lesson makes wrong.
float shownTravel(const Shot& shot);

void packUniforms(const Shot& shot, FrameUniforms& uniforms);

}  // namespace fieldwalk
