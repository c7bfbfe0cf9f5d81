// The part of a capture that is played, cut as the settings ask and on an even clock of its own. Lengths are
// in legs. It starts near the origin, facing about +Z.
#pragma once

#include "clip/capture/capture.hpp"

namespace fieldwalk {

/// No hinge of a smoothed take is straighter. A knee that locks and unlocks snaps, however gently the hips
/// move.
inline constexpr float kLeastFlexion = glm::radians(4.0f);

struct Take {
    std::shared_ptr<const Capture> capture;
    MotionSettings settings;
    bool isVerbatim = false;        ///< it has the file's own frames, and nothing is smoothed
    vec3 capturedFloorVelocity{0};  ///< in the capture's axes and time
    double frameSeconds = 0;
    int keyIntervals = 1;                         ///< the file's frames that it spans
    std::vector<Sample> samples;                  ///< a loop's last is followed by its first
    std::array<std::vector<Contact>, 2> contact;  ///< as in kLegs
    vec3 floorVelocity{0};                        ///< a second; along Z once the take is staged
    float heading = 0;                            ///< how far it was turned to make that so

    int frameCount() const { return int(samples.size()); }
    int stepCount() const { return settings.loop ? frameCount() : frameCount() - 1; }
    double seconds() const { return stepCount() * frameSeconds; }
    /// The whole number of frames nearest to a time, and at least one.
    int framesIn(float time) const { return std::max(1, int(std::lround(time / frameSeconds))); }
    /// Has the floor move at this velocity, and the figure by as much more.
    void setFloorVelocity(vec3 velocity);
};

/// The settings' range with its end filled in. Throws InputError, naming the key, where it is outside the
/// clip.
ClipRange rangeWithin(const Clip& clip, const MotionSettings& settings);

/// Fills a take from its first four members. Throws as `rangeWithin` does.
Take cutTake(const Clip& clip, Take take);

}  // namespace fieldwalk
