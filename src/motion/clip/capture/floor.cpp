// Lengths are in legs.
#include "clip/capture/floor.hpp"

#include <numeric>

#include "clip/capture/soles.hpp"
#include "clip/series.hpp"

namespace fieldwalk {
namespace {

/// The floor's height under a performer whose lowest sole is at `sole`.
float floorUnder(const Capture& capture, const Sample& sample, float sole) {
    constexpr float kHipsThickness = 0.1f, kJointThickness = 0.06f, kHandThickness = 0.02f;
    constexpr float kStandingTrunk = 0.85f;  // cosine
    constexpr float kKneeling = glm::radians(60.0f), kMostUnderKnee = 0.15f;
    float knee = std::numeric_limits<float>::max(), bentKnee = knee;
    for (const Limb& leg : kLegs) {
        const LimbSample& limb = sample.limb[leg.index];
        const float height = sample.hips.y + upperBoneOf(limb, leg, 0.5f, 0.5f).y - kJointThickness;
        knee = std::min(knee, height);
        if (limb.flexion > kKneeling) bentKnee = std::min(bentKnee, height);
    }
    float body = std::min(knee, sample.hips.y - kHipsThickness), ends = sole;
    if ((sample.trunk[kChest] * kUp).y < kStandingTrunk)
        for (const Limb& arm : kArms) {
            body = std::min(body, sample.hips.y + sample.shoulder[sideOf(arm)].y - kJointThickness);
            ends = std::min(ends, sample.hips.y + capture.armPlaces(sample, arm).palm.y - kHandThickness);
        }
    // Toes and fingers are only guessed at, so a knee that is nearly as low is believed before them.
    return bentKnee < ends + kMostUnderKnee ? body : std::min(body, ends);
}

/// Up in the foot's own axes (xyz) and the ankle's height (w), for the frames in which it bears weight
/// steadily.
std::vector<vec4> steadyStances(const Capture& capture, std::size_t side) {
    constexpr float kSteadyTilt = glm::radians(30.0f);          // a second
    constexpr float kUprightLeg = 0.85f, kRoughlyFlat = 0.65f;  // cosines
    const int step = capture.framesIn(kSpeedSeconds), index = kLegs[side].index;
    const auto upAt = [&](int frame) { return glm::conjugate(capture.samples[frame].limb[index].end) * kUp; };
    std::vector<vec4> stances;
    for (int frame = 0; frame < capture.frameCount(); frame += step) {
        const vec3 up = upAt(frame);
        const int other = frame >= step ? frame - step : std::min(frame + step, capture.frameCount() - 1);
        const float height = capture.feet[side].ankle[frame].y;
        if (glm::distance(up, upAt(other)) < kSteadyTilt * step * capture.frameSeconds &&
            up.y > kRoughlyFlat && (capture.samples[frame].limb[index].aim * kUp).y > kUprightLeg &&
            height < capture.feet[1 - side].ankle[frame].y + kBesideLowest / 2)
            stances.emplace_back(up, height);
    }
    return stances;
}

/// How far the floor has wandered by each frame, as a suit's does and as one seen by a tilted camera does.
/// Each footstep shows its height; a sudden change is a stair or a box, and is kept.
std::vector<float> floorDrift(const Capture& capture, const Soles& soles) {
    constexpr float kShortestStep = 0.12f, kLowestStair = 0.1f, kNoise = 0.04f, kSmoothingSeconds = 0.5f;
    const int count = capture.frameCount();
    std::vector<float> drift(count);
    std::optional<float> lastHeight;
    const auto isSupported = [&](int frame) {
        const int point = lowestOf(soles[frame]), before = lowestOf(soles[std::max(frame - 1, 0)]);
        return point / 2 == before / 2 &&
               speedAt(capture, frame, [&](int at) { return soles[at][point]; }) < kStill;
    };
    forEachRun(count, isSupported, [&](int begin, int end) {
        if ((end - begin) * capture.frameSeconds < kShortestStep) return;
        for (int frame = begin; frame < end; frame++) {
            const float height = soles[frame][lowestOf(soles[frame])].y,
                        change = height - lastHeight.value_or(height);
            if (std::abs(change) < kLowestStair) drift[frame] = change;
            lastHeight = height;
        }
    });
    std::partial_sum(drift.begin(), drift.end(), drift.begin());
    smooth(drift, capture.framesIn(kSmoothingSeconds));
    const float usual = quantile(drift, 0.5f);
    for (float& height : drift)
        height = (height - usual) * glm::smoothstep(kNoise, 2 * kNoise, std::abs(height - usual));
    return drift;
}

}  // namespace

void levelFeet(Capture& capture) {
    constexpr float kAlreadyFlat = 0.9997f;  // cosine
    for (std::size_t side = 0; side < kLegs.size(); side++) {
        const std::vector<vec4> stances = steadyStances(capture, side);
        if (stances.empty()) continue;
        // The higher half may be on tiptoe.
        const float usualHeight = medianOf(stances, [](vec4 stance) { return stance.w; });
        std::vector<vec3> ups;
        for (const vec4 stance : stances)
            if (stance.w <= usualHeight) ups.emplace_back(stance);
        const vec3 up = directionOr(median(ups), kUp);
        if (up.y > kAlreadyFlat) continue;
        const quat level(kUp, up);
        for (Sample& sample : capture.samples) sample.limb[kLegs[side].index].end *= level;
    }
}

void standOnFloor(Capture& capture, bool isPinned) {
    constexpr float kShareUnderFloor = 0.15f;
    const Soles soles = solesOf(capture);
    const std::vector<float> drift = floorDrift(capture, soles);
    std::vector<float> lowest(soles.size());

    for (std::size_t frame = 0; frame < soles.size(); frame++)
        lowest[frame] = floorUnder(capture, capture.samples[frame], soles[frame][lowestOf(soles[frame])].y) -
                        drift[frame];
    const float floor = quantile(lowest, kShareUnderFloor);
    capture.fileFloor = -floor;
    for (std::size_t frame = 0; frame < soles.size(); frame++) {
        // A clip of rotations alone says nothing of height, so its lower foot is kept down.
        const float drop = drift[frame] + (isPinned ? lowest[frame] : floor);
        capture.samples[frame].hips.y -= drop;
        for (FootTrack& foot : capture.feet) foot.ankle[frame].y -= drop;
    }
}

}  // namespace fieldwalk
