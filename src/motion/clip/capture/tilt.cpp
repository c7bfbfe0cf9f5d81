// Footprints show the floor's slope along the way that the performer goes. Across it, and on the spot, only
// the lean of the whole body and the soles can. A slope is a vector along the floor: uphill, and as long as
// the rise over the run. Lengths are in legs.
#include "clip/capture/tilt.hpp"

#include "clip/capture/soles.hpp"
#include "clip/series.hpp"

namespace fieldwalk {
namespace {

constexpr float kLeastSlope = 0.025f, kSteepestSlope = 0.38f;  ///< 1.4 and 21 degrees
constexpr float kStandingLeg = 0.75f;                          ///< cosine to the vertical
/// A lean tells as much as footprints that are spread this far.
constexpr float kLeanSpread = 0.2f;

vec3 slopeUnder(vec3 normal) { return -normal * kHorizontal / std::max(normal.y, 0.5f); }

bool standsOn(const Sample& sample, const Limb& leg) {
    constexpr float kCrouch = glm::radians(80.0f);
    const LimbSample& limb = sample.limb[leg.index];
    return (limb.aim * kUp).y > kStandingLeg && limb.flexion < kCrouch;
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

/// From the hips. The weights are the usual shares of a body's mass.
vec3 centreOfMass(const Capture& capture, const Sample& sample) {
    constexpr float kTrunk = 0.5f, kHead = 0.08f, kArm = 0.05f, kLeg = 0.16f, kShouldersToHead = 0.28f;
    const vec3 shoulders = (sample.shoulder[0] + sample.shoulder[1]) / 2.0f;
    vec3 sum = kTrunk * shoulders / 2.0f + kHead * (shoulders + sample.trunk[kNeck] * kUp * kShouldersToHead);
    for (const Limb& arm : kArms) sum += kArm * capture.armPlaces(sample, arm).elbow;
    for (const Limb& leg : kLegs) {
        const LimbSample& limb = sample.limb[leg.index];
        sum += kLeg * (0.43f * upperBoneOf(limb, leg, 0.5f, 0.5f) + 0.22f * spanOf(limb, leg, 0.5f, 0.5f));
    }
    return sum;
}

/// Over time, the weight is above the feet that bear it. A tilt hides which is the lower, but it is the
/// slower.
Leanings leaningsOf(const Capture& capture) {
    constexpr float kAnkleToPressure = 0.05f;
    constexpr float kLying = 0.3f, kFallSeconds = 1.5f;  // a cosine
    vec3 body(0), left(0);
    std::array<std::vector<vec3>, 2> soles;
    const auto liesAt = [&](int frame) {
        return (capture.samples[std::clamp(frame, 0, capture.frameCount() - 1)].trunk[kPelvis] * kUp).y <
               kLying;
    };
    const int fall = capture.framesIn(kFallSeconds);
    for (int frame = 0; frame < capture.frameCount(); frame += capture.framesIn(0.03f)) {
        const Sample& sample = capture.samples[frame];
        if (!standsOn(sample, kLegL) && !standsOn(sample, kLegR)) continue;
        // One who is about to fall, or is just getting up, is off balance.
        if (!liesAt(frame) && (liesAt(frame + fall) || liesAt(frame - fall))) continue;
        const std::array ankles{capture.feet[0].ankle[frame], capture.feet[1].ankle[frame]};
        const vec3 weight = sample.hips + centreOfMass(capture, sample);
        left += sample.trunk[kPelvis] * kLeft;
        std::array<float, 2> speeds{};
        for (int side = 0; side < 2; side++)
            speeds[side] = speedAt(capture, frame, [&](int at) { return capture.feet[side].ankle[at]; });
        for (const Limb& leg : kLegs) {
            const int side = sideOf(leg);
            const quat foot = sample.limb[leg.index].end;
            const float share = glm::smoothstep(-kStill, kStill, speeds[1 - side] - speeds[side]);
            body += share * (weight - ankles[side] - foot * kForward * kAnkleToPressure);
            if (share > 0.25f) soles[side].push_back(foot * kUp);
        }
    }
    if (soles[0].empty() || soles[1].empty()) return {};
    return {slopeUnder(directionOr(body, kUp)), slopeUnder((median(soles[0]) + median(soles[1])) / 2.0f),
            directionOr(left * kHorizontal, kLeft)};
}

/// People lean and sensors sit askew by some degrees, so only what both show is sure. A runner leans ahead
/// and lands on the toes, so in that direction it also takes feet that stand still.
struct LeanSlopes {
    vec3 sure{0}, likely{0};
};

LeanSlopes slopesOf(const Leanings& leanings, bool standsStill) {
    constexpr float kLeastTrust = 0.25f, kTrueFoot = 0.04f, kAskewFoot = 0.12f;
    constexpr float kRoomOnFoot = 0.026f;  // the weight may rest this far from the usual place
    LeanSlopes slopes;
    const auto addAlong = [&](vec3 way) {
        const float body = glm::dot(leanings.body, way), soles = glm::dot(leanings.soles, way);
        if (body * soles <= 0) return;
        slopes.sure += way * std::copysign(std::min(std::abs(body) + kRoomOnFoot, std::abs(soles)), body);
        // Soles are either true, and then within a foot's length of the balance, or well off.
        const float trustInBody =
            glm::mix(kLeastTrust, 1.0f, glm::smoothstep(kTrueFoot, kAskewFoot, std::abs(soles - body)));
        slopes.likely += way * glm::mix(soles, body, trustInBody);
    };
    addAlong(leanings.left);
    if (standsStill) addAlong(glm::cross(leanings.left, kUp));
    return slopes;
}

struct FloorFit {
    vec3 slope;
    float miss;  ///< that most footprints stay within
    float rise;  ///< over the usual distance between them, which is how plainly the slope shows
};

/// Least squares that tiptoes and kicks have little say in, drawn to `guess` where the prints do not spread.
FloorFit fitFloor(const std::vector<vec3>& prints, vec3 guess) {
    constexpr float kUsualMiss = 0.015f;
    constexpr int kRounds = 6;
    std::vector<float> weights(prints.size(), 1), misses(prints.size());
    vec3 slope = guess;
    float shown = 0;
    for (int round = 0; round < kRounds; round++) {
        float total = 0;
        glm::dvec3 sum(0);
        for (std::size_t i = 0; i < prints.size(); i++) {
            total += weights[i];
            sum += prints[i] * weights[i];
        }
        const vec3 middle(sum / double(total));
        glm::dmat2 spread(kLeanSpread * kLeanSpread * total);
        glm::dvec2 rise(0);
        for (std::size_t i = 0; i < prints.size(); i++) {
            const vec3 from = prints[i] - middle;
            const glm::dvec2 along(from.x, from.z);
            spread += glm::outerProduct(along, along) * double(weights[i]);
            rise += along * double(weights[i] * (from.y - glm::dot(guess, from)));
        }
        const glm::dvec2 change = glm::inverse(spread) * rise;
        slope = guess + vec3(change.x, 0, change.y);
        const glm::dvec2 flat(slope.x, slope.z);
        shown = float(std::sqrt(glm::dot(flat, spread * flat) / total));
        for (std::size_t i = 0; i < prints.size(); i++) {
            misses[i] = std::abs(glm::dot(kUp - slope, prints[i] - middle));
            weights[i] = 1 / (1 + misses[i] * misses[i] / (kUsualMiss * kUsualMiss));
        }
    }
    return {slope, quantile(std::move(misses), 0.7f), shown};
}

vec3 slopeOf(const Capture& capture) {
    constexpr std::size_t kManySteps = 6;
    constexpr float kMostMiss = 0.04f, kClearRise = 0.016f;
    const Leanings leanings = leaningsOf(capture);
    const std::vector<vec3> prints = footprintsOf(capture);
    const LeanSlopes lean = slopesOf(leanings, prints.size() >= 2);
    if (prints.size() >= 2) {
        const FloorFit fit = fitFloor(prints, lean.sure);
        // One step onto a box lies on a slope too, but the body and soles do not lean with it.
        const bool leansWithIt = glm::dot(lean.sure, fit.slope) > glm::dot(fit.slope, fit.slope) / 2;
        if (fit.miss < kMostMiss && (leansWithIt || prints.size() >= kManySteps))
            return fit.rise > kClearRise ? fitFloor(prints, lean.likely).slope : vec3(0);
    }
    return glm::length(lean.sure) * kLeanSpread > kClearRise ? lean.likely : vec3(0);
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
