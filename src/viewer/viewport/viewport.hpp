// The picture's part of the window: moving the camera, pointing at parts, and what is drawn over them.
#pragma once

#include "fieldwalk/field/extra.hpp"
#include "model/studio.hpp"
#include "ui/widgets.hpp"
#include "viewport/coat_card.hpp"
#include "viewport/pose_handles.hpp"
#include "viewport/sculpt_handles.hpp"

namespace fieldwalk::viewer {

class Viewport {
public:
    /// `resolution` is the share of full that the picture is drawn at.
    void draw(Studio& studio, Box box, float resolution);
    /// Only the camera's moves, and any message.
    void drawBare(Studio& studio, Box box);
    const std::string& hoveredLabel() const { return hoveredLabel_; }
    /// The pointer is on a handle, which would slip from under it if the figure moved.
    bool holdsFigure() const { return sculpt_.engaged() || poses_.engaged(); }

private:
    /// The one on show, after any edit so far.
    const Frame& frameOf(const Studio& studio);
    void navigate(Studio& studio, const View& view);
    void point(Studio& studio, const View& view, const Touch& picture);

    Frame frame_, unbroken_;
    std::vector<Extra> extras_;
    std::tuple<std::uint64_t, double, bool> frameIsOf_;  ///< revision, phase and stillness
    SculptHandles sculpt_;
    PoseHandles poses_;
    CoatCard card_;
    Touch last_;            ///< the picture's, a frame ago
    bool dragged_ = false;  ///< the press has moved too far to be a click
    bool handled_ = false;  ///< the user has found out how to move around
    std::string hoveredLabel_;
};

}  // namespace fieldwalk::viewer
