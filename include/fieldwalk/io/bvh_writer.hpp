#pragma once

#include <functional>
#include <optional>
#include <string>

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk {

struct BvhOptions {
    /// N frames are phases 0, 1/N ... (N-1)/N. Without it, a stride is sampled at about 120 Hz and a clip
    /// keeps its own frames.
    std::optional<int> frames;
    /// Walks forward over a still floor, where otherwise the floor would move under the figure.
    bool rootMotion = false;
    /// Told the share that is done, now and then. It may throw, to cancel.
    std::function<void(double)> progress;
};

/// The sixteen joints and their motion as a BVH file: metres, Y up, facing +Z.
std::string formatBvh(const Actor& actor, const BvhOptions& options = {});

}  // namespace fieldwalk
