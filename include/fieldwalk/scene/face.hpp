// From a face's settings to the numbers that face.glsl paints.
#pragma once

#include "fieldwalk/field/sdf.hpp"
#include "fieldwalk/motion/actor.hpp"
#include "fieldwalk/scene/face_settings.hpp"

namespace fieldwalk {

using sdf::Face;

/// `phase` counts whole loops, so that a short loop need not blink in each. The eyes are open where a move
/// begins and ends. `joints` are the figure's at that phase.
FaceMoment faceMomentAt(const FaceSettings& settings, const Actor& actor, double phase, const Joints& joints);

/// With no moment, the face at rest.
Face faceOf(FaceSettings settings, const Body& body, FaceMoment moment = {});

}  // namespace fieldwalk
