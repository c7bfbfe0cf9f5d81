// Writes the functions that sculpt_table.glsl asks for, for one sculpt.
#pragma once

#include "fieldwalk/field/solid.hpp"
#include "gl/programs.hpp"

namespace fieldwalk {

struct SolidSource {
    std::span<const Shape> shapes;
    bool isCone = false;

    /// As `Coated` has it. The face is painted on what keeps the head's colour, unless that is a part.
    vec4 finish(const Shape& shape) const;
    /// How many of its shapes there are up to the last that is no paint.
    int formCount() const;
    bool wearsFace() const;
    /// Whether it has a form that a figure's cone has not.
    bool isShaped() const;
};

/// Colours are left to the table, so that recolouring compiles nothing. A parent may have no shapes.
Insertion sculptInsertion(const SolidSource& own, const SolidSource& parent);

}  // namespace fieldwalk
