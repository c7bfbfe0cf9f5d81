#pragma once

#include "clip/capture/capture.hpp"

namespace fieldwalk {

/// Turns the capture so that its floor is level, where a tilted camera or a ramp has left it sloping by up to
/// 15 degrees, and sets `layout.tilt`.
void levelTiltedFloor(Capture& capture);

}  // namespace fieldwalk
