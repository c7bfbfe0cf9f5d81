#pragma once

#include "control/controller.hpp"

namespace fieldwalk::control {

/// Writes down what a controller does, as the steps of a sequence.
class Recording {
public:
    void add(const Controller& controller, const Tick& tick);
    double seconds() const { return double(ticks_) * kTick; }
    std::vector<Step> steps() const;

private:
    /// The time in one move.
    struct Stretch {
        std::string move;
        float speed;
        bool loops;
        std::vector<float> turned;  ///< so far, at its start and after each tick
    };

    std::vector<Stretch> stretches_;
    int changes_ = -1, ticks_ = 0;
};

}  // namespace fieldwalk::control
