// What the user has chosen to work on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fieldwalk/field/part_design.hpp"

namespace fieldwalk::viewer {

using Parts = std::vector<PartDesign>;

enum class Scope {
    Shape,
    Part,  ///< with the parts that are on it
    Item,  ///< every part that came with the same item
};

/// A cone of the figure, the chain, or something among the scene's parts.
struct Selection {
    std::string cone;
    std::optional<Swatch> swatch;  ///< of the cone or the chain
    std::string part;              ///< by name, which outlasts a change of order
    int shape = 0;                 ///< in a wider scope, the one that was clicked
    Scope scope = Scope::Shape;
    bool mirrored = false;  ///< it was clicked in the part's mirror image

    bool empty() const { return !swatch && part.empty(); }
    bool operator==(const Selection&) const = default;
};

/// The part that it is on, directly or not, and that is itself on a cone.
int rootOf(const Parts& parts, int part);
/// The part and all that are on it, in order.
std::vector<int> familyOf(const Parts& parts, int part);

/// The parts that a selection takes whole, in order. A shape takes its part only where it is the only one.
std::vector<int> wholePartsOf(const Parts& parts, const Selection& selection);
/// The part, or its shape where it has only one.
Selection selectionOfPart(const PartDesign& part);
/// Nothing where its part has gone, as it may at an undo.
Selection stillValid(const Parts& parts, Selection selection);

/// Such as "Ball" and "Carved box".
std::string_view titleOf(ShapeKind kind);
std::string titleOf(const ShapeDesign& shape);
std::string titleOf(const Parts& parts, const Selection& selection);

}  // namespace fieldwalk::viewer
