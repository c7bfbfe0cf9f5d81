// Putting shapes on the figure, and moving them there. Places are in the world, at one moment of a move.
#pragma once

#include "fieldwalk/scene/animation.hpp"
#include "model/picking.hpp"
#include "model/selection.hpp"

namespace fieldwalk::viewer {

/// What a click on the figure puts there.
struct SculptTool {
    std::optional<ShapeKind> kind;  ///< without one, a click selects
    ShapeOp op = ShapeOp::Add;
    bool mirror = true, snap = false;
    Tint paint{.srgb = colorFromHex(0x2b2f3a)};
};

/// A shape that is about to be put on the figure.
class Placing {
public:
    /// Nothing where the pick is of the chain.
    static std::optional<Placing> at(const Animation& animation, const Frame& frame, const Pick& picked,
                                     const SculptTool& tool);

    vec3 point() const { return frames_[0](point_); }
    /// Half its width, in metres. It starts at one that suits the host.
    void setRadius(float metres);
    /// The shape and its mirror image.
    std::vector<Shape> inWorld() const;
    Selection addTo(Parts& parts) const;

private:
    ShapeDesign shape() const;

    SculptTool tool_;
    int joins_ = -1;  ///< the part that takes the shape, or none where `part_` is to be added
    PartDesign part_;
    std::vector<Transform> frames_;  ///< into the world; the one that was clicked is first
    vec3 point_{0}, normal_{0};      ///< in that frame
    vec3 stretch_{1};                ///< of the part that takes it
    float radius_ = 0;
};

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
