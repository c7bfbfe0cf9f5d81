#pragma once

#include "fieldwalk/motion/clip_motion.hpp"

namespace fieldwalk {

inline constexpr std::size_t kMostNamedClips = 256;

/// A `[[clip]]`: a range of a file, kept as a move.
struct NamedClip {
    std::string name;
    MotionSettings motion;
    std::shared_ptr<const Clip> loaded;  ///< the file, once it is read; until then the walk stands in

    bool operator==(const NamedClip&) const = default;
};

}  // namespace fieldwalk
