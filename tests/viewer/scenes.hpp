#pragma once

#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk::test {

/// The default figure with no chain to simulate.
inline Scene bareScene() {
    Scene scene;
    scene.chain.links = 0;
    return scene;
}

inline Scene withHeads(Scene scene, float heads) {
    scene.figure.heads = heads;
    return scene;
}

}  // namespace fieldwalk::test
