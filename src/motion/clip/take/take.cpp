#include "clip/take/take.hpp"

#include <fmt/format.h>

#include "clip/take/glitches.hpp"
#include "clip/take/seam.hpp"
#include "clip/take/staging.hpp"
#include "clip/take/taps.hpp"
#include "fieldwalk/base/error.hpp"

namespace fieldwalk {
namespace {

constexpr double kTakeRate = 60;  ///< frames a second, where the limits below allow
constexpr double kMostTakeSteps = 2e6, kMostStepsPerFrame = 32;
constexpr int kFewestTakeSteps = 4;

/// With both of its ends, even for a loop.
void resample(const Clip& clip, ClipRange range, Take& take) {
    const Capture& capture = *take.capture;
    const MotionSettings& settings = take.settings;
    const double whole = clip.seconds(),
                 end = settings.range.end > 0 ? std::min<double>(range.end, whole) : whole;
    const double length = end - range.start, seconds = length / settings.speed;
    take.keyIntervals = std::max(1, int(std::lround(length / clip.frameSeconds)));
    const double wanted =
        std::min({seconds * kTakeRate, kMostStepsPerFrame * take.keyIntervals, kMostTakeSteps});
    const int steps =
        take.isVerbatim ? take.keyIntervals : std::max(kFewestTakeSteps, int(std::lround(wanted)));
    take.frameSeconds = seconds / steps;
    take.floorVelocity = take.capturedFloorVelocity * vec3(settings.mirror ? -1 : 1, 1, 1) * settings.speed;
    take.samples.reserve(steps + 1);
    for (int step = 0; step <= steps; step++) {
        const double phase = (range.start + length * step / steps) / whole;
        const Sample sample = blendedSample(tapsThrough(phase, capture.frameCount(), false), capture.samples);
        take.samples.push_back(settings.mirror ? mirroredSample(sample) : sample);
        const auto nearest = std::size_t(std::lround(phase * (capture.frameCount() - 1)));
        for (int side = 0; side < 2; side++)
            take.contact[side].push_back(capture.feet[side ^ int(settings.mirror)].contact[nearest]);
    }
}

void keepHingesBent(Take& take) {
    for (Sample& sample : take.samples)
        for (LimbSample& limb : sample.limb) {
            const float flexion = std::max(limb.flexion, 0.0f);
            if (flexion < 2 * kLeastFlexion)
                limb.flexion = kLeastFlexion + flexion * flexion / (4 * kLeastFlexion);
        }
}

}  // namespace

void Take::setFloorVelocity(vec3 velocity) {
    const glm::dvec3 step = glm::dvec3(velocity - floorVelocity) * frameSeconds;
    for (int frame = 0; frame < frameCount(); frame++) samples[frame].hips += vec3(step * double(frame));
    floorVelocity = velocity;
}

ClipRange rangeWithin(const Clip& clip, const MotionSettings& settings) {
    constexpr double kRounding = 0.0051;  // an end may be typed as a message shows it
    constexpr float kShortestRange = 1e-3f;
    const auto [start, end] = settings.range;
    const double whole = clip.seconds();
    const auto refuseOutside = [&](std::string_view key, float time) {
        throw InputError(fmt::format("motion.{}: {} s is outside {}, which lasts {:.2f} s", key, time,
                                     clip.source, whole));
    };
    if (start < 0 || (start > 0 && start > whole - kShortestRange)) refuseOutside("start", start);
    if (end < 0 || end > whole + std::max(kRounding, clip.frameSeconds)) refuseOutside("end", end);
    if (end > 0 && end < start + kShortestRange)
        throw InputError(fmt::format("motion.end: {} s is not after motion.start, {} s", end, start));
    return {start, end > 0 ? std::min(end, float(whole)) : float(whole)};
}

Take cutTake(const Clip& clip, Take take) {
    resample(clip, rangeWithin(clip, take.settings), take);
    if (!take.isVerbatim) calmGlitches(take);
    faceForwardFromOrigin(take);
    if (take.settings.loop)
        closeLoop(take);
    else
        chooseTravel(take);
    runFloorAlongZ(take);
    if (!take.isVerbatim) keepHingesBent(take);
    return take;
}

}  // namespace fieldwalk
