#pragma once

#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk::viewer {

/// The clock that moves the phase through the stride or clip.
class Playback {
public:
    static constexpr double kFramesPerSecond = 60;  ///< for stepping

    bool looping = true;
    double rate = 1;  ///< below 1 is slow motion

    double phase() const { return phase_; }
    bool playing() const { return playing_; }
    /// As `phase`, but counting the laps of a loop, for what takes longer than one: a blink, a stage, a
    /// camera.
    double lappedPhase() const { return phase_ + laps_; }
    double shownPhase() const { return still_ ? 0 : lappedPhase(); }
    /// Whether a still pose is shown in place of the move. Playing or scrubbing ends it.
    bool still() const { return still_; }
    void toggleStill();
    /// Playing from the very end starts again.
    void toggle();
    /// Pauses at a phase, which is kept within 0 to 1.
    void scrubTo(double phase);
    /// The same for a phase that counts laps, as `shownPhase` does.
    void scrubOver(double phase, const Animation& animation);
    /// Pauses on the frame that lies `frames` from the nearest one.
    void step(int frames, const Animation& animation);
    void advance(double seconds, const Animation& animation);
    /// Plays from the start.
    void restart();

    /// How many steps take the phase from 0 to 1.
    static int frameCount(const Animation& animation);

private:
    double phase_ = 0;
    int laps_ = 0, circuit_ = 1;  ///< a pause keeps the lap within the circuit
    bool playing_ = true, still_ = false;
};

}  // namespace fieldwalk::viewer
