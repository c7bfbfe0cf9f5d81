#pragma once

#include "model/studio.hpp"
#include "viewport/view.hpp"

namespace fieldwalk::viewer {

/// The selection's colour and material, on a card beside it.
class CoatCard {
public:
    void draw(Studio& studio, const View& view, const Frame& frame);

private:
    // It stays put while the figure moves, until one of these changes.
    Selection selection_;
    CameraSettings camera_;
    Box picture_;
    vec2 corner_{0};
};

}  // namespace fieldwalk::viewer
