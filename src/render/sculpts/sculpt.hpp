#pragma once

#include "fieldwalk/field/field.hpp"
#include "sculpt_source.hpp"

namespace fieldwalk {

/// What one quad marches: a solid of a field, blended with its parent.
struct Sculpt {
    int solid;
    int parent;  ///< -1 where it blends with nothing
    Bounds box;  ///< around it and its fillet, in its own space
};

/// How far from a solid its blend with `parent` reaches, in its own space.
inline float filletOf(const Field& field, int solid, int parent) {
    return parent < 0 ? 0 : field.blendOf(solid) / field.placed(solid).place.scale;
}

inline Sculpt sculptOf(const Field& field, int solid, int parent) {
    return {solid, parent, field.placed(solid).solid->bounds(filletOf(field, solid, parent))};
}

/// No shapes for -1.
inline SolidSource sourceOf(const Field& field, int solid) {
    return solid < 0 ? SolidSource() : SolidSource{field.placed(solid).solid->shapes(), !field.partOf(solid)};
}

}  // namespace fieldwalk
