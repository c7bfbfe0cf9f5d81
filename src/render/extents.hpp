#pragma once

#include "frame_uniforms.hpp"

namespace fieldwalk {

/// Works out, from uniforms that are otherwise packed, how far each pass has to reach: on the screen and in
/// depth.
void findExtents(const Shot& shot, const SculptList& sculpts, const ViewSpace& view, FrameUniforms& uniforms);

}  // namespace fieldwalk
