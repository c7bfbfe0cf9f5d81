#include "clip/take/glitches.hpp"

#include <algorithm>

#include "fieldwalk/base/parallel.hpp"

namespace fieldwalk {
namespace {

// The most that a body does, a second squared.
constexpr float kMostHipAcceleration = 60;    ///< legs
constexpr float kMostTurnAcceleration = 300;  ///< radians
constexpr int kMostCalmingPasses = 40;
constexpr std::size_t kFramesInTask = 2048;

/// Moves a value toward the middle of its neighbours until it is no further off than `most`. True if it was.
template <typename Value>
bool calmValue(Value before, Value& value, Value after, float most) {
    if constexpr (std::is_same_v<Value, quat>) {
        before *= std::copysign(1.0f, glm::dot(before, value));
        after *= std::copysign(1.0f, glm::dot(after, value));
    }
    Value middle = (before + after) / 2.0f;
    // Nearly every value is well within it, which takes no square root to see.
    if (const Value off = value - middle; glm::dot(off, off) < most * most / 4) return false;
    if constexpr (std::is_same_v<Value, quat>) middle = glm::normalize(middle);
    const float off = glm::length(value - middle);
    if (!(off > 1.05f * most)) return false;
    value = middle + (value - middle) * (most / off);
    if constexpr (std::is_same_v<Value, quat>) value = glm::normalize(value);
    return true;
}

}  // namespace

void calmGlitches(Take& take) {
    const auto step = float(take.frameSeconds * take.settings.speed);  // on the file's clock
    std::vector<Sample>& samples = take.samples;
    const int last = take.frameCount() - 1;
    const auto limitOf = [step]<typename Value>(const Value& /*value*/) {
        // A quaternion moves half as far as its angle.
        return step * step / 2 *
               (std::is_same_v<Value, vec3>   ? kMostHipAcceleration
                : std::is_same_v<Value, quat> ? kMostTurnAcceleration / 2
                                              : kMostTurnAcceleration);
    };
    // Few frames need it, and one pass over a long take finds them far sooner than one for each channel.
    std::vector<char> isRough(samples.size());
    forEachInGroups(std::max(last - 1, 0), kFramesInTask, [&](std::size_t before, std::size_t /*group*/) {
        forEachChannel([&](auto channel) {
            auto value = channel(samples[before + 1]);
            if (calmValue(channel(samples[before]), value, channel(samples[before + 2]), limitOf(value)))
                isRough[before + 1] = 1;
        });
    });

    std::vector<int> suspects, next;
    forEachChannel([&](auto channel) {
        const auto calm = [&](int frame) {
            auto& value = channel(samples[frame]);
            if (!calmValue(channel(samples[frame - 1]), value, channel(samples[frame + 1]), limitOf(value)))
                return;
            for (const int near : {frame - 1, frame, frame + 1})
                if (near > 0 && near < last && (next.empty() || near > next.back())) next.push_back(near);
        };
        for (int frame = 1; frame < last; frame++)
            if (isRough[frame] || (!next.empty() && next.back() == frame)) calm(frame);
        for (int pass = 1; pass < kMostCalmingPasses && !next.empty(); pass++) {
            suspects.swap(next);
            next.clear();
            std::ranges::for_each(suspects, calm);
        }
        next.clear();
    });
}

}  // namespace fieldwalk
