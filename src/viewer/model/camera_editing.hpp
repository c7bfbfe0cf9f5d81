// Choosing the camera's move, and setting its keys.
#pragma once

#include "model/studio.hpp"

namespace fieldwalk::viewer {

/// The camera that orbiting, panning and zooming start from. Keys leave no room for that, so in their place
/// it is a fixed camera that shows the same picture.
CameraSettings cameraInHand(const Studio& studio);

/// Keys the picture as it is seen now, in place of any key at that time, and plays the keys. In a loop, which
/// has no time of its own, it goes two seconds after the last key.
void addCameraKey(Studio& studio);
void removeCameraKey(Studio& studio, std::size_t key);
/// Plays the keys, paused on this one.
void showCameraKey(Studio& studio, std::size_t key);

}  // namespace fieldwalk::viewer
