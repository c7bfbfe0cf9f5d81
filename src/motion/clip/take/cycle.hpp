#pragma once

#include "clip/capture/capture.hpp"

namespace fieldwalk {

/// The part of the range whose end is most like its start, for how much happens in between. A range too short
/// to hold a cycle comes back as it is.
ClipRange findCycle(const Capture& capture, ClipRange range);

/// In pose, wherever it has got to.
bool endsAsItStarts(const Capture& capture);

}  // namespace fieldwalk
