#pragma once

#include "frame_uniforms.hpp"

namespace fieldwalk {

/// How many pixels from a hit the lighting looks, beyond the margin of its bounds.
int lookingDistance(const Shot& shot, const gpu::FrameBlock& block);

/// Works out, from uniforms that are otherwise packed, how far each pass has to reach: on the screen and in
/// depth.
void findExtents(const Shot& shot, const SculptList& sculpts, const ViewSpace& view, FrameUniforms& uniforms);

}  // namespace fieldwalk
