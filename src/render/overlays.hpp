// What the inspection switches draw over the picture, as geometry in view space.
#pragma once

#include "frame_uniforms.hpp"

namespace fieldwalk {

struct Marks {
    gpu::MarkBlock list{};
    int count = 0;

    /// Marks past the list's length are dropped.
    void add(const gpu::Mark& mark) {
        if (count < gpu::kMarkCount) list[count++] = mark;
    }
};

/// The footprints, with radii in metres.
void findFloorMarks(const Shot& shot, Marks& marks);

/// The head-unit guides and the skeleton, with radii as shares of the picture's height.
void findScreenMarks(const Shot& shot, Marks& marks);

/// The line between the two sides of the lessons' wipe.
void findWipeMarks(const Shot& shot, Marks& marks);

}  // namespace fieldwalk
