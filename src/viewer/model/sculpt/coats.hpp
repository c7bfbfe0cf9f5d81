// The colour and material of whatever is selected.
#pragma once

#include "fieldwalk/scene/animation.hpp"
#include "model/sculpt/picking.hpp"
#include "model/sculpt/selection.hpp"

namespace fieldwalk::viewer {

/// What a click selects: an item as a whole, and then, once `current` is within it, a shape of it.
Selection selectionAt(const Parts& parts, const Field& field, const Pick& picked, const Selection& current);

Coat coatOf(const Animation& animation, const Selection& selection);

// In a part or an item, these change every shape that has the clicked one's colour. On a cone they change
// every cone that shares its swatch.
Scene withTint(const Animation& animation, const Selection& selection, const Tint& tint);
/// The chain is always steel. A cone takes another material from a part that paints it all over.
Scene withMaterial(const Animation& animation, const Selection& selection, Material material);

}  // namespace fieldwalk::viewer
