// A planted foot lies flat and still, or rolls and pivots on its heel or its toe. A tilt is the sine of the
// heel's lift over the toe.
#include "clip/fitting/plants.hpp"

#include "clip/series.hpp"
#include "fieldwalk/rig/sole.hpp"

namespace fieldwalk {
namespace {

constexpr float kFlatTilt = 0.025f, kClearTilt = 0.14f;  ///< less than the first is noise
constexpr float kPivotTilt = 0.04f;
constexpr float kMostTwist = glm::radians(30.0f);
constexpr float kShuffleSeconds = 0.2f;

float soleTilt(const Foot& foot, quat turn) {
    return heelOverToe(foot, turn) / glm::distance(foot.heel, foot.toe);
}

float bearingOf(const Sample& sample, const Limb& leg) {
    constexpr float kDown = 0.14f, kClear = 0.28f;  // legs
    if (sample.hips.y > 0.5f + kClear) return 1;
    const float knee = upperBoneOf(sample.limb[leg.index], leg, 0.5f, 0.5f).y;
    return glm::smoothstep(kDown, kClear, sample.hips.y + std::min(knee, 0.0f));
}

/// How far a foot that is nearly flat turns to the left.
float swivelBetween(const Foot& foot, quat from, quat to) {
    const vec3 axis = directionOr(foot.toe - foot.heel, kForward);
    return glm::cross(from * axis, to * axis).y;
}

/// A flat foot can only swivel by sliding, so where the performer's does, one end is lifted a little.
std::vector<float> pivotTilts(const Reel& reel, const Foot& foot, const Limb& leg,
                              const std::vector<Hold>& holds) {
    constexpr float kSlowSwivel = 0.3f, kFastSwivel = 0.7f;  // radians a second
    const Take& take = reel.take();
    std::vector<float> tilts(holds.size()), onToe(holds.size());
    for (int frame = 1; frame < reel.size(); frame++) {
        if (!holds[frame].isPlanted || std::abs(soleTilt(foot, holds[frame].turn)) > kClearTilt) continue;
        tilts[frame] =
            swivelBetween(foot, holds[frame - 1].turn, holds[frame].turn) / float(take.frameSeconds);
        onToe[frame] = reel.contact(leg, frame) == Contact::Toe ? 1 : -1;
    }
    smooth(tilts, take.framesIn(0.08f));
    smooth(onToe, take.framesIn(0.15f));
    for (std::size_t frame = 0; frame < tilts.size(); frame++)
        tilts[frame] = kPivotTilt * glm::smoothstep(kSlowSwivel, kFastSwivel, std::abs(tilts[frame])) *
                       (onToe[frame] >= 0 ? 1 : -1);
    smooth(tilts, take.framesIn(0.03f));
    return tilts;
}

/// How far a planted foot may stray from where the copied angles put it, over one plant. A long foot rolls
/// and pivots further from the performer's, so it needs more.
float mostDriftOf(const Legs& legs) {
    constexpr float kOfLeg = 0.2f, kOfFoot = 0.6f;
    const Foot& foot = legs.foot();
    const float footLength = glm::distance(foot.heel, foot.toe) + foot.heelRadius + foot.toeRadius;
    return std::max(kOfLeg * legs.length(), kOfFoot * footLength);
}

/// How far the ankle would move over the floor from the frame before, with the copied angles.
vec3 copiedStep(const Reel& reel, const Legs& legs, const std::vector<Hold>& holds, int frame) {
    const Hold &now = holds[frame], &last = holds[frame - 1];
    const vec3 hips =
        reel[frame].hips - reel[frame - 1].hips - reel.take().floorVelocity * float(reel.take().frameSeconds);
    return (hips * legs.length() + now.hip + now.span - last.hip - last.span) * kHorizontal;
}

/// A file of few frames a second shows a contact before the foot has stopped. To stop it there would fling
/// the leg out first.
void freeMovingEdges(const Reel& reel, const Legs& legs, std::vector<Hold>& holds) {
    constexpr float kFastestLanding = 0.6f, kLongestEdge = 0.05f;  // legs a second, seconds
    const Take& take = reel.take();
    const float most = kFastestLanding * legs.length() * float(take.frameSeconds) * take.settings.speed;
    const auto slides = [&](int frame) {
        return glm::distance(copiedStep(reel, legs, holds, frame),
                             rolledAnkleStep(legs.foot(), holds[frame - 1].turn, holds[frame].turn)) > most;
    };
    forEachRun(
        reel.size(), [&](int frame) { return holds[frame].isPlanted; },
        [&](int begin, int end) {
            const int edge = std::min(take.framesIn(kLongestEdge), (end - begin) / 4);
            for (int frame = begin; begin > 0 && frame < begin + edge && slides(frame + 1); frame++)
                holds[frame].isPlanted = false;
            for (int frame = end - 1; end < reel.size() && frame >= end - edge && slides(frame); frame--)
                holds[frame].isPlanted = false;
        });
}

/// Holds the foot from `begin` for as long as it can. Returns the frame after the last one held.
int holdPlant(const Reel& reel, const Legs& legs, const std::vector<float>& pivots, int begin,
              std::vector<Hold>& holds) {
    const Foot& foot = legs.foot();
    const float mostDrift = mostDriftOf(legs);
    vec3 drift(0);
    glm::dvec3 driftSum(0);
    quat lastTurn = kNoRotation;
    float lastTilt = 0;
    int frame = begin;
    for (; frame < reel.size() && holds[frame].isPlanted; frame++) {
        Hold hold = holds[frame];
        const float copiedTilt = soleTilt(foot, hold.turn);
        const float tilt =
            glm::mix(pivots[frame], copiedTilt, glm::smoothstep(kFlatTilt, kClearTilt, std::abs(copiedTilt)));
        hold.twist.x = tilt - copiedTilt;
        const Hold& last = holds[std::max(frame - 1, begin)];
        const float isFree =
            glm::smoothstep(0.0f, kPivotTilt / 2, std::min(std::abs(tilt), std::abs(lastTilt)));
        hold.twist.y = last.twist.y - (1 - isFree) * swivelBetween(foot, last.turn, hold.turn);
        const quat turn = hold.settledTurn(foot);
        if (frame > begin) {
            drift += rolledAnkleStep(foot, lastTurn, turn) - copiedStep(reel, legs, holds, frame);
            if (glm::length(drift) > mostDrift || std::abs(hold.twist.y) > kMostTwist) break;
        }
        hold.shift = drift + kUp * (legs.ankleHeight(turn) - hold.hip.y - hold.span.y);
        holds[frame] = hold;
        driftSum += drift;
        lastTurn = turn;
        lastTilt = tilt;
    }
    // The footprint goes where the foot is on average, which asks the least of the leg.
    const vec3 meanDrift(driftSum / double(frame - begin));
    for (int held = begin; held < frame; held++) holds[held].shift -= meanDrift;
    return frame;
}

std::vector<Hold> holdEachPlant(const Reel& reel, const Legs& legs, const Limb& leg,
                                std::vector<Hold> holds) {
    const std::vector<float> pivots = pivotTilts(reel, legs.foot(), leg, holds);
    for (int frame = 0; frame < reel.size(); frame++) {
        if (!holds[frame].isPlanted) continue;
        frame = holdPlant(reel, legs, pivots, frame, holds);
        if (frame == reel.size() || !holds[frame].isPlanted) continue;
        const int landing = std::min(frame + reel.take().framesIn(kShuffleSeconds), reel.size());
        for (int free = frame; free < landing; free++) holds[free].isPlanted = false;
    }
    return holds;
}

/// A foot that never lifts may still creep from one turn of a loop to the next, by pivoting on heel and toe.
bool comesRound(const Reel& reel, const Legs& legs, const std::vector<Hold>& holds) {
    constexpr float kUnseenCreep = 0.002f;  // legs a second
    const int start = reel.stretch().runUp;
    const Hold &first = holds[start], &again = holds[start + reel.take().frameCount()];
    const float creep =
        glm::distance(first.shift, again.shift) + std::abs(first.twist.y - again.twist.y) * legs.foot().toe.z;
    return std::ranges::all_of(holds, &Hold::isPlanted) &&
           creep < kUnseenCreep * legs.length() * reel.take().seconds();
}

}  // namespace

quat Hold::settledTurn(const Foot& foot) const {
    if (twist == vec2(0)) return turn;
    // It shortens as the foot comes upright, where a lift of the heel has no direction.
    const vec3 across = glm::cross(kUp, turn * directionOr(foot.toe - foot.heel, kForward));
    return glm::angleAxis(twist.y, kUp) * turnFrom(across * twist.x) * turn;
}

std::vector<Hold> plantFoot(const Reel& reel, const Legs& legs, const Limb& leg) {
    std::vector<Hold> holds(reel.size());
    for (int frame = 0; frame < reel.size(); frame++) {
        const Sample& sample = reel[frame];
        const vec3 span = legs.toAnkle(sample, leg);
        holds[frame] = {kUp * (sample.hips.y * legs.length()) + legs.toHip(sample.trunk[kPelvis], leg), span,
                        legs.footRotation(sample, leg, span), bearingOf(sample, leg),
                        reel.contact(leg, frame) != Contact::None};
    }
    freeMovingEdges(reel, legs, holds);
    const bool neverLifts = reel.isWholeLoop() && std::ranges::all_of(holds, &Hold::isPlanted);
    if (neverLifts) {
        std::vector<Hold> held = holdEachPlant(reel, legs, leg, holds);
        if (comesRound(reel, legs, held)) return held;
        const int count = reel.take().frameCount(),
                  step = std::min(reel.take().framesIn(kShuffleSeconds), count / 3);
        for (int frame = 0; frame < reel.size(); frame++)
            holds[frame].isPlanted = (reel.inTake(frame) + sideOf(leg) * count / 2) % count >= step;
    }
    return holdEachPlant(reel, legs, leg, std::move(holds));
}

}  // namespace fieldwalk
