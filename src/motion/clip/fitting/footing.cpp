// A body of other proportions that copies the capture's angles slides and hovers. So each planted foot is
// held to the floor, the hips move to meet it with the knee as captured, and what is left for the leg to take
// up fades out over the swing.
#include "clip/fitting/footing.hpp"

#include <functional>

#include "clip/fitting/lifting.hpp"
#include "clip/fitting/plants.hpp"
#include "clip/series.hpp"
#include "fieldwalk/rig/sole.hpp"

namespace fieldwalk {
namespace {

// Lengths are in legs.
constexpr float kMostRoll = glm::radians(8.0f), kMostSway = 0.08f;
constexpr float kClearance = 0.008f;  ///< of a foot that swings
constexpr float kSinkSpeed = 0.15f;   ///< a second, toward a foot that is out of reach
constexpr float kFadeSeconds = 0.3f, kSpeedFadeSeconds = 0.12f, kKneeFadeSeconds = 0.13f,
                kHandoverSeconds = 0.15f;
constexpr float kRiseSmoothingSeconds = 0.033f, kSinkSmoothingSeconds = 0.033f,
                kShareSmoothingSeconds = 0.05f;

using Holds = std::array<std::vector<Hold>, 2>;

/// What a planted leg asks of its hip's height.
struct Demand {
    float rise;   ///< that takes the ankle to its place with the knee as captured
    float slack;  ///< how much further the leg could straighten
    vec3 lean;    ///< how the rise changes as the hip moves along the floor
};

Demand demandOf(const Legs& legs, const Hold& hold) {
    const float length = legs.length(), longest = legs.reachAt(kLeastFlexion);
    // A leg that lies flat, as in sitting, has no say through its length.
    const float upright =
        glm::smoothstep(0.3f, 0.6f, -hold.span.y / std::max(glm::length(hold.span), 0.7f * length));
    const vec3 level = (hold.span + hold.shift) * kHorizontal;
    const auto dropFor = [&](float squaredReach) {
        return std::sqrt(std::max(squaredReach - glm::dot(level, level), 0.04f * length * length));
    };
    const float drop = dropFor(glm::dot(hold.span, hold.span));
    const float rise = hold.shift.y + upright * (drop + hold.span.y);
    const float slack = std::max(dropFor(longest * longest) - drop, 0.0f) + (1 - upright) * length;
    const float wanted = std::min(rise * hold.bearing, rise + slack);
    return {wanted, rise + slack - wanted, upright * hold.bearing * level / drop};
}

/// A free foot asks only that it be over the floor.
float leastRiseOf(const Legs& legs, const Hold& hold) {
    return hold.bearing *
           (legs.ankleHeight(hold.turn) + kClearance * legs.length() - hold.hip.y - hold.span.y);
}

/// Those of the planted legs, and of a free one whose foot would scrape the floor if the other had its way.
std::array<std::optional<Demand>, 2> demandsAt(const Legs& legs, const Holds& holds, int frame) {
    std::array<std::optional<Demand>, 2> demands;
    for (int side = 0; side < 2; side++) {
        if (!holds[side][frame].isPlanted) continue;
        const Demand& planted = demands[side].emplace(demandOf(legs, holds[side][frame]));
        const Hold& other = holds[1 - side][frame];
        if (other.isPlanted) continue;
        if (const float rise = leastRiseOf(legs, other); rise > planted.rise)
            demands[1 - side] = Demand{rise, 0, vec3(0)};
    }
    return demands;
}

/// Moves one hip, and leaves its ankle where it belongs.
void moveHip(Hold& hold, vec3 by) {
    hold.hip += by;
    if (hold.isPlanted) hold.shift -= by;
}

/// Two legs that want the hips at different heights can both have their way, if the hips move a
/// little along the floor and the pelvis rolls a little.
void shareBetweenLegs(const Reel& reel, const Legs& legs, Holds& holds, std::vector<Foothold>& footing) {
    constexpr float kSwayCost = 0.05f, kLiftCost = 1;  // against a like difference in height
    constexpr int kRounds = 2;  // the second makes up what smoothing takes from the first
    const float mostLift = kMostRoll * legs.halfHipWidth() / kRounds,
                mostSway = kMostSway * legs.length() / kRounds;
    for (int round = 0; round < kRounds; round++) {
        // Along X, the left hip's lift, and along Z.
        std::vector<vec3> moves(reel.size(), vec3(0));
        for (int frame = 0; frame < reel.size(); frame++) {
            const auto demands = demandsAt(legs, holds, frame);
            if (!demands[0] || !demands[1]) continue;
            const Demand &left = *demands[0], &right = *demands[1];
            const vec3 slope = left.lean - right.lean;
            const float lever = 2 * (footing[frame].pelvis * kUp).y;
            const float pull = (left.rise - right.rise) /
                               (1 + glm::dot(slope, slope) / kSwayCost + lever * lever / kLiftCost);
            const vec3 sway = -slope * (pull / kSwayCost);
            moves[frame] = noLongerThan(sway, mostSway) +
                           kUp * std::clamp(lever * pull / kLiftCost, -mostLift, mostLift);
        }
        smooth(moves, reel.take().framesIn(kShareSmoothingSeconds));
        for (int frame = 0; frame < reel.size(); frame++) {
            if (moves[frame] == vec3(0)) continue;
            Foothold& now = footing[frame];
            const vec3 sway = moves[frame] * kHorizontal, before = legs.toHip(now.pelvis, kLegL);
            now.hips += sway;
            now.pelvis *= glm::angleAxis(moves[frame].y / legs.halfHipWidth(), kForward);
            const vec3 lift = legs.toHip(now.pelvis, kLegL) - before;
            for (const Limb& leg : kLegs) moveHip(holds[sideOf(leg)][frame], sway + leg.side * lift);
        }
    }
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

std::vector<float> riseOfHips(const Reel& reel, const Legs& legs, const Holds& holds) {
    const Take& take = reel.take();
    const int count = reel.size();
    std::vector<vec2> sums(count, vec2(0));  // of the weighted rises, and of the weights
    std::vector<float> ceiling(count, std::numeric_limits<float>::max());
    for (const std::vector<Hold>& foot : holds)
        forEachRun(
            count, [&](int frame) { return foot[frame].isPlanted; },
            [&](int begin, int end) {
                for (int frame = begin; frame < end; frame++) {
                    const Demand demand = demandOf(legs, foot[frame]);
                    const auto fromEdge = float(std::min(frame - begin + 1, end - frame) * take.frameSeconds);
                    // The straighter a knee, the more its angle changes with the leg's length.
                    sums[frame] += vec2(demand.rise, 1) * std::min(fromEdge, kHandoverSeconds) /
                                   (demand.slack + 0.005f * legs.length());
                    ceiling[frame] = std::min(ceiling[frame], demand.rise + demand.slack);
                }
            });
    const auto bearingAt = [&](int frame) {
        return std::min(holds[0][frame].bearing, holds[1][frame].bearing);
    };
    const float usual = legs.ankleHeight(kNoRotation) - kAnkleHeight * legs.length();
    std::vector<float> rise(count);
    for (int frame = 0; frame < count; frame++)
        rise[frame] = sums[frame].y > 0 ? sums[frame].x / sums[frame].y : usual * bearingAt(frame);
    bridgeFlight(rise, [&](int frame) { return sums[frame].y == 0 && bearingAt(frame) > 0; });
    // A foot that glides over the floor is not planted, and yet holds the hips up.
    for (int frame = 0; frame < count; frame++)
        if (sums[frame].y == 0)
            rise[frame] = std::max(
                {rise[frame], leastRiseOf(legs, holds[0][frame]), leastRiseOf(legs, holds[1][frame])});
    smooth(rise, take.framesIn(kRiseSmoothingSeconds));

    std::vector<float> sink(count);
    for (int frame = 0; frame < count; frame++) sink[frame] = rise[frame] - ceiling[frame];
    smoothOver(sink, kSinkSpeed * legs.length() * float(take.frameSeconds),
               take.framesIn(kSinkSmoothingSeconds));
    for (int frame = 0; frame < count; frame++) rise[frame] -= sink[frame];
    return rise;
}

/// Between two plants, the first one's last correction fades out as the second one's first fades in.
template <typename Value>
void fadeAcrossSwing(const Take& take, Value Hold::*part, int begin, int end, std::vector<Hold>& holds) {
    const int count = int(holds.size()), room = begin > 0 && end < count ? end - begin + 1 : count;
    const auto frames = float(std::min(take.framesIn(kFadeSeconds), room));
    const auto speedFrames = float(std::min(take.framesIn(kSpeedFadeSeconds), room));
    const auto fadeFrom = [&](int edge, int way) {
        if (edge < 0 || edge >= count) return;
        const int inner = edge - way;
        const Value value = holds[edge].*part;
        const Value slope =
            inner >= 0 && inner < count && holds[inner].isPlanted ? value - holds[inner].*part : Value(0);
        for (int step = 1; step <= std::min(end - begin, int(frames)); step++)
            holds[edge + way * step].*part += fadedOut(value, slope, float(step), frames, speedFrames);
    };
    fadeFrom(begin - 1, 1);
    fadeFrom(end, -1);
}

/// Only the part of a shift that is along the leg changes the knee, so that part fades the sooner.
void restoreKnee(const Take& take, int begin, int end, std::vector<Hold>& holds) {
    const int count = int(holds.size());
    const auto frames = float(take.framesIn(kKneeFadeSeconds));
    for (int frame = begin; frame < end; frame++) {
        Hold& hold = holds[frame];
        const auto far = [&](bool hasEdge, int away) {
            return hasEdge ? glm::smoothstep(0.0f, frames, float(away)) : 1;
        };
        const vec3 span = hold.span + hold.shift;
        const vec3 restored = directionOr(span, -kUp) * glm::length(hold.span);
        hold.shift += (restored - span) * far(begin > 0, frame - begin + 1) * far(end < count, end - frame);
    }
}

/// The least height of the sole. A foot is off the floor before it moves along it, and a big one does not
/// scrape where the performer's just cleared. One that is carried to a new place is lifted as in a step.
std::vector<float> clearancesOf(const Take& take, const Legs& legs, const std::vector<Hold>& holds) {
    constexpr float kLiftSeconds = 0.07f, kLiftPerCarry = 0.2f;
    const int count = int(holds.size());
    std::vector<float> clearance(count);
    for (int frame = 0; frame < count; frame++)
        clearance[frame] = float(holds[std::max(frame - 1, 0)].isPlanted && holds[frame].isPlanted &&
                                 holds[std::min(frame + 1, count - 1)].isPlanted);
    spreadPeaks(clearance, 1 / float(take.framesIn(kLiftSeconds)));
    for (float& height : clearance)
        height = kClearance * legs.length() * glm::smoothstep(0.0f, 1.0f, 1 - height);
    forEachRun(
        count, [&](int frame) { return !holds[frame].isPlanted; },
        [&](int begin, int end) {
            if (begin == 0 || end == count || end - begin > take.framesIn(kFadeSeconds)) return;
            const float carry = glm::length((holds[end].shift - holds[begin - 1].shift) * kHorizontal);
            for (int frame = begin; frame < end; frame++) {
                const float arc = std::sin(kPi * float(frame - begin + 1) / float(end - begin + 1));
                clearance[frame] += kLiftPerCarry * carry * arc * arc;
            }
        });
    return clearance;
}

/// The ankle can clear a dragging toe, where otherwise the knee would have to.
void raiseScrapingToe(const Legs& legs, float clearance, Hold& hold) {
    constexpr float kShare = 0.7f, kMostTurn = 0.3f;
    const Foot& foot = legs.foot();
    const quat turn = hold.settledTurn(foot);
    const float depth = legs.ankleHeight(turn) + clearance - (hold.hip + hold.span + hold.shift).y;
    const float most = std::min(heelOverToe(foot, turn) / glm::distance(foot.heel, foot.toe), kMostTurn);
    if (depth > 0 && most > 0) hold.twist.x -= most * std::tanh(kShare * depth / (foot.toe.z * most));
}

void placeFoot(const Take& take, const Legs& legs, int side, std::vector<Hold>& holds,
               std::vector<Foothold>& footing) {
    const int count = int(holds.size());
    const std::vector<float> clearance = clearancesOf(take, legs, holds);
    for (int frame = 0; frame < count; frame++)
        if (holds[frame].isPlanted) holds[frame].shift.y += clearance[frame];
    forEachRun(
        count, [&](int frame) { return !holds[frame].isPlanted; },
        [&](int begin, int end) {
            fadeAcrossSwing(take, &Hold::shift, begin, end, holds);
            fadeAcrossSwing(take, &Hold::twist, begin, end, holds);
            restoreKnee(take, begin, end, holds);
        });
    for (int frame = 0; frame < count; frame++) {
        Hold& hold = holds[frame];
        if (!hold.isPlanted) raiseScrapingToe(legs, clearance[frame], hold);
        FootPlace& foot = footing[frame].feet[side] = {hold.hip + hold.span + hold.shift,
                                                       hold.settledTurn(legs.foot()), clearance[frame] == 0};
        if (hold.isPlanted) continue;
        const float least = legs.ankleHeight(foot.turn) + clearance[frame];
        foot.ankle.y = softMaximum(foot.ankle.y, least, clearance[frame]);
    }
}

/// A foot that never lifts comes round a little off, as `again`. That is spread evenly over the loop.
void closeFooting(const Legs& legs, const Foothold& again, std::vector<Foothold>& loop) {
    const int count = int(loop.size());
    const Foothold& first = loop.front();
    for (int frame = 1; frame < count; frame++) {
        const float share = float(frame) / float(count);
        const auto turnBack = [&](quat to, quat from) {
            return turnFrom(turnVectorOf(to * glm::conjugate(from)) * share);
        };
        Foothold& now = loop[frame];
        now.hips += (first.hips - again.hips) * share;
        now.pelvis = turnBack(first.pelvis, again.pelvis) * now.pelvis;
        for (int side = 0; side < 2; side++) {
            now.feet[side].ankle += (first.feet[side].ankle - again.feet[side].ankle) * share;
            now.feet[side].turn =
                turnBack(first.feet[side].turn, again.feet[side].turn) * now.feet[side].turn;
        }
        keepInReach(legs, now);
    }
}

/// Near straight, a slight change of a leg's length flings its knee out. Where a free leg would snap so, it
/// is kept a little more bent.
void easeStraightKnees(const Take& take, const Legs& legs, const Limb& leg, std::vector<Foothold>& footing) {
    constexpr float kMostKneeAcceleration = 200;  // legs a second squared
    constexpr int kPasses = 6;
    const int count = int(footing.size()), side = sideOf(leg);
    const auto hipAt = [&](int frame) {
        return footing[frame].hips + legs.toHip(footing[frame].pelvis, leg);
    };
    // The share of its length that the leg gives up is the square of its flexion, over 8.
    std::vector<float> given(count);
    for (int frame = 0; frame < count; frame++)
        given[frame] = 1 - glm::distance(hipAt(frame), footing[frame].feet[side].ankle) / legs.length();
    const auto ease = float(kMostKneeAcceleration * std::sqrt(2.0) * take.frameSeconds * take.frameSeconds);
    for (int pass = 0; pass < kPasses; pass++)
        for (int frame = 1; frame < count - 1; frame++) {
            const float around = (given[frame - 1] + given[frame + 1]) / 2;
            if (around <= given[frame] || footing[frame].feet[side].isDown) continue;
            const float root = (std::sqrt(ease * ease + 4 * around) - ease) / 2;
            if (!(root * root > given[frame])) continue;
            vec3& ankle = footing[frame].feet[side].ankle;
            ankle = glm::mix(hipAt(frame), ankle, (1 - root * root) / (1 - given[frame]));
            given[frame] = root * root;
        }
}

}  // namespace

void keepInReach(const Legs& legs, Foothold& foothold) {
    const float longest = legs.reachAt(0.95f * kLeastFlexion);
    for (const Limb& leg : kLegs) {
        const vec3 hip = foothold.hips + legs.toHip(foothold.pelvis, leg);
        vec3& ankle = foothold.feet[sideOf(leg)].ankle;
        if (const float reach = glm::distance(hip, ankle); reach > longest)
            ankle = glm::mix(hip, ankle, longest / reach);
    }
}

std::vector<Foothold> planFooting(const Reel& reel, const Body& body, const Legs& legs) {
    const Take& take = reel.take();
    Holds holds{plantFoot(reel, legs, kLegL), plantFoot(reel, legs, kLegR)};
    std::vector<Foothold> footing(reel.size());
    for (int frame = 0; frame < reel.size(); frame++)
        footing[frame] = {kUp * (reel[frame].hips.y * legs.length()), reel[frame].trunk[kPelvis]};
    shareBetweenLegs(reel, legs, holds, footing);
    const std::vector<float> rise = riseOfHips(reel, legs, holds);
    for (int frame = 0; frame < reel.size(); frame++) {
        footing[frame].hips.y += rise[frame];
        for (std::vector<Hold>& foot : holds) moveHip(foot[frame], kUp * rise[frame]);
    }
    for (int side = 0; side < 2; side++) placeFoot(take, legs, side, holds[side], footing);
    for (Foothold& foothold : footing) keepInReach(legs, foothold);
    for (const Limb& leg : kLegs) easeStraightKnees(take, legs, leg, footing);
    liftOutOfFloor(reel, body, legs, footing);
    const auto end = footing.end() - reel.stretch().runOut;
    std::vector<Foothold> own(footing.begin() + reel.stretch().runUp, end);
    if (reel.isWholeLoop()) closeFooting(legs, *end, own);
    return own;
}

}  // namespace fieldwalk
