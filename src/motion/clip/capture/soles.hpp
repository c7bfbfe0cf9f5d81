// Where the performer's heels and toes are. Lengths are in legs, and speeds in legs a second.
#pragma once

#include <algorithm>

#include "clip/capture/capture.hpp"

namespace fieldwalk {

inline constexpr float kStill = 0.25f;          ///< a slower sole is not moving
inline constexpr float kSpeedSeconds = 0.025f;  ///< speeds are measured over this long, to see past jitter
inline constexpr float kBesideLowest = 0.045f;  ///< a planted foot is no higher than this over the other

/// Heel and toe of the left foot, then of the right, frame by frame.
using Soles = std::vector<std::array<vec3, 4>>;

inline Soles solesOf(const Capture& capture) {
    constexpr float kHeelReach = 0.04f;  // behind the ankle
    Soles soles(capture.samples.size());
    for (std::size_t frame = 0; frame < soles.size(); frame++)
        for (std::size_t side = 0; side < kLegs.size(); side++) {
            const FootTrack& foot = capture.feet[side];
            const mat3 axes = glm::mat3_cast(capture.samples[frame].limb[kLegs[side].index].end);
            const vec3 under = foot.ankle[frame] - axes[1] * kAnkleHeight;
            soles[frame][2 * side] = under - axes[2] * kHeelReach;
            soles[frame][2 * side + 1] = under + axes[2] * foot.toeReach;
        }
    return soles;
}

inline int lowestOf(const std::array<vec3, 4>& points) {
    return int(std::ranges::min_element(points, {}, [](vec3 point) { return point.y; }) - points.begin());
}

/// Speed over the floor: the lesser of just before and just after, so that a landing counts at once.
template <typename Path>
float speedAt(const Capture& capture, int frame, Path path) {
    const int step = capture.framesIn(kSpeedSeconds), last = capture.frameCount() - 1;
    float least = last > 0 ? std::numeric_limits<float>::max() : 0;
    for (const int other : {std::max(frame - step, 0), std::min(frame + step, last)}) {
        if (other == frame) continue;
        const vec3 velocity = (path(other) - path(frame)) / float((other - frame) * capture.frameSeconds);
        least = std::min(least, glm::distance(velocity, capture.floorVelocity));
    }
    return least;
}

}  // namespace fieldwalk
