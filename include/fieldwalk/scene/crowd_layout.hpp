// Finds room on the floor for the members of a crowd.
#pragma once

#include <span>
#include <vector>

#include "fieldwalk/field/solid.hpp"

namespace fieldwalk {

/// A rectangle of the floor, along X and Z.
struct Plot {
    vec2 low, high;

    Plot(vec2 from, vec2 to) : low(from), high(to) {}
    Plot(const Bounds& over, float margin)
        : low(vec2(over.low.x, over.low.z) - margin), high(vec2(over.high.x, over.high.z) + margin) {}

    Plot operator+(vec2 shift) const { return {low + shift, high + shift}; }
    bool overlaps(const Plot& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }
};

enum class Formation {
    Around,  ///< a disc about the centre
    Behind   ///< a disc toward -Z whose rim meets it. While they are few, they spread out sideways
};

/// How far to move each plot so that none overlaps another or any that is `taken`. They fill the floor from
/// `center` outward, so more plots leave the earlier ones where they were. `unit` is about a plot's side.
std::vector<vec2> packPlots(std::span<const Plot> plots, std::span<const Plot> taken, vec2 center, float unit,
                            Formation formation = Formation::Around);

}  // namespace fieldwalk
