#include "control/recording.hpp"

#include <utility>

#include "fieldwalk/motion/sequence.hpp"

namespace fieldwalk::control {
namespace {

/// Adds the ticks after `first`, up to `last`, at which the rate of turn changes (Douglas and Peucker).
void addBends(const std::vector<float>& turned, int first, int last, std::vector<int>& bends) {
    constexpr float kTolerance = glm::radians(6.0f);
    constexpr int kShortest = 10;
    int worst = -1;
    float furthest = kTolerance;
    for (int i = first + kShortest; i <= last - kShortest; i++) {
        const float off = std::abs(
            turned[i] - glm::mix(turned[first], turned[last], float(i - first) / float(last - first)));
        if (off > furthest) {
            furthest = off;
            worst = i;
        }
    }
    if (worst < 0) return bends.push_back(last);
    addBends(turned, first, worst, bends);
    addBends(turned, worst, last, bends);
}

}  // namespace

void Recording::add(const Controller& controller, const Tick& tick) {
    if (seconds() > kLongestSequence - 10 || stretches_.size() >= kMostSteps / 4) return;
    const Track& track = *tick.track;
    if (std::exchange(changes_, controller.changes()) != controller.changes()) {
        const std::string& name = track.move().name();
        stretches_.push_back({name == "leap" ? "jump" : name, track.speed(), track.move().loops(), {0}});
    }
    std::vector<float>& turned = stretches_.back().turned;
    turned.push_back(turned.back() + controller.turnedInTick());
    ticks_++;
}

std::vector<Step> Recording::steps() const {
    std::vector<Step> steps;
    // Times and turns are rounded as running totals, so that their errors do not add up.
    int ticks = 0;
    float turned = 0;
    const auto hundredths = [](int count) { return std::round(float(count) * kTick * 100); };
    for (const Stretch& stretch : stretches_) {
        const int last = int(stretch.turned.size()) - 1;
        std::vector<int> bends;
        if (stretch.loops)
            addBends(stretch.turned, 0, last, bends);
        else
            bends = {last};
        for (int from = 0; const int to : bends) {
            const float turn = glm::degrees(stretch.turned[to] - stretch.turned[from]);
            steps.push_back({stretch.move, (hundredths(ticks + to - from) - hundredths(ticks)) / 100,
                             std::round(turned + turn) - std::round(turned), stretch.speed});
            ticks += to - from;
            turned += turn;
            from = to;
        }
    }
    steps.resize(std::min(steps.size(), kMostSteps));
    return steps;
}

}  // namespace fieldwalk::control
