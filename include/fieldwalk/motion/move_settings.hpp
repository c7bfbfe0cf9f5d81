#pragma once

#include <string>

namespace fieldwalk {

/// A scene's own moves, and the move that it plays.
struct MoveSettings {
    std::string playing;  ///< `motion.move`; empty for the scene's sequence, else its clip, else the walk

    bool operator==(const MoveSettings&) const = default;
};

}  // namespace fieldwalk
