#include "clip/fitting/arms.hpp"

#include "clip/fitting/clearance.hpp"
#include "clip/fitting/posing.hpp"
#include "clip/series.hpp"

namespace fieldwalk {
namespace {

constexpr float kMostWristBend = glm::radians(75.0f);  ///< hands are the worst tracked part of a capture
constexpr float kMostStoop = glm::radians(35.0f);
// The performer's, in legs: where a touch is certain, and where it is no longer thought of.
constexpr float kHandDown = 0.1f, kHandUp = 0.3f;
constexpr float kArmsTouch = 0.15f, kArmsApart = 0.42f;
constexpr float kHandsThickness = 0.08f;  ///< between the middles of two hands or forearms that touch

/// Adjusts the arms of one sample.
class ArmFixer {
public:
    ArmFixer(const Body& body, const Legs& legs, const Capture& capture, const Sample& sample,
             const Foothold& foothold, float margin)
        : body_(body),
          legs_(legs),
          foothold_(foothold),
          margin_(margin),
          upper_(-body.skeleton.offset[kElbowL].y),
          lower_(-body.skeleton.offset[kWristL].y),
          sample_(sample),
          performer_{capture.armPlaces(sample, kArmL), capture.armPlaces(sample, kArmR)} {}

    Sample fixed() {
        for (const Limb& arm : kArms) limitWrist(arm);
        placeJoints();
        stoopToFloor();
        const Bulk bulk(body_, joints_);
        for (const Limb& arm : kArms) swingArm(arm, bulk.swingClear(body_, joints_, arm));
        bringTogether(bulk);
        for (const Limb& arm : kArms) restOnFloor(arm);
        return sample_;
    }

private:
    void placeJoints() {
        joints_ = forwardKinematics(body_.skeleton, poseFrom(body_, legs_, sample_, foothold_));
    }
    LimbSample& limb(const Limb& arm) { return sample_.limb[arm.index]; }
    vec3 wristOf(const Limb& arm) {
        return joints_.position[arm.root] + spanOf(limb(arm), arm, upper_, lower_);
    }
    vec3 fistOf(const Limb& arm) { return wristOf(arm) + limb(arm).end * body_.grip; }
    vec3 elbowOf(const Limb& arm) {
        return joints_.position[arm.root] + upperBoneOf(limb(arm), arm, upper_, lower_);
    }
    float fistRadius() const { return body_.shape.hand.b.radius; }

    /// How surely the performer's hand is on the floor.
    float downness(const Limb& arm) const {
        return 1 - glm::smoothstep(kHandDown, kHandUp, sample_.hips.y + performer_[sideOf(arm)].palm.y);
    }

    /// Limits the hand's bend, and keeps its twist about the forearm.
    void limitWrist(const Limb& arm) {
        const vec3 forearm =
            (spanOf(limb(arm), arm, upper_, lower_) - upperBoneOf(limb(arm), arm, upper_, lower_)) / lower_;
        const vec3 hand = limb(arm).end * -kUp;
        const float cosine = glm::dot(forearm, hand);
        if (cosine >= std::cos(kMostWristBend)) return;
        const float excess = std::acos(std::max(cosine, -1.0f)) - kMostWristBend;
        limb(arm).end = glm::angleAxis(excess, directionOr(glm::cross(hand, forearm), kLeft)) * limb(arm).end;
    }

    void swingArm(const Limb& arm, quat turn) {
        limb(arm).aim = turn * limb(arm).aim;
        limb(arm).end = turn * limb(arm).end;
    }

    /// Moves the wrist as far as the arm allows. The hand keeps its rotation.
    void moveWrist(const Limb& arm, vec3 by) {
        const vec3 span = spanOf(limb(arm), arm, upper_, lower_), wanted = span + by;
        const float cosine =
            (glm::dot(wanted, wanted) - upper_ * upper_ - lower_ * lower_) / (2 * upper_ * lower_);
        limb(arm).aim = quat(glm::normalize(span), directionOr(wanted, -kUp)) * limb(arm).aim;
        limb(arm).flexion =
            std::clamp(std::acos(std::clamp(cosine, -1.0f, 1.0f)), kLeastFlexion, arm.maxFlexion);
    }

    /// Where the performer's hand is, in the figure's scale and seen from its shoulder. The hips travel in
    /// that scale too, so a hand that was still stays so.
    vec3 placeOnFloor(const Limb& arm) const {
        const int side = sideOf(arm);
        const vec3 level = (performer_[side].palm - sample_.shoulder[side]) * kHorizontal * legs_.length();
        const float height =
            std::max(sample_.hips.y + performer_[side].palm.y - kHandDown, 0.0f) * legs_.length();
        return joints_.position[arm.root] * kHorizontal + level + kUp * (fistRadius() + height);
    }

    void stoopToFloor() {
        float lack = 0;
        for (const Limb& arm : kArms) {
            if (downness(arm) == 0) continue;
            const float wristHeight = placeOnFloor(arm).y - (limb(arm).end * body_.grip).y;
            lack = std::max(lack, downness(arm) * (joints_.position[arm.root].y - wristHeight -
                                                   0.95f * (upper_ + lower_)));
        }
        if (lack == 0) return;
        const vec3 lever = ((joints_.position[kShoulderL] + joints_.position[kShoulderR]) / 2.0f -
                            joints_.position[kChest]) *
                           kHorizontal;
        const vec3 turn = glm::cross(kUp, lever) *
                          (lack / (glm::dot(lever, lever) + 0.002f * legs_.length() * legs_.length()));
        const quat chest = sample_.trunk[kChest];
        const auto stoopBy = [&](float share) {
            sample_.trunk[kChest] =
                turnFrom(turn * share * (kMostStoop / std::max(glm::length(turn), kMostStoop))) * chest;
            placeJoints();
        };
        // It stops where the head meets the floor.
        const float before = depthUnderFloor(body_, joints_), room = headRoom();
        stoopBy(1);
        if (const float depth = depthUnderFloor(body_, joints_) - before; depth > 0)
            stoopBy(room / (room + depth));
    }

    float headRoom() const {
        const Taper& head = body_.shape.head;
        return std::max(std::min(joints_.carry(kHead, head.a.center).y - head.a.radius,
                                 joints_.carry(kHead, head.b.center).y - head.b.radius),
                        0.0f);
    }

    /// Hands and forearms that are close in the capture keep their places against one another.
    void bringTogether(const Bulk& bulk) {
        constexpr int kRounds = 4;
        // From the elbow to the hand.
        constexpr std::array kAlong{0.0f, 0.5f, 1.0f};
        struct Touch {
            float left, right, weight;
            vec3 gap;  ///< wanted on the figure, from the right arm's point to the left's
        };
        std::array<Touch, kAlong.size() * kAlong.size()> touches;
        std::size_t count = 0;
        float nearest = kArmsApart, total = 0;
        for (const float left : kAlong)
            for (const float right : kAlong) {
                const vec3 gap = glm::mix(performer_[0].elbow, performer_[0].palm, left) -
                                 glm::mix(performer_[1].elbow, performer_[1].palm, right);
                const float distance = glm::length(gap);
                if (distance >= kArmsApart || left + right < 1) continue;
                nearest = std::min(nearest, distance);
                const float closeness = 1 - distance / kArmsApart, weight = std::pow(closeness, 6.0f);
                const float room = std::max(distance - kHandsThickness, 0.0f) * legs_.length();
                const float thickness = 0.9f * (radiusAt(left) + radiusAt(right));
                touches[count++] = {left, right, weight,
                                    gap * ((thickness + room) / std::max(distance, kHandsThickness / 2))};
                total += weight;
            }
        const float sureness = 1 - glm::smoothstep(kArmsTouch, kArmsApart, nearest);
        if (sureness == 0 || total == 0) return;

        const std::array before{wristOf(kArmL), wristOf(kArmR)};
        const std::array unchanged{limb(kArmL), limb(kArmR)};
        for (int round = 0; round < kRounds; round++) {
            const std::array elbows{elbowOf(kArmL), elbowOf(kArmR)}, fists{fistOf(kArmL), fistOf(kArmR)};
            vec3 miss(0);
            for (const Touch& touch : std::span(touches).first(count))
                miss += (touch.gap - glm::mix(elbows[0], fists[0], touch.left) +
                         glm::mix(elbows[1], fists[1], touch.right)) *
                        (touch.weight / total);
            for (const Limb& arm : kArms) {
                const vec3 fist = fists[sideOf(arm)];
                const vec3 outward = directionOr(fist - joints_.position[kChest], kForward);
                moveWrist(
                    arm,
                    bulk.pushedClear({fist + arm.side * miss / 2.0f, 0.7f * fistRadius()}, outward) - fist);
            }
        }
        for (const Limb& arm : kArms) {
            const vec3 moved = wristOf(arm) - before[sideOf(arm)];
            limb(arm) = unchanged[sideOf(arm)];
            moveWrist(arm, moved * sureness);
        }
    }

    float radiusAt(float along) const { return glm::mix(body_.shape.elbowRadius, fistRadius(), along); }

    void restOnFloor(const Limb& arm) {
        if (const float down = downness(arm); down > 0) {
            vec3 wrist = placeOnFloor(arm) - limb(arm).end * body_.grip - joints_.position[arm.root];
            // A short arm gives up its place along the floor before it gives up the floor.
            const float longest = 0.99f * (upper_ + lower_), level = glm::length(wrist * kHorizontal);
            const float most =
                std::sqrt(std::max(longest * longest - wrist.y * wrist.y, 0.01f * longest * longest));
            if (level > most) wrist *= vec3(most / level, 1, most / level);
            moveWrist(arm, (joints_.position[arm.root] + wrist - wristOf(arm)) * down);
        }
        const auto handDepth = [&] {
            return margin_ + std::max(fistRadius() - fistOf(arm).y, body_.shape.wristRadius - wristOf(arm).y);
        };
        if (const float depth = handDepth(); depth > 0) moveWrist(arm, kUp * depth);
        // The upper arm turns up until the elbow is out, and takes the hand along.
        const vec3 bone = elbowOf(arm) - joints_.position[arm.root];
        const float least = margin_ + body_.shape.elbowRadius - joints_.position[arm.root].y;
        if (bone.y >= least) return;
        const float sine = std::min(least / upper_, 1.0f);
        const vec3 raised =
            directionOr(bone * kHorizontal, kForward) * std::sqrt(1 - sine * sine) + kUp * sine;
        swingArm(arm, quat(bone / upper_, raised));
        if (const float depth = handDepth(); depth > 0) moveWrist(arm, kUp * depth);
    }

    const Body& body_;
    const Legs& legs_;
    const Foothold& foothold_;
    float margin_, upper_, lower_;
    Sample sample_;
    std::array<ArmPlaces, 2> performer_;
    Joints joints_;  ///< of the arms, only the shoulders are kept up to date
};

}  // namespace

ArmFixes fixArms(const Body& body, const Legs& legs, const Capture& capture, const Sample& sample,
                 const Foothold& foothold, float margin) {
    const Sample fixed = ArmFixer(body, legs, capture, sample, foothold, margin).fixed();
    const quat chest = sample.trunk[kChest];
    const auto turnBetween = [&](quat from, quat to) {
        return from == to ? vec3(0) : glm::conjugate(chest) * turnVectorOf(to * glm::conjugate(from));
    };
    ArmFixes fixes{turnBetween(chest, fixed.trunk[kChest])};
    for (const Limb& arm : kArms) {
        const LimbSample &from = sample.limb[arm.index], &to = fixed.limb[arm.index];
        fixes.arms[sideOf(arm)] = {turnBetween(from.aim, to.aim), turnBetween(from.end, to.end),
                                   to.flexion - from.flexion};
    }
    return fixes;
}

void applyFixes(const ArmFixes& fixes, Sample& sample) {
    const quat chest = sample.trunk[kChest];
    const auto turn = [&](quat& rotation, vec3 by) {
        if (by != vec3(0)) rotation = turnFrom(chest * by) * rotation;
    };
    turn(sample.trunk[kChest], fixes.stoop);
    for (const Limb& arm : kArms) {
        const ArmFix& fix = fixes.arms[sideOf(arm)];
        LimbSample& limb = sample.limb[arm.index];
        turn(limb.aim, fix.swing);
        turn(limb.end, fix.hand);
        limb.flexion = std::max(limb.flexion + fix.bend, 0.0f);
    }
}

}  // namespace fieldwalk
