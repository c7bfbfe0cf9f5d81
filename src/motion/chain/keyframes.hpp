// The finished motion: the links at evenly spaced moments, close enough to blend between.
#pragma once

#include "chain/pins.hpp"

namespace fieldwalk::chain {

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
};

/// Replaces `links` with the chain `share` of the way from one key to the next.
Ends blendKeys(const Key& from, const Key& to, float share, const Shape& shape, std::vector<Link>& links);

class Keyframes {
public:
    virtual ~Keyframes() = default;
    /// Replaces `links`. Any thread may call it.
    virtual Ends sample(double phase, std::vector<Link>& links) const = 0;
};

/// A stride that closes on itself. Null after a stop request.
std::shared_ptr<const Keyframes> simulateLoop(const ChainSettings& settings,
                                              std::shared_ptr<const Actor> actor,
                                              const std::stop_token& stop);

/// A clip, simulated where it is sampled. What it gives does not depend on the order of the asking.
std::shared_ptr<const Keyframes> simulateClip(const ChainSettings& settings,
                                              std::shared_ptr<const Actor> actor);

}  // namespace fieldwalk::chain
