#include "clip/take/seam.hpp"

#include "clip/series.hpp"

namespace fieldwalk {
namespace {

constexpr float kSeamSeconds = 0.5f, kSeamSpeedSeconds = 0.15f;  ///< on either side

/// Takes out, evenly, whatever turn is left over after whole turns.
void straighten(Take& take) {
    const int steps = take.frameCount() - 1;
    const float turn =
        std::remainder(facingOf(take.samples.back()) - facingOf(take.samples.front()), 2 * kPi);
    glm::dvec3 hips = take.samples.front().hips;
    vec3 before = take.samples.front().hips;
    for (int frame = 1; frame <= steps; frame++) {
        Sample& sample = take.samples[frame];
        const quat back = glm::angleAxis(-turn * float(frame) / float(steps), kUp);
        hips += back * (sample.hips - before);
        before = sample.hips;
        turnSample(sample, back);
        sample.hips = hips;
    }
}

/// One who only shifts their weight goes nowhere, and what is left over belongs to the seam.
bool goesSomewhere(const Take& take, vec3 travel) {
    constexpr float kSlowestTravel = 0.06f, kShortestTravel = 0.15f;  // legs a second, legs
    const auto steps = [](const std::vector<Contact>& contact) {
        return std::ranges::count(contact, Contact::None) > 0;
    };
    return glm::length(travel) > std::max(kShortestTravel, kSlowestTravel * float(take.seconds())) &&
           std::ranges::all_of(take.contact, steps);
}

template <typename Value>
auto changeBetween(Value from, Value to) {
    if constexpr (std::is_same_v<Value, quat>)
        return turnVectorOf(to * glm::conjugate(from));
    else
        return to - from;
}

void changeBy(quat& value, vec3 change) { value = turnFrom(change) * value; }
template <typename Value>
void changeBy(Value& value, Value change) {
    value += change;
}

/// Each side of the seam makes up half of the gap.
void blendSeam(Take& take) {
    std::vector<Sample>& samples = take.samples;
    const int last = take.frameCount() - 1;
    const int frames = std::min(take.framesIn(kSeamSeconds), last);
    const auto speedFrames = float(std::min(take.framesIn(kSeamSpeedSeconds), frames));
    forEachChannel([&](auto channel) {
        const auto at = [&](int frame) -> auto& { return channel(samples[frame]); };
        const auto gap = changeBetween(at(last), at(0)) / 2.0f;
        const auto kink = (changeBetween(at(last - 1), at(last)) - changeBetween(at(0), at(1))) / 2.0f;
        for (int frame = 0; frame < frames; frame++) {
            changeBy(at(frame), fadedOut(-gap, kink, float(frame), float(frames), speedFrames));
            changeBy(at(last - frame), fadedOut(gap, kink, float(frame), float(frames), speedFrames));
        }
    });
}

/// A foot that is down on one side of the seam only has been drawn halfway into the air. It is freed there,
/// if the other can bear the weight.
void freeFootAtSeam(Take& take) {
    const int frames = std::min(take.framesIn(kSeamSpeedSeconds), take.frameCount() / 4);
    const auto sidesDown = [&](int side) {
        return int(take.contact[side].front() != Contact::None) +
               int(take.contact[side].back() != Contact::None);
    };
    for (int side = 0; side < 2; side++) {
        if (sidesDown(side) != 1 || sidesDown(1 - side) != 2) continue;
        std::fill_n(take.contact[side].begin(), frames, Contact::None);
        std::fill_n(take.contact[side].rbegin(), frames, Contact::None);
    }
}

}  // namespace

void closeLoop(Take& take) {
    take.setFloorVelocity(vec3(0));
    straighten(take);
    const vec3 travel = (take.samples.back().hips - take.samples.front().hips) * kHorizontal;
    if (goesSomewhere(take, travel))
        take.setFloorVelocity(-travel / float(take.frameSeconds * (take.frameCount() - 1)));
    blendSeam(take);
    freeFootAtSeam(take);
    take.samples.pop_back();
    for (std::vector<Contact>& contact : take.contact) contact.pop_back();

    glm::dvec3 sum(0);
    for (const Sample& sample : take.samples) sum += sample.hips * kHorizontal;
    for (Sample& sample : take.samples) sample.hips -= vec3(sum / double(take.frameCount()));
}

}  // namespace fieldwalk
