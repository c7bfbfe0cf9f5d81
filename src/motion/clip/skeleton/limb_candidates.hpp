// Every three joints of a skeleton that could be an arm or a leg.
#pragma once

#include "clip/skeleton/survey.hpp"

namespace fieldwalk {

struct LimbCandidate {
    int root, hinge, end;
    float upper, lower;  ///< bone lengths
    float cost;          ///< how unlike a limb it is; one unit is about one matching name

    float length() const { return upper + lower; }
    /// Fingers and locks of hair are shaped like limbs too, so longer is better.
    float sizeCost() const { return -3 * std::log(length()); }
};

/// The cost of a ratio that is not the usual one. `spread` is the logarithm of an unsurprising factor. It
/// grows slowly far out, since cartoon rigs are bipeds too.
inline float unusual(float ratio, float usual, float spread) {
    const float deviations = std::log(std::max(ratio, 1e-6f) / usual) / spread;
    return 2 * std::log1p(deviations * deviations / 4);
}

/// The likeliest few hundred at most, however large the skeleton.
std::vector<LimbCandidate> limbCandidates(const Survey& survey);

}  // namespace fieldwalk
