#include "model/playback.hpp"

#include <algorithm>

namespace fieldwalk::viewer {

int Playback::frameCount(const Animation& animation) {
    return std::max(1, int(std::lround(animation.seconds() * kFramesPerSecond)));
}

void Playback::toggle() {
    playing_ = !playing_;
    still_ = false;
    laps_ %= circuit_;
    if (playing_ && phase_ >= 1) phase_ = 0;
}

void Playback::toggleStill() {
    still_ = !still_;
    playing_ = !still_;
}

void Playback::restart() {
    scrubTo(0);
    laps_ = 0;
    playing_ = true;
}

void Playback::scrubTo(double phase) {
    playing_ = still_ = false;
    laps_ %= circuit_;
    phase_ = std::clamp(phase, 0.0, 1.0);
}

void Playback::scrubOver(double phase, const Animation& animation) {
    circuit_ = animation.circuit().plays;
    const bool loops = animation.actor().loops();
    laps_ = loops ? int(std::floor(phase)) % circuit_ + circuit_ : 0;
    scrubTo(loops ? wrapPhase(phase) : phase);
}

void Playback::step(int frames, const Animation& animation) {
    const int count = frameCount(animation);
    // A stride's end is its start; a clip's is a frame of its own.
    const int distinct = animation.actor().loops() ? count : count + 1;
    const int frame = int(std::lround(phase_ * count)) + frames;
    const int laps = looping ? int(std::floor(double(frame) / distinct)) : 0;
    scrubOver(laps_ + laps, animation);
    scrubTo(double(frame - laps * distinct) / count);
}

void Playback::advance(double seconds, const Animation& animation) {
    circuit_ = animation.circuit().plays;
    if (!animation.actor().loops()) laps_ = 0;
    if (!playing_ || !(animation.seconds() > 0)) return;
    phase_ += seconds * rate / animation.seconds();
    if (animation.actor().loops() && looping) laps_ += int(phase_);
    if (looping)
        phase_ = wrapPhase(phase_);
    else if (phase_ >= 1)
        scrubTo(1);
}

}  // namespace fieldwalk::viewer
