#include "clip/capture/dropouts.hpp"

#include "clip/series.hpp"

namespace fieldwalk {
namespace {

// Cosines: of 20 and 70 degrees between pelvis and chest, and of 45 between chest and legs.
constexpr float kAstray = 0.94f, kImpossible = 0.34f, kStraightBody = 0.7f;
constexpr float kSquat = glm::radians(70.0f);  ///< a back really does curl that far in one
constexpr double kLongestDropout = 1;          ///< seconds

float pelvisToChest(const Sample& sample) {
    return glm::dot(sample.trunk[kPelvis] * kUp, sample.trunk[kChest] * kUp);
}

bool isImpossible(const Sample& sample) {
    const vec3 legs = (sample.limb[kLegL.index].aim * kUp + sample.limb[kLegR.index].aim * kUp) / 2.0f;
    const float knees = (sample.limb[kLegL.index].flexion + sample.limb[kLegR.index].flexion) / 2;
    return pelvisToChest(sample) < kImpossible && knees < kSquat &&
           glm::dot(legs, sample.trunk[kChest] * kUp) > kStraightBody;
}

}  // namespace

void bridgePelvisDropouts(Capture& capture) {
    std::vector<Sample>& samples = capture.samples;
    const auto isAstray = [&](int frame) { return pelvisToChest(samples[frame]) < kAstray; };
    forEachRun(capture.frameCount(), isAstray, [&](int begin, int end) {
        if (begin == 0 || end == capture.frameCount() ||
            (end - begin) * capture.frameSeconds > kLongestDropout ||
            std::none_of(samples.begin() + begin, samples.begin() + end, isImpossible))
            return;
        const Sample &before = samples[begin - 1], &after = samples[end];
        for (int frame = begin; frame < end; frame++) {
            const float share = float(frame - begin + 1) / float(end - begin + 1);
            const vec3 shift = glm::mix(before.hips, after.hips, share) - samples[frame].hips;
            samples[frame].trunk[kPelvis] = glm::slerp(before.trunk[kPelvis], after.trunk[kPelvis], share);
            samples[frame].hips += shift;
            for (FootTrack& foot : capture.feet) foot.ankle[frame] += shift;
        }
    });
}

}  // namespace fieldwalk
