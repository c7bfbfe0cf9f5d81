#include "clip/fitting/reel.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kStretchSeconds = 4, kLongestRunUp = 10;
constexpr float kFilterReach = 1.5f;  ///< seconds: no ramp or smoothing of a correction carries further

int wrapped(int frame, int count) { return (frame % count + count) % count; }

/// The frames from `cut`, going one way, past the filters' reach and then until each foot has lifted or
/// landed. Nothing where that is too far.
std::optional<int> framesThatMatter(const Take& take, int cut, int way) {
    const int count = take.frameCount(), reach = take.framesIn(kFilterReach);
    const int left = take.settings.loop ? count : way < 0 ? cut : count - cut;
    int furthest = reach;
    for (const std::vector<Contact>& contact : take.contact) {
        const auto isFree = [&](int away) {
            return contact[wrapped(cut + way * away, count)] == Contact::None;
        };
        int away = reach;
        while (away < left && isFree(away) == isFree(reach))
            if (++away > take.framesIn(kLongestRunUp)) return std::nullopt;
        furthest = std::max(furthest, away);
    }
    // Whether a foot is held near the edge of a contact depends on the frames just beyond.
    return std::min(furthest + reach / 4, left);
}

Stretch wholeOf(const Take& take) {
    constexpr float kLeastRunUp = 2;  // seconds
    constexpr int kMostRunUpFrames = 600;
    const int count = take.frameCount();
    if (!take.settings.loop) return {0, count};
    const int round = std::min(std::clamp(count, take.framesIn(kLeastRunUp), take.framesIn(kLongestRunUp)),
                               kMostRunUpFrames);
    return {0, count, round, round};
}

}  // namespace

std::vector<Stretch> stretchesOf(const Take& take) {
    const int count = take.frameCount(), length = take.framesIn(kStretchSeconds);
    const bool loops = take.settings.loop;
    if (take.seconds() < 2 * kLongestRunUp) return {wholeOf(take)};
    std::vector<Stretch> stretches;
    std::vector<int> runOuts;  // past each beginning
    for (int cut = 0; cut + length <= count; cut += length) {
        const auto before = framesThatMatter(take, cut, -1);
        const auto after = cut == 0 && !loops ? 0 : framesThatMatter(take, cut, 1);
        if (!before || !after) continue;
        stretches.push_back({.begin = cut, .runUp = *before});
        runOuts.push_back(*after);
    }
    if (stretches.size() < 2) return {wholeOf(take)};
    for (std::size_t i = 0; i < stretches.size(); i++) {
        const std::size_t next = (i + 1) % stretches.size();
        stretches[i].end = stretches[next].begin + (next == 0 ? count : 0);
        stretches[i].runOut = runOuts[next];
    }
    return stretches;
}

Reel::Reel(const Take& take, const Stretch& stretch)
    : take_(&take), stretch_(stretch), start_(wrapped(stretch.begin - stretch.runUp, take.frameCount())) {}

}  // namespace fieldwalk
