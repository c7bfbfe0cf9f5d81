// The curves through a move's keys: one monotone cubic for each value, so a hold is flat and nothing
// overshoots unless it is asked to. A foot that is down at two keys stays put, or else takes a step.
#pragma once

#include <bit>

#include "fieldwalk/motion/move_settings.hpp"

namespace fieldwalk::keys {

inline constexpr int kChannels = sizeof(KeyPose) / sizeof(float);
using Channels = std::array<float, kChannels>;

class Curves {
public:
    /// `keys` rise in time from 0, and the last is at the move's end: a loop's is its first again, moved on.
    /// `gravity` is in leg lengths a second squared. Moves that `runOn` are cut from a longer motion.
    Curves(const std::vector<MoveKey>& keys, float gravity, bool loops, bool runsOn);

    /// `time` is kept within the keys.
    KeyPose at(float time) const;
    bool isDown(int side, float time) const;
    /// Roughly the fastest that a leg stretches near this time, in leg lengths a second.
    float legSpeed(float time) const;

private:
    struct Knot {
        float time;
        Ease ease;
        KeyPose pose;
        KeyPose slope;
        float legSpeed = 0;
        bool fliesHere = false;  ///< the hips are in free fall from the knot before
    };

    void addFlights(const std::vector<MoveKey>& keys, float gravity);
    void carryFeetInFlight(int index);
    void setSlope(int index, bool loops, bool runsOn);
    /// The knot that ends the span that holds this time.
    int knotAfter(float time) const;

    std::vector<Knot> knots_;
};

}  // namespace fieldwalk::keys
