#pragma once

#include "fieldwalk/field/flat_field.hpp"
#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/face.hpp"

namespace fieldwalk {

/// The face at rest, and where it is on a posed figure.
struct Skull {
    Face face;
    Transform place;  ///< from the unit ball that the face is drawn on
    int solid = -1;   ///< the head's; none where the scene draws no face

    Skull(const Animation& animation, const ActorState& state)
        : face(faceOf(animation.scene().face, animation.actor().body())),
          place{state.joints.carry(kHead, animation.actor().body().skull), state.joints.axes[kHead],
                animation.actor().body().skullRadius} {
        const std::vector<Cone>& cones = state.field.cones;
        if (animation.scene().shading.face)
            solid = int(std::ranges::find(cones, kHead, &Cone::joint) - cones.begin());
    }

    /// Whether the face is drawn on a shape of one of the character's solids.
    bool covers(int ofSolid, const Shape& shape) const {
        return ofSolid == solid && shape.coat.tint.swatch == Swatch::Head;
    }
    vec3 directionTo(vec3 p) const { return directionOr(place.undo(p), kUp); }
};

}  // namespace fieldwalk
