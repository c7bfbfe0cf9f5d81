#pragma once

#include <functional>
#include <optional>
#include <string>

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk {

struct BvhOptions {
    /// N frames are phases 0, 1/N ... (N-1)/N. Without it they run from phase 0 to 1, both included: a loop's
    /// at about 120 Hz, and a clip's own.
    std::optional<int> frames;
    /// Travels over a still floor, where otherwise the figure stays in place.
    bool rootMotion = false;
    /// Told the share that is done, now and then. It may throw, to cancel.
    std::function<void(double)> progress;
};

/// The sixteen joints and their motion as a BVH file: metres, Y up, facing +Z.
std::string formatBvh(const Actor& actor, const BvhOptions& options = {});

}  // namespace fieldwalk
