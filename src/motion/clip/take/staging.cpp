#include "clip/take/staging.hpp"

#include <utility>

#include "clip/series.hpp"
#include "clip/take/taps.hpp"

namespace fieldwalk {
namespace {

constexpr float kNearOrigin = 0.4f;                   ///< legs
constexpr float kNearlySquare = glm::radians(20.0f);  ///< a stride swings the pelvis by less
constexpr double kWaypointSeconds = 0.05;

void turnTake(Take& take, float angle) {
    if (angle == 0) return;
    const quat turn = glm::angleAxis(angle, kUp);
    for (Sample& sample : take.samples) turnSample(sample, turn);
    take.floorVelocity = turn * take.floorVelocity;
}

float nearestMultiple(float value, float of) { return std::round(value / of) * of; }

/// A loop's mean, and otherwise the first frame's.
float usualFacing(const Take& take) {
    if (!take.settings.loop) return facingOf(take.samples.front());
    vec2 sum(0);
    for (const Sample& sample : take.samples)
        sum += vec2(std::sin(facingOf(sample)), std::cos(facingOf(sample)));
    return std::atan2(sum.x, sum.y);
}

Waypoint waypointOf(const Take& take, const Sample& sample) {
    constexpr float kHighestStanding = 1.17f;  // the hips, on tiptoe
    constexpr float kCrown = 0.95f;            // from the hips
    const vec3 trunk = sample.trunk[kChest] * kUp;
    const float lowness =
        (1 - glm::smoothstep(0.3f, 0.8f, sample.hips.y)) * (1 - glm::smoothstep(0.4f, 0.9f, trunk.y));
    float reach = 0;
    if (lowness > 0)
        for (const Limb& arm : kArms)
            reach = std::max(reach, glm::dot(take.capture->armPlaces(sample, arm).palm, trunk) - kCrown);
    return {sample.hips * kHorizontal + kUp * std::max(sample.hips.y - kHighestStanding, 0.0f),
            facingOf(sample), lowness, trunk * lowness, trunk * reach * lowness};
}

/// A spin on the spot belongs to the pose, and a curve of the way to the root.
void steerAlongPath(const Take& take, std::vector<Waypoint>& path, float step) {
    float heading = take.heading, facing = path.front().heading;
    path.front().heading = heading;
    for (std::size_t i = 1; i < path.size(); i++) {
        const vec3 velocity = (path[i].position - path[i - 1].position) / step - take.floorVelocity;
        const float ahead =
            glm::dot(velocity, vec3(std::sin(facing), 0, std::cos(facing))) / take.settings.speed;
        if (!take.settings.loop) heading += (path[i].heading - facing) * glm::smoothstep(0.25f, 0.5f, ahead);
        facing = std::exchange(path[i].heading, heading);
    }
}

}  // namespace

void faceForwardFromOrigin(Take& take) {
    const vec3 start = take.samples.front().hips * kHorizontal;
    if (glm::length(start) >= kNearOrigin)
        for (Sample& sample : take.samples) sample.hips -= start;
    const float facing = facingOf(take.samples.front()), square = nearestMultiple(facing, kPi / 2);
    turnTake(take, std::abs(facing - square) < kNearlySquare ? -square : -facing);
}

void chooseTravel(Take& take) {
    if (take.settings.travel == ClipTravel::Travelling) take.setFloorVelocity(vec3(0));
    if (take.settings.travel != ClipTravel::InPlace || take.capture->layout.madeInPlace) return;
    const vec3 travel = (take.samples.back().hips - take.samples.front().hips) * kHorizontal;
    if (glm::length(travel) > kNearOrigin) take.setFloorVelocity(-travel / float(take.seconds()));
}

void runFloorAlongZ(Take& take) {
    constexpr float kSideways = glm::radians(105.0f), kNoticeable = glm::radians(1.0f);
    if (take.floorVelocity == vec3(0)) return;
    const float way = std::atan2(-take.floorVelocity.x, -take.floorVelocity.z), facing = usualFacing(take);
    const bool isBackwards = std::abs(std::remainder(way - facing, 2 * kPi)) > kSideways;
    const float turn = std::remainder((isBackwards ? kPi : 0) - way, 2 * kPi);
    if (take.settings.loop || std::abs(turn) > kNoticeable) turnTake(take, turn);
    take.floorVelocity.x = 0;
    take.heading = nearestMultiple(std::remainder(facing + turn, 2 * kPi), kPi / 4);
}

std::vector<Waypoint> planPath(const Take& take) {
    constexpr float kSwaySeconds = 0.3f, kRiseSeconds = 0.1f;
    constexpr float kRiseSpeed = 1.2f;  // legs a second: the camera starts up before a jump does
    const bool loops = take.settings.loop;
    const int steps =
        std::clamp(int(std::lround(std::min(take.seconds() / kWaypointSeconds, 1e6))), 1, take.stepCount());
    const auto step = float(take.seconds() / steps);
    const auto stepsIn = [&](float seconds) { return int(std::min(seconds / step + 0.5f, float(steps))); };
    // A loop is planned with a run-up and a run-out, which are then cut off.
    const int margin = loops ? 2 * stepsIn(1) + 1 : 0, count = steps + int(!loops);
    std::vector<Waypoint> path;
    for (int i = -margin; i < count + margin; i++)
        path.push_back(waypointOf(
            take, blendedSample(tapsNear(double(i) / steps, take.frameCount(), loops), take.samples)));

    std::vector<float> values(path.size());
    const auto filter = [&](auto part, auto prepare, float seconds) {
        std::ranges::transform(path, values.begin(), part);
        prepare();
        smooth(values, stepsIn(seconds));
        for (std::size_t i = 0; i < path.size(); i++) part(path[i]) = values[i];
    };
    const auto asItIs = [] {};
    filter([](Waypoint& at) -> float& { return at.position.y; },
           [&] { spreadPeaks(values, kRiseSpeed * step); }, kRiseSeconds);
    filter([](Waypoint& at) -> float& { return at.heading; }, [&] { unwrapAngles(values); }, kSwaySeconds);
    filter([](Waypoint& at) -> float& { return at.lowness; }, asItIs, kSwaySeconds);
    for (const auto vector : {&Waypoint::position, &Waypoint::trunk, &Waypoint::reach})
        for (const int axis : {0, 2})
            filter([&](Waypoint& at) -> float& { return (at.*vector)[axis]; }, asItIs, kSwaySeconds);
    steerAlongPath(take, path, step);
    return {path.begin() + margin, path.begin() + margin + count};
}

}  // namespace fieldwalk
