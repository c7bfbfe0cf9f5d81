// Puts a take in its place, and plans the paths of its root and of the camera.
#pragma once

#include "clip/take/take.hpp"

namespace fieldwalk {

/// Turns and moves it to start at the origin, facing +Z. One that nearly does so stays exactly as it is.
void faceForwardFromOrigin(Take& take);

/// Gives the travel from start to end to the floor or to the figure, as the settings ask.
void chooseTravel(Take& take);

/// The floor can only move along Z, so a take that strafes on the spot is turned to suit it.
void runFloorAlongZ(Take& take);

/// Where the figure is, without the sway of its steps. Lengths are in legs.
struct Waypoint {
    vec3 position;  ///< y is how far a jump has carried the head out of the picture
    float heading;  ///< it follows the facing only while the figure goes ahead
    float lowness;  ///< from 0 on the feet to 1 lying down
    vec3 trunk;     ///< toward the head, times the lowness
    vec3 reach;     ///< how far the hands go past the head, times the lowness
};

/// Evenly spaced from phase 0 to 1, several to a second; a loop's last is followed by its first.
std::vector<Waypoint> planPath(const Take& take);

}  // namespace fieldwalk
