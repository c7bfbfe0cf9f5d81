// Play mode: the user drives the figure over the floor.
#pragma once

#include <optional>

#include "fieldwalk/scene/live_figure.hpp"

namespace fieldwalk::viewer {

class Studio;

/// What is held on the keys and the gamepad. Sticks are at most 1 long, with +y away from the user.
struct Steering {
    vec2 stick{0}, look{0};
    bool runs = false;
};

class Driver {
public:
    bool isOn() const { return figure_ != nullptr; }
    bool isRecording() const { return recording_; }
    // These need it to be on.
    const Drive& drive() const { return figure_->drive(); }
    const Animation& shown() const { return *shown_; }

    void start(Studio& studio);
    /// Keeps any recording.
    void stop(Studio& studio);
    /// A finished recording becomes the scene's sequence.
    void toggleRecording(Studio& studio);
    void perform(Studio& studio, const std::string& move);
    /// The stick is read against the camera. An edit of the character or its moves starts the drive afresh.
    void advance(Studio& studio, const Steering& steering, double seconds);

private:
    void keepRecording(Studio& studio);

    std::unique_ptr<LiveFigure> figure_;
    std::optional<Animation> shown_;
    bool recording_ = false;
};

/// What the number keys perform, in order: the gestures, then the scene's own moves.
std::vector<std::string> gestureNames(const Studio& studio);

}  // namespace fieldwalk::viewer
