// Footprints show the floor's slope along the way that the performer goes. Across it, and on the spot, only
// the lean of the whole body and the soles can. A slope is a vector along the floor: uphill, and as long as
// the rise over the run. Lengths are in legs.
#include "clip/tilt.hpp"

#include "clip/series.hpp"
#include "clip/soles.hpp"

namespace fieldwalk {
namespace {

constexpr float kLeastSlope = 0.025f, kSteepestSlope = 0.3f;  ///< 1.4 and 16.7 degrees
constexpr float kStandingLeg = 0.85f;                         ///< cosine to the vertical

vec3 slopeUnder(vec3 normal) { return -normal * kHorizontal / std::max(normal.y, 0.5f); }

bool standsOn(const Sample& sample, const Limb& leg) {
    return (sample.limb[leg.index].aim * kUp).y > kStandingLeg;
}

/// Each ankle where it is lowest in each of its still moments.
std::vector<vec3> footprintsOf(const Capture& capture) {
    std::vector<vec3> prints;
    for (const Limb& leg : kLegs) {
        const std::vector<vec3>& ankle = capture.feet[sideOf(leg)].ankle;
        const auto isStill = [&](int frame) {
            return speedAt(capture, frame, [&](int at) { return ankle[at]; }) < kStill &&
                   standsOn(capture.samples[frame], leg);
        };
        forEachRun(capture.frameCount(), isStill, [&](int begin, int end) {
            if (end - begin < capture.framesIn(0.05f)) return;
            prints.push_back(*std::ranges::min_element(ankle.begin() + begin, ankle.begin() + end, {},
                                                       [](vec3 point) { return point.y; }));
        });
    }
    return prints;
}

struct Leanings {
    vec3 body{0}, soles{0};  ///< the slope that each is square to
    vec3 left = kLeft;       ///< the performer's, on the whole
};

Leanings leaningsOf(const Capture& capture) {
    vec3 body(0), left(0);
    std::array<std::vector<vec3>, 2> soles;
    for (int frame = 0; frame < capture.frameCount(); frame += capture.framesIn(0.05f)) {
        const Sample& sample = capture.samples[frame];
        const std::array ankles{capture.feet[0].ankle[frame], capture.feet[1].ankle[frame]};
        if (!standsOn(sample, kLegL) && !standsOn(sample, kLegR)) continue;
        const vec3 rising =
            sample.hips + 0.15f * (sample.shoulder[0] + sample.shoulder[1]) - (ankles[0] + ankles[1]) / 2.0f;
        body += rising;
        left += sample.trunk[kPelvis] * kLeft;
        for (const Limb& leg : kLegs)
            if (glm::dot(ankles[sideOf(leg)] - ankles[1 - sideOf(leg)], rising) < kBesideLowest)
                soles[sideOf(leg)].push_back(sample.limb[leg.index].end * kUp);
    }
    if (soles[0].empty() || soles[1].empty()) return {};
    return {slopeUnder(directionOr(body, kUp)), slopeUnder((median(soles[0]) + median(soles[1])) / 2.0f),
            directionOr(left * kHorizontal, kLeft)};
}

/// People lean and sensors sit askew, so it takes both, and clearly. A runner leans ahead and lands on the
/// toes, so in that direction it also takes feet that stand still.
vec3 agreedSlope(const Leanings& leanings, bool standsStill) {
    constexpr float kClearSideways = 0.05f, kClearAhead = 0.065f, kAgreement = 0.5f;
    const auto agreedAlong = [&](vec3 way, float clear) {
        const float body = glm::dot(leanings.body, way), soles = glm::dot(leanings.soles, way);
        const float least = std::min(std::abs(body), std::abs(soles));
        return least > clear && std::abs(body - soles) < kAgreement * least ? way * (body + soles) / 2.0f
                                                                            : vec3(0);
    };
    return agreedAlong(leanings.left, kClearSideways) +
           (standsStill ? agreedAlong(glm::cross(leanings.left, kUp), kClearAhead) : vec3(0));
}

struct FloorFit {
    vec3 slope;
    float miss;  ///< that most footprints stay within
};

/// Least squares that tiptoes and kicks have little say in, drawn to `guess` where the prints do not spread.
FloorFit fitFloor(const std::vector<vec3>& prints, vec3 guess) {
    constexpr float kLeastSpread = 0.2f, kUsualMiss = 0.02f;
    constexpr int kRounds = 6;
    std::vector<float> weights(prints.size(), 1), misses(prints.size());
    vec3 slope = guess;
    for (int round = 0; round < kRounds; round++) {
        float total = 0;
        glm::dvec3 sum(0);
        for (std::size_t i = 0; i < prints.size(); i++) {
            total += weights[i];
            sum += prints[i] * weights[i];
        }
        const vec3 middle(sum / double(total));
        glm::dmat2 spread(kLeastSpread * kLeastSpread * total);
        glm::dvec2 rise(0);
        for (std::size_t i = 0; i < prints.size(); i++) {
            const vec3 from = prints[i] - middle;
            const glm::dvec2 along(from.x, from.z);
            spread += glm::outerProduct(along, along) * double(weights[i]);
            rise += along * double(weights[i] * (from.y - glm::dot(guess, from)));
        }
        const glm::dvec2 change = glm::inverse(spread) * rise;
        slope = guess + vec3(change.x, 0, change.y);
        for (std::size_t i = 0; i < prints.size(); i++) {
            misses[i] = std::abs(glm::dot(kUp - slope, prints[i] - middle));
            weights[i] = 1 / (1 + misses[i] * misses[i] / (kUsualMiss * kUsualMiss));
        }
    }
    return {slope, quantile(std::move(misses), 0.7f)};
}

vec3 slopeOf(const Capture& capture) {
    constexpr std::size_t kManySteps = 6;
    constexpr float kMostMiss = 0.04f;
    const Leanings leanings = leaningsOf(capture);
    const std::vector<vec3> prints = footprintsOf(capture);
    const vec3 guess = agreedSlope(leanings, prints.size() >= 2);
    if (prints.size() < 2) return guess;
    const FloorFit fit = fitFloor(prints, guess);
    // One step onto a box lies on a slope too, but the body does not lean with it.
    const bool leansWithIt = glm::dot(leanings.body, fit.slope) > glm::dot(fit.slope, fit.slope) / 2;
    return fit.miss < kMostMiss && (leansWithIt || prints.size() >= kManySteps) ? fit.slope : guess;
}

}  // namespace

void levelTiltedFloor(Capture& capture) {
    const vec3 slope = slopeOf(capture);
    const float steepness = glm::length(slope);
    if (!(steepness > kLeastSlope && steepness < kSteepestSlope)) return;
    capture.layout.tilt = std::atan(steepness);
    const quat level(glm::normalize(kUp - slope), kUp);
    for (Sample& sample : capture.samples) turnSample(sample, level);
    for (FootTrack& foot : capture.feet)
        for (vec3& ankle : foot.ankle) ankle = level * ankle;
}

}  // namespace fieldwalk
