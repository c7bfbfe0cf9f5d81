// Putting shapes on the figure. Places are in the world, at one moment of a move.
#pragma once

#include "fieldwalk/scene/animation.hpp"
#include "model/sculpt/picking.hpp"
#include "model/sculpt/selection.hpp"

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

}  // namespace fieldwalk::viewer
