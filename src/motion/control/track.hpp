// A move as the controller plays it: at some speed, over a still floor, with its footfalls listed.
// Phases here are not wrapped, so a loop's second lap runs from 1 to 2.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "stance/foot_place.hpp"

namespace fieldwalk::control {

/// One swing of a foot.
struct Footfall {
    double lift, land;  ///< phases, both just within the swing
    double settled;     ///< the middle of the stance that follows
    Placement print;    ///< from the figure's place at `settled`
};

class Track {
public:
    /// `speed` is already in a gait, and makes any other move play faster.
    Track(std::shared_ptr<const Move> move, const Body& body, float speed);

    const Move& move() const { return *move_; }
    bool isNamed(std::string_view name) const;
    float speed() const { return speed_; }
    double seconds() const { return seconds_; }
    /// The steady part of its root motion, in the figure's axes; metres a second.
    vec3 cruise() const { return cruise_; }
    bool travels() const { return cruise_ != vec3(0); }
    /// A loop that covers ground by taking steps.
    bool isGait() const { return move_->loops() && travels() && !footfalls_[0].empty(); }

    /// The figure's place at one phase, seen from its place at another.
    Placement between(double from, double to) const;
    /// The same, less the cruise.
    Placement unsteady(double from, double to) const;
    /// From the figure's place.
    stance::Feet feetAt(double phase) const;
    /// The swing that the foot is in, or else its next.
    std::optional<Footfall> nextFootfall(int side, double phase) const;

private:
    void findFootfalls(int side);

    std::shared_ptr<const Move> move_;
    Body body_;
    float speed_;
    double seconds_;
    vec3 cruise_;
    std::array<std::vector<Footfall>, 2> footfalls_;
};

}  // namespace fieldwalk::control
