// A long take is fitted a stretch at a time, so that a change of proportions costs only what is looked at.
#pragma once

#include "clip/take/take.hpp"

namespace fieldwalk {

/// Frames of a take, from `begin` up to `end`. In a loop they may run on past its seam.
struct Stretch {
    int begin, end;
    int runUp = 0, runOut = 0;  ///< the frames on either side that have a say in how these are fitted
};

/// Stretches of a few seconds, in order, that hold each frame once. They part only where both feet soon lift
/// or land on either side, so each is fitted just as it would be with the rest.
std::vector<Stretch> stretchesOf(const Take& take);

/// A stretch's frames in a row, with its run-up and run-out. A loop's seam is like any frame.
class Reel {
public:
    Reel(const Take& take, const Stretch& stretch);

    const Take& take() const { return *take_; }
    const Stretch& stretch() const { return stretch_; }
    int size() const { return stretch_.runUp + stretch_.end - stretch_.begin + stretch_.runOut; }
    bool isWholeLoop() const {
        return take_->settings.loop && stretch_.end - stretch_.begin == take_->frameCount();
    }
    const Sample& operator[](int frame) const { return take_->samples[inTake(frame)]; }
    Contact contact(const Limb& leg, int frame) const { return take_->contact[sideOf(leg)][inTake(frame)]; }
    int inTake(int frame) const {
        return start_ + frame < take_->frameCount() ? start_ + frame : (start_ + frame) % take_->frameCount();
    }

private:
    const Take* take_;
    Stretch stretch_;
    int start_;
};

}  // namespace fieldwalk
