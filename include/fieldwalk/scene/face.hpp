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

/// From the unit ball that the face is drawn on, into the world.
inline Transform skullOf(const Body& body, const Joints& joints) {
    return {joints.carry(kHead, body.skull), joints.axes[kHead], body.skullRadius};
}

/// With no moment, the face at rest.
Face faceOf(FaceSettings settings, const Body& body, FaceMoment moment = {});

}  // namespace fieldwalk
