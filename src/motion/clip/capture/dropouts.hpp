#pragma once

#include "clip/capture/capture.hpp"

namespace fieldwalk {

/// Where an optical system loses the hip markers, the pelvis tumbles for a moment between an upright chest
/// and upright legs. Bridges those moments from the frames either side.
void bridgePelvisDropouts(Capture& capture);

}  // namespace fieldwalk
