// A loop with a stage or a moving camera takes several plays of its move to come round.
#pragma once

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk {

struct Circuit {
    int plays = 1;          ///< after which a loop's picture is the same again
    float stageUnit = 1;    ///< metres: the figure's height, fitted so that whole strides make up the stage
    double cameraPace = 1;  ///< the camera's seconds in one real second
};

/// `cameraSeconds` is 0 for a camera with no move to finish. `wantedPlays` is met if fitting the stage to it
/// changes its size only a little.
Circuit circuitOf(const Actor& actor, bool isStaged, double cameraSeconds,
                  std::optional<int> wantedPlays = {});

}  // namespace fieldwalk
