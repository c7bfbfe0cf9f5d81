// Extras are what a picture shows besides the scene's own figure: the members of a crowd, and props.
#pragma once

#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {

/// What a member of a crowd has in place of the scene's colours and face.
struct Costume {
    Palette palette;
    sdf::Face face;
};

/// One at one moment, in world space.
struct Extra {
    /// Extras from one source have the same solids, wherever they stand. It keeps the costume alive.
    std::shared_ptr<const void> source;
    Field field;  ///< a prop's has only parts, which are on nothing

    const Costume* costume = nullptr;  ///< null for a prop, which has nothing below either
    PerJoint<vec3> joints{};
    Transform skull;  ///< from the unit ball
};

}  // namespace fieldwalk
