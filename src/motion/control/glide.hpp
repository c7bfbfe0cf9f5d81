#pragma once

#include "fieldwalk/motion/move.hpp"

namespace fieldwalk::control {

using glm::dvec3;

inline constexpr float kTick = 1.0f / 60;  ///< seconds from one of the controller's decisions to the next

/// Three values on a cubic over one tick. Each tick starts with the value and speed that the last ended on,
/// so the motion is smooth at any frame rate. For a placement the values are x, heading and z.
struct Glide {
    dvec3 value{0};  ///< double, since an hour's run is ten kilometres
    vec3 velocity{0}, acceleration{0}, jerk{0};

    dvec3 at(float t) const {
        return value + dvec3(t * (velocity + t * (acceleration / 2.0f + t * jerk / 6.0f)));
    }
    vec3 velocityAt(float t) const { return velocity + t * (acceleration + t * jerk / 2.0f); }

    void advance() { *this = {at(kTick), velocityAt(kTick)}; }

    /// Sets off to be at `goal`, moving at `goalVelocity`, in `seconds`.
    void aim(const dvec3& goal, vec3 goalVelocity, float seconds) {
        const vec3 mean = vec3(goal - value) / seconds;
        acceleration = (6.0f * mean - 4.0f * velocity - 2.0f * goalVelocity) / seconds;
        jerk = (6.0f * (velocity + goalVelocity) - 12.0f * mean) / (seconds * seconds);
    }

    /// Bows the way that `aim` chose by `out` at its middle, and leaves its ends alone.
    void bow(vec3 out, float seconds) {
        acceleration += out * (32 / (seconds * seconds));
        jerk -= out * (192 / (seconds * seconds * seconds));
    }
    /// The share of that at a share of the time.
    static float bowAt(float share) { return 16 * share * share * (1 - share) * (1 - share); }

    /// A critically damped spring of `rate` radians a second.
    void spring(vec3 goal, vec3 rate) {
        acceleration = (rate * rate * (goal - vec3(value)) - 2.0f * rate * velocity) / (1.0f + rate * kTick);
    }
};

inline dvec3 valuesOf(const Placement& place) { return {place.position.x, place.heading, place.position.z}; }

inline Placement placementOf(const dvec3& values) { return {{values.x, 0, values.z}, float(values.y)}; }

/// `world` as seen from `from`, without losing precision far from the origin.
inline Placement seenFrom(const dvec3& from, const dvec3& world) {
    const Placement offset = placementOf(world - from);
    return {glm::angleAxis(-float(std::remainder(from.y, 2 * std::numbers::pi)), kUp) * offset.position,
            offset.heading};
}

/// The inverse of `seenFrom`.
inline dvec3 placedAt(const dvec3& from, const Placement& local) {
    const quat turn = glm::angleAxis(float(std::remainder(from.y, 2 * std::numbers::pi)), kUp);
    return from + valuesOf({turn * local.position, local.heading});
}

/// How far a value that was changing at one unit a second gets, as it coasts to rest.
inline float coasted(float seconds) {
    constexpr float kCoastSeconds = 0.06f;
    return kCoastSeconds * (1 - std::exp(-seconds / kCoastSeconds));
}

}  // namespace fieldwalk::control
