#pragma once

#include "clip/capture/capture.hpp"

namespace fieldwalk {

/// Turns each foot so that it is flat when the performer stands on it, whatever the zero pose does.
void levelFeet(Capture& capture);

/// Finds the floor and moves it to y = 0. `isPinned`: no position channel ever moves the pelvis.
void standOnFloor(Capture& capture, bool isPinned);

}  // namespace fieldwalk
