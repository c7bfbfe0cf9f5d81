#include "fieldwalk/scene/circuit.hpp"

#include <algorithm>

#include "fieldwalk/scene/stage_settings.hpp"

namespace fieldwalk {
namespace {

constexpr double kMostFitting = 1.3;  ///< the factor by which a stage may grow or shrink to suit a video
constexpr double kMostPlays = 100'000;

double wholeTimes(double share) { return std::clamp(std::round(share), 1.0, kMostPlays); }

}  // namespace

Circuit circuitOf(const Actor& actor, bool isStaged, double cameraSeconds, std::optional<int> wantedPlays) {
    const float height = actor.body().height;
    Circuit circuit{.stageUnit = height};
    if (!actor.loops()) return circuit;
    // Of the stage's length, in each play.
    const double covered = isStaged ? std::abs(actor.strideLength()) / (kStageLength * height) : 0;
    const bool passes = covered * kMostPlays > 1;
    const auto fitting = [&](double plays) {
        return passes ? plays * covered / wholeTimes(plays * covered) : 1;
    };

    if (!passes && cameraSeconds <= 0) return circuit;

    const double lap = passes ? wholeTimes(1 / covered) : 1;
    double plays = lap * wholeTimes(std::min(cameraSeconds / actor.seconds(), kMostPlays) / lap);
    const bool fits = wantedPlays && std::abs(std::log(fitting(*wantedPlays))) < std::log(kMostFitting);
    // The camera keeps near its own speed too.
    if (fits && *wantedPlays * actor.seconds() * kMostFitting > cameraSeconds) plays = *wantedPlays;

    circuit.plays = int(plays);
    circuit.stageUnit = float(height * fitting(plays));
    const double seconds = plays * actor.seconds();
    if (cameraSeconds > 0) circuit.cameraPace = wholeTimes(seconds / cameraSeconds) * cameraSeconds / seconds;
    return circuit;
}

}  // namespace fieldwalk
