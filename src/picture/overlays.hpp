// What the inspection switches draw over the picture.
#pragma once

#include "fieldwalk/render/shot.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

/// Sets the shot's strokes and slice from the scene's `view` settings. Its ground must be set already.
void addOverlays(const Animation& animation, const Frame& frame, Shot& shot);

/// The line down the shot's left edge, in a picture that is `aspect` times as wide as high.
void addWipeLine(float aspect, Shot& shot);

}  // namespace fieldwalk
