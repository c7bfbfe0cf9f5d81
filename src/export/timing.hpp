// Which moments a video, a GIF or a run of frames shows, and how fast.
#pragma once

#include "exporters.hpp"

namespace fieldwalk {

inline constexpr double kSpriteRate = 12;  ///< frames a second, as animators draw them

struct Timing {
    int frames = 1;
    double fps = 1;
    double plays = 1;  ///< how many times the move goes by
    int circuit = 1;   ///< the plays after which a loop's stage and camera have come round
    bool loops = false;

    double seconds() const { return frames / fps; }
    /// A loop's counts on past 1, since the figure blinks in only some of its plays.
    double phase(int frame) const;
    std::vector<double> phases() const;
    /// The fewest frames after which the move, the stage and the camera are as they were; at most all.
    int period() const;
};

/// At least one.
int framesIn(double seconds, double fps);

/// The animation, with its stage and camera fitted to come round at the end of this video if they can be.
Animation closedFor(const Animation& animation, const Timing& timing);

/// Throws InputError for a request that contradicts itself, or is too long.
Timing timingOf(const ExportTask& task);

/// Such as "52 frames of 1280x720, 0.87 s at 60 a second".
std::string describe(const Timing& timing, ivec2 size);

}  // namespace fieldwalk
