#pragma once

#include <algorithm>

#include "fieldwalk/field/flat_field.hpp"
#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/face.hpp"

namespace fieldwalk {

/// The face at rest, and where it is on a posed figure.
struct Skull {
    Face face;
    Transform place;          ///< from the unit ball that the face is drawn on
    std::vector<int> solids;  ///< the head's and the neck's; none where the scene draws no face

    Skull(const Animation& animation, const ActorState& state)
        : face(faceOf(animation.scene().face, animation.actor().body())),
          place(skullOf(animation.actor().body(), state.joints)) {
        for (int i = 0; i < std::ssize(state.field.cones) && animation.scene().shading.face; i++)
            if (state.field.cones[i].swatch == Swatch::Head) solids.push_back(i);
    }

    /// Whether the face is drawn on a shape of one of the character's solids.
    bool covers(int solid, const Shape& shape) const {
        return shape.coat.tint.swatch == Swatch::Head && std::ranges::count(solids, solid) > 0;
    }
    vec3 directionTo(vec3 p) const { return directionOr(place.undo(p), kUp); }
};

}  // namespace fieldwalk
