#pragma once

#include "clip/capture/capture.hpp"

namespace fieldwalk {

/// Finds how fast the floor moves, if it does, and when each foot is planted on it. The floor is at y = 0.
void findContacts(Capture& capture);

}  // namespace fieldwalk
