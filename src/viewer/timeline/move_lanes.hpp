// What the timeline shows in place of the legs' curves while a move or the sequence is edited, or in play
// mode.
#pragma once

#include "model/studio.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

/// Seconds along a lane. The wheel zooms, and the view follows the playhead.
class TimeRuler {
public:
    /// Draws the marks along the top of the box, and returns what is left below them.
    Box begin(const Studio& studio, Box box);
    /// Draws the playhead, and scrubs wherever no other control has the pointer.
    void end(Studio& studio) const;

    float xOf(double seconds) const {
        return glm::mix(box_.low.x, box_.high.x, float((seconds - from_) / span_));
    }
    double secondsAt(float x) const { return from_ + span_ * (x - box_.low.x) / box_.size().x; }

private:
    void follow(const Studio& studio);

    Box box_;
    double from_ = 0, span_ = 1, zoom_ = 1;
};

class MoveLanes {
public:
    /// Returns false, and draws nothing, where nothing is being edited.
    bool draw(Studio& studio, Box box);

private:
    // In key_lane.cpp.
    void drawKeys(Studio& studio, Box box);
    void drawKey(Studio& studio, const EditedMove& edited, std::size_t key, Box lane);
    void drawEnd(Studio& studio, const EditedMove& edited, Box lane);
    // In step_lane.cpp.
    void drawSteps(Studio& studio, Box box);

    /// Whether the control is being dragged. `grabbed_` keeps the `value` that it began with.
    bool isDragged(const Touch& state, double value);
    double draggedSeconds() const;

    TimeRuler ruler_;
    double grabbed_ = 0;
    float grabbedX_ = 0;
    bool carriesStep_ = false;
};

/// In drive_bar.cpp.
void drawDriveBar(Studio& studio, Box box);

}  // namespace fieldwalk::viewer
