// The finished motion: the strands at evenly spaced moments, close enough to blend between.
#pragma once

#include <stop_token>

#include "strands/rigging.hpp"

namespace fieldwalk::strands {

/// The points of the chain that are not links.
struct Ends {
    vec3 start{0}, end{0}, ball{0};
};

struct Key {
    struct Place {
        vec3 center, x, y;
    };
    std::vector<Place> links;
    Ends ends;
    Turns turns;
};

/// No turn is near half a circle, so a straight line between two is the short way.
inline quat blendTurns(const quat& from, const quat& to, float share) {
    return glm::normalize(from * (1 - share) + to * share);
}

/// Replaces the links of a posed field and swings its parts, `share` of the way from one key to the next. A
/// character with other swingers than the keys' is left at rest.
Ends blendKeys(const Key& from, const Key& to, float share, const ChainShape& shape,
               const Character& character, Field& field);

class Keyframes {
public:
    virtual ~Keyframes() = default;
    /// As `blendKeys`. Any thread may call it.
    virtual Ends sample(double phase, const Character& character, Field& field) const = 0;
};

/// A loop, simulated whole, that closes on itself. Null after a stop request.
std::shared_ptr<const Keyframes> simulateLoop(const ChainSettings& settings, const Actor& actor,
                                              const std::stop_token& stop);

/// Any move, simulated where it is sampled. What it gives does not depend on the order of the asking.
std::shared_ptr<const Keyframes> simulateInWindows(const ChainSettings& settings,
                                                   std::shared_ptr<const Actor> actor);

}  // namespace fieldwalk::strands
