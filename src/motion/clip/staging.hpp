// Puts a sampled clip in its place, and plans the camera's path.
#pragma once

#include "clip/capture.hpp"

namespace fieldwalk {

/// Turns and moves the clip to start at the origin, facing +Z. One that nearly does so stays exactly as it
/// is.
void faceForwardFromOrigin(Capture& capture);

void planFocus(Capture& capture);

}  // namespace fieldwalk
