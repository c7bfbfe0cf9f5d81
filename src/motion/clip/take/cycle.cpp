#include "clip/take/cycle.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr double kShortestCycle = 0.35, kLongestCycle = 5;  ///< seconds
constexpr double kSearchSeconds = 1.0 / 30;  ///< between the frames of the first, coarse search
constexpr int kMostSearchFrames = 20'000;

/// What shows of a frame, seen from the way that it faces: the ankles, the hands, the chest and the hips'
/// height, then how those are moving. Lengths are in legs.
struct Likeness {
    std::array<vec3, 12> places;
    float facing;
    int feetDown;  ///< a bit for each
};

Likeness likenessAt(const Capture& capture, int frame) {
    constexpr float kLookSeconds = 0.04f, kSpeedWeight = 0.12f;  // seconds
    const float facing = facingOf(capture.samples[frame]);
    const quat undo = glm::angleAxis(-facing, kUp);
    const auto placesAt = [&](int at) {
        const Sample& sample = capture.samples[at];
        std::array<vec3, 6> places{0.4f * (sample.trunk[kChest] * kUp),
                                   2.0f * (sample.hips - capture.samples[frame].hips * kHorizontal)};
        for (int side = 0; side < 2; side++) {
            places[2 + side] = spanOf(sample.limb[kLegs[side].index], kLegs[side], 0.5f, 0.5f);
            places[4 + side] = 0.5f * capture.armPlaces(sample, kArms[side]).palm;
        }
        return places;
    };
    const int look = capture.framesIn(kLookSeconds);
    const int from = std::max(frame - look, 0), to = std::min(frame + look, capture.frameCount() - 1);
    const auto now = placesAt(frame), before = placesAt(from), after = placesAt(to);
    const auto perSecond = float(1 / (std::max(to - from, 1) * capture.frameSeconds));
    Likeness likeness{.facing = facing};
    for (std::size_t i = 0; i < now.size(); i++) {
        likeness.places[i] = undo * now[i];
        likeness.places[now.size() + i] = undo * (after[i] - before[i]) * (kSpeedWeight * perSecond);
    }
    for (int side = 0; side < 2; side++)
        likeness.feetDown |= int(capture.feet[side].contact[frame] != Contact::None) << side;
    return likeness;
}

/// Over the first `count` of their places.
float unlikeness(const Likeness& a, const Likeness& b, std::size_t count) {
    float sum = 0;
    for (std::size_t i = 0; i < count; i++)
        sum += glm::dot(a.places[i] - b.places[i], a.places[i] - b.places[i]);
    return std::sqrt(sum);
}

float seamCost(const Likeness& first, const Likeness& last) {
    // Standing still repeats perfectly, and this constant is what makes it lose to moving.
    constexpr float kLeastGap = 0.05f, kPerRadian = 0.25f, kOtherFeet = 0.1f;
    const float turn = std::abs(first.facing - last.facing);
    return kLeastGap + unlikeness(first, last, first.places.size()) +
           kPerRadian * std::min(turn, 2 * kPi - turn) + kOtherFeet * float(first.feetDown != last.feetDown);
}

}  // namespace

ClipRange findCycle(const Capture& capture, ClipRange range) {
    constexpr float kLeastAction = 0.02f, kPerSecond = 0.3f, kStandingAction = 0.2f, kHurriedCost = 4;
    constexpr double kShortestBreath = 2;  // seconds
    const double frameSeconds = capture.frameSeconds;
    const int first = std::max(int(std::ceil(range.start / frameSeconds - 0.01)), capture.firstFrame);
    const int last = std::min(int(range.end / frameSeconds + 0.01), capture.frameCount() - 1);
    const int stride =
        std::max({1, int(kSearchSeconds / frameSeconds + 0.01), (last - first) / kMostSearchFrames});
    std::vector<Likeness> coarse;
    for (int frame = first; frame <= last; frame += stride) coarse.push_back(likenessAt(capture, frame));

    const double step = stride * frameSeconds;
    const int shortest = std::max(2, int(std::ceil(kShortestCycle / step))),
              longest = int(kLongestCycle / step);
    int start = 0, end = 0;
    float leastCost = std::numeric_limits<float>::max();
    for (int from = 0; from < std::ssize(coarse); from++) {
        float action = 0;
        for (int to = from + 1; to < std::ssize(coarse) && to <= from + longest; to++) {
            const float gap = seamCost(coarse[from], coarse[to]);
            action = std::max(action, gap);
            // Two strides repeat as well as one, so the shorter is favoured.
            float cost = gap * (1 + kPerSecond * float((to - from) * step)) / (action + kLeastAction);
            // A moment of standing repeats well too, but as a twitch.
            if (action < kStandingAction && (to - from) * step < kShortestBreath) cost *= kHurriedCost;
            if (to - from < shortest || cost >= leastCost) continue;
            leastCost = cost;
            start = first + from * stride;
            end = first + to * stride;
        }
    }
    if (end == 0) return range;

    const Likeness opening = likenessAt(capture, start);
    leastCost = std::numeric_limits<float>::max();
    for (int frame = end - stride + 1, stop = std::min(end + stride - 1, last); frame <= stop; frame++)
        if (const float cost = seamCost(opening, likenessAt(capture, frame)); cost < leastCost) {
            leastCost = cost;
            end = frame;
        }
    return {float(start * frameSeconds), float(end * frameSeconds)};
}

bool endsAsItStarts(const Capture& capture) {
    constexpr float kSamePose = 0.3f;
    const Likeness first = likenessAt(capture, 0), last = likenessAt(capture, capture.frameCount() - 1);
    // Speeds cannot be measured across the ends.
    return unlikeness(first, last, first.places.size() / 2) < kSamePose;
}

}  // namespace fieldwalk
