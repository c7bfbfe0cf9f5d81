// A body of other proportions that copies the capture's angles slides and hovers. So each planted foot is
// rolled over its own heel and toe without slip, the hips rise or sink to meet it with the knee as captured,
// and what is left for the leg to take up fades out over the swing.
#include "clip/footing.hpp"

#include <functional>

#include "clip/series.hpp"

namespace fieldwalk {
namespace {

// Lengths are in legs.
constexpr float kMostRoll = glm::radians(8.0f);
constexpr float kFullReach = 0.9995f;
constexpr float kSinkSpeed = 0.15f;  ///< a second, toward a foot that is out of reach
constexpr float kFadeSeconds = 0.3f, kHandoverSeconds = 0.15f;
constexpr float kRiseSmoothingSeconds = 0.05f, kSinkSmoothingSeconds = 0.03f, kRollSmoothingSeconds = 0.08f;

/// One planted frame of one foot.
struct Hold {
    vec3 shift{0};     ///< from where the copied angles put the ankle to where it belongs
    float rise = 0;    ///< of the hips, that would take it there with the knee unchanged
    float slack = 0;   ///< how much further the leg could straighten
    float weight = 0;  ///< its say in the hips' height
};

/// How far the ankle moves over the floor as the foot rolls, without slip, from one rotation to the next.
vec3 rollStep(const Legs& legs, quat from, quat to, Contact stiller) {
    constexpr float kFlat = 0.005f;  // legs: within this, heel and toe are both down
    const Foot& foot = legs.foot();
    const vec3 heel = to * foot.heel, toe = to * foot.toe;
    const float heelOverToe = (heel.y - foot.heelRadius) - (toe.y - foot.toeRadius);
    const bool onToe =
        std::abs(heelOverToe) < kFlat * legs.length() ? stiller == Contact::Toe : heelOverToe > 0;
    const vec3 center = onToe ? foot.toe : foot.heel;
    // The sole is round, so a turn about its own axis does not show, and must not roll it sideways.
    const vec3 axis = directionOr(foot.toe - foot.heel, kForward), turn = glm::cross(from * axis, to * axis);
    const vec3 rolled = glm::cross(turn, kUp) * (onToe ? foot.toeRadius : foot.heelRadius);
    return (rolled + from * center - to * center) * kHorizontal;
}

/// How far, in metres, a planted foot is held from where the copied angles put it; past that it is let slide.
/// A long foot rolls and pivots further from the performer's, so it needs more.
float mostDriftOf(const Legs& legs) {
    constexpr float kOfLeg = 0.12f, kOfFoot = 0.5f;
    const Foot& foot = legs.foot();
    const float footLength = glm::distance(foot.heel, foot.toe) + foot.heelRadius + foot.toeRadius;
    return std::max(kOfLeg * legs.length(), kOfFoot * footLength);
}

void holdPlant(const Capture& capture, const Legs& legs, std::size_t side, int begin, int end,
               std::vector<Hold>& holds) {
    const Limb& leg = kLegs[side];
    const float length = legs.length(), mostDrift = mostDriftOf(legs);
    const vec3 floorStep = capture.floorVelocity * float(length * capture.frameSeconds);
    std::vector<vec3> spans(end - begin);
    vec3 drift(0), lastFromHips(0);
    quat lastFoot = kNoRotation;
    glm::dvec3 driftSum(0);
    for (int frame = begin; frame < end; frame++) {
        const Sample &sample = capture.samples[frame], &last = capture.samples[std::max(frame - 1, 0)];
        const vec3 span = spans[frame - begin] = legs.toAnkle(sample, leg),
                   fromHips = legs.toHip(sample, leg) + span;
        const quat foot = legs.footRotation(sample, leg, span);
        if (frame > begin) {
            const vec3 copied = (sample.hips - last.hips) * length + fromHips - lastFromHips;
            drift += floorStep - copied * kHorizontal +
                     rollStep(legs, lastFoot, foot, capture.feet[side].contact[frame]);
            drift *= mostDrift / std::max(glm::length(drift), mostDrift);
        }
        lastFromHips = fromHips;
        lastFoot = foot;
        driftSum += drift;
        holds[frame].shift = drift + kUp * (legs.ankleHeight(foot) - sample.hips.y * length - fromHips.y);
    }
    // The footprint goes where the foot is on average, which asks the least of the leg.
    const vec3 meanDrift(driftSum / double(end - begin));
    for (int frame = begin; frame < end; frame++) {
        Hold& hold = holds[frame];
        const vec3 span = spans[frame - begin];
        hold.shift -= meanDrift;
        // A leg that lies flat, as in sitting, has no say through its length.
        const float upright = glm::smoothstep(0.3f, 0.6f, -span.y / length),
                    drop = std::max(-span.y, 0.5f * length);
        const vec3 level = span * kHorizontal, shifted = (span + hold.shift) * kHorizontal;
        hold.rise =
            hold.shift.y - upright * (glm::dot(shifted, shifted) - glm::dot(level, level)) / (2 * drop);
        hold.slack = std::max(kFullReach * length - glm::length(span), 0.0f) + (1 - upright) * length;
        // The straighter a knee, the more its angle changes with the leg's length.
        const auto fromEdge = float(std::min(frame - begin + 1, end - frame) * capture.frameSeconds);
        hold.weight = std::min(fromEdge, kHandoverSeconds) / (hold.slack + 0.005f * length);
    }
}

/// Two planted legs that want the hips at different heights can both have their way if the pelvis rolls a
/// little. Returns how far the left hip rises, and takes that out of the holds.
std::vector<float> shareBetweenHips(const Capture& capture, const Legs& legs,
                                    std::array<std::vector<Hold>, 2>& holds) {
    const float most = kMostRoll * legs.halfHipWidth();
    std::vector<float> lift(capture.samples.size());
    for (int frame = 0; frame < capture.frameCount(); frame++)
        if (capture.isPlanted(0, frame) && capture.isPlanted(1, frame))
            lift[frame] = std::clamp((holds[0][frame].rise - holds[1][frame].rise) / 2, -most, most);
    smooth(lift, capture.framesIn(kRollSmoothingSeconds));
    for (int frame = 0; frame < capture.frameCount(); frame++) {
        // A roll lifts a hip only as far as the pelvis is upright.
        const float upright = (capture.samples[frame].trunk[kPelvis] * kUp).y;
        for (std::size_t side = 0; side < holds.size(); side++) {
            holds[side][frame].rise -= kLegs[side].side * lift[frame] * upright;
            holds[side][frame].shift -=
                kLegs[side].side * lift[frame] * (capture.samples[frame].trunk[kPelvis] * kUp);
        }
    }
    return lift;
}

/// Joins the rise across flight. Before the first plant and after the last, it stays as it was there.
void bridgeFlight(std::vector<float>& rise, const std::function<bool(int)>& isAirborne) {
    const int count = int(rise.size());
    forEachRun(count, isAirborne, [&](int begin, int end) {
        if (begin == 0 && end == count) return;
        const float before = rise[begin > 0 ? begin - 1 : end], after = rise[end < count ? end : begin - 1];
        for (int frame = begin; frame < end; frame++)
            rise[frame] = glm::mix(before, after, float(frame - begin + 1) / float(end - begin + 1));
    });
}

/// Lowers the rise to its ceiling along ramps. Rounding them off leaves a little over, which the next pass
/// takes.
void sinkUnder(const std::vector<float>& ceiling, float step, int radius, std::vector<float>& rise) {
    std::vector<float> sink(rise.size());
    for (const int rounding : {radius, radius / 2, 0}) {
        for (std::size_t frame = 0; frame < rise.size(); frame++)
            sink[frame] = std::max(rise[frame] - ceiling[frame], 0.0f);
        spreadPeaks(sink, step);
        smooth(sink, rounding);
        for (std::size_t frame = 0; frame < rise.size(); frame++) rise[frame] -= sink[frame];
    }
}

std::vector<float> riseOfHips(const Capture& capture, const Legs& legs,
                              const std::array<std::vector<Hold>, 2>& holds) {
    const int count = capture.frameCount();

    std::vector<float> rise(count, legs.ankleHeight(kNoRotation) - kAnkleHeight * legs.length());
    std::vector<float> ceiling(count, std::numeric_limits<float>::max());
    for (int frame = 0; frame < count; frame++) {
        float sum = 0, weights = 0;
        for (std::size_t side = 0; side < holds.size(); side++) {
            if (!capture.isPlanted(side, frame)) continue;
            const Hold& hold = holds[side][frame];
            sum += hold.weight * hold.rise;
            weights += hold.weight;
            ceiling[frame] = std::min(ceiling[frame], hold.rise + hold.slack);
        }
        if (weights > 0) rise[frame] = sum / weights;
    }
    bridgeFlight(rise,
                 [&](int frame) { return !capture.isPlanted(0, frame) && !capture.isPlanted(1, frame); });
    smooth(rise, capture.framesIn(kRiseSmoothingSeconds));

    sinkUnder(ceiling, kSinkSpeed * legs.length() * float(capture.frameSeconds),
              capture.framesIn(kSinkSmoothingSeconds), rise);
    return rise;
}

/// Between two plants, the first one's last shift fades out as the second one's first fades in.
void fadeAcrossSwings(const Capture& capture, std::size_t side, std::vector<FootingFrame>& frames) {
    const int count = capture.frameCount();
    const auto isFree = [&](int frame) { return !capture.isPlanted(side, frame); };
    forEachRun(count, isFree, [&](int begin, int end) {
        const vec3 leaving = begin > 0 ? frames[begin - 1].ankleShift[side] : vec3(0);
        const vec3 landing = end < count ? frames[end].ankleShift[side] : vec3(0);
        const int whole = capture.framesIn(kFadeSeconds);
        const auto fade = float(begin > 0 && end < count ? std::min(end - begin + 1, whole) : whole);
        for (int frame = begin; frame < end; frame++)
            frames[frame].ankleShift[side] =
                leaving * (1 - glm::smoothstep(0.0f, fade, float(frame - begin + 1))) +
                landing * (1 - glm::smoothstep(0.0f, fade, float(end - frame)));
    });
}

/// A big foot would scrape along the floor where the performer's just cleared it. It is lifted only while the
/// other one bears the weight, since two feet that slide together belong on the floor.
void clearSwings(const Capture& capture, const Legs& legs, std::size_t side,
                 std::vector<FootingFrame>& frames) {
    constexpr float kClearance = 0.008f, kLiftSeconds = 0.06f;
    std::vector<float> down(frames.size());
    for (int frame = 0; frame < capture.frameCount(); frame++)
        down[frame] = float(capture.isPlanted(side, frame) || !capture.isPlanted(1 - side, frame));
    spreadPeaks(down, float(capture.frameSeconds) / kLiftSeconds);
    for (std::size_t frame = 0; frame < frames.size(); frame++)
        frames[frame].clearance[side] = kClearance * legs.length() * (1 - down[frame]);
}

}  // namespace

Footing::Footing(const Capture& capture, const Body& body)
    : legs_(body, capture),
      playsAsCaptured_(fitsAlready(capture, body, legs_)),
      frames_(capture.samples.size()) {
    if (playsAsCaptured_) {
        for (FootingFrame& frame : frames_) frame.rise = -capture.fileFloor * legs_.length();
        return;
    }
    const int count = capture.frameCount();
    std::array<std::vector<Hold>, 2> holds;
    for (std::size_t side = 0; side < holds.size(); side++) {
        holds[side].resize(count);
        forEachRun(
            count, [&](int frame) { return capture.isPlanted(side, frame); },
            [&](int begin, int end) { holdPlant(capture, legs_, side, begin, end, holds[side]); });
    }
    const std::vector<float> leftLift = shareBetweenHips(capture, legs_, holds);
    const std::vector<float> rise = riseOfHips(capture, legs_, holds);
    for (int frame = 0; frame < count; frame++)
        frames_[frame] = {
            rise[frame],
            leftLift[frame] / legs_.halfHipWidth(),
            {holds[0][frame].shift - kUp * rise[frame], holds[1][frame].shift - kUp * rise[frame]}};
    for (std::size_t side = 0; side < holds.size(); side++) {
        fadeAcrossSwings(capture, side, frames_);
        clearSwings(capture, legs_, side, frames_);
    }
}

FootingFrame Footing::at(FrameTime time) const {
    const FootingFrame &a = frames_[time.from], &b = frames_[time.to];
    FootingFrame frame{glm::mix(a.rise, b.rise, time.share), glm::mix(a.roll, b.roll, time.share)};
    for (std::size_t side = 0; side < kLegs.size(); side++) {
        frame.ankleShift[side] = glm::mix(a.ankleShift[side], b.ankleShift[side], time.share);
        frame.clearance[side] = glm::mix(a.clearance[side], b.clearance[side], time.share);
    }
    return frame;
}

}  // namespace fieldwalk
