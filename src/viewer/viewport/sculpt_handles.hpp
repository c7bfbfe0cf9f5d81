// Sculpting in the picture: the selection's ghosts and handles, and the shape that a click would put there.
#pragma once

#include "model/sculpt/part_drag.hpp"
#include "model/studio.hpp"
#include "viewport/gizmo.hpp"

namespace fieldwalk::viewer {

/// Each takes the frame on show, and may edit the scene, after which that frame is out of date.
class SculptHandles {
public:
    void drawSelection(Studio& studio, const View& view, const Frame& frame);
    /// For the pointer on the picture while the tool has a shape. Returns whether it is on the figure.
    bool place(Studio& studio, const View& view, const Frame& frame, const Touch& picture);

    /// A shape has been put down, and the button is still held to size it.
    bool placing() const { return placing_.has_value(); }
    /// The pointer is on a handle or at work, so the figure should keep still under it.
    bool engaged() const { return engaged_ || placing(); }

private:
    void follow(Studio& studio, const GizmoDrag& drag);

    Gizmo gizmo_;
    bool engaged_ = false;

    // As they were when the press began.
    View view_;
    vec2 pressedAt_{0};
    std::optional<PartDrag> drag_;
    std::optional<vec2> footing_;  ///< in the window
    std::optional<Placing> placing_;
    Parts before_;
};

}  // namespace fieldwalk::viewer
