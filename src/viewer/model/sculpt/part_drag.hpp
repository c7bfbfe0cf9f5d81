// Moving shapes on the figure. Places are in the world, at one moment of a move.
#pragma once

#include "fieldwalk/scene/animation.hpp"
#include "model/sculpt/picking.hpp"
#include "model/sculpt/selection.hpp"

namespace fieldwalk::viewer {

/// The selected shapes in the world, with their mirror images; those that are not shown are left out.
std::vector<Shape> selectedShapes(const Animation& animation, const Frame& frame, const Selection& selection);

/// Where a selection's handles go; `scale` is the metres in one of its part's radii.
std::optional<Transform> handlePlace(const Animation& animation, const Frame& frame,
                                     const Selection& selection);

/// A drag of a selection's handles. Each result is the whole drag, applied to the parts as they first were.
class PartDrag {
public:
    /// The selection must have a `handlePlace`.
    PartDrag(const Animation& animation, const Frame& frame, const Selection& selection);

    /// Turns and grows it about its handles, and then shifts it.
    Parts moved(vec3 shift, quat turn, float growth) const;
    /// Along one of a lone shape's own axes.
    Parts resized(int axis, float factor) const;

    /// The point under it, where it lies on a surface that faces `eye`.
    std::optional<vec3> footing(vec3 eye) const;
    /// Carries it over the surface until the footing is where a ray meets that. A whole part may pass to
    /// another cone. Nothing where the ray misses.
    std::optional<Parts> slid(vec3 origin, vec3 direction) const;

private:
    Parts changed(const Transform& inWorld) const;

    Parts parts_;
    Selection selection_;
    int part_;
    std::vector<int> group_;           ///< the parts that move whole; empty for one shape
    std::vector<Transform> relative_;  ///< from each one's frame to that of `part_`
    std::vector<vec3> stretch_;        ///< by part
    Transform frame_, handles_;
    Body body_;
    Blend blend_;
    Field beneath_;  ///< the figure without the selection
    int cone_;
    std::optional<vec3> footing_;
    vec3 normal_{0};
};

}  // namespace fieldwalk::viewer
