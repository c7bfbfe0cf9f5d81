// Cuts a solid into boxes that few of its shapes reach, so that a pixel's cost follows what is near it.
#pragma once

#include "fieldwalk/field/field.hpp"
#include "sculpt_source.hpp"

namespace fieldwalk {

/// What one quad marches: a solid blended with its parent, within a box.
struct SculptCell {
    int solid;
    int parent;  ///< -1 where it blends with nothing
    Bounds box;  ///< in the solid's own space
    /// The shapes of the two that matter there.
    std::shared_ptr<const Solid> form, parentForm;

    SolidSource ownSource(const Field& field) const { return {form->shapes(), !field.partOf(solid)}; }
    SolidSource parentSource(const Field& field) const {
        return parent < 0 ? SolidSource() : SolidSource{parentForm->shapes(), !field.partOf(parent)};
    }
};

/// All of a solid and its fillet. `parent` may be -1.
SculptCell wholeCellOf(const Field& field, int solid, int parent);

/// Cells that between them have the same surface, and cost the least to march.
std::vector<SculptCell> dividedCells(const Field& field, const SculptCell& whole);

/// Where the solid's parent is in its space, if no pose moves it there.
std::optional<Transform> fixedPlaceOfParent(const Field& field, int solid);

}  // namespace fieldwalk
