#include "keys/suiting.hpp"

#include <algorithm>

#include "fieldwalk/motion/key_pose.hpp"

namespace fieldwalk::keys {
namespace {

/// The right hand, unless the left has the only weapon or is the only one free.
const Limb& strikingArm(const Physique& physique) {
    const Held left = physique.held(kArmL), right = physique.held(kArmR);
    return right < Held::Blade && (left >= Held::Blade || left < right) ? kArmL : kArmR;
}

}  // namespace

std::string_view attackFor(const Physique& physique) {
    const Held held = physique.held(strikingArm(physique));
    return held == Held::Pole ? "thrust" : held == Held::Blade ? "slash" : "punch";
}

KeyedMoveSettings suited(KeyedMoveSettings move, const Physique& physique) {
    const bool wavesFullHand =
        move.name == "wave" && physique.held(kArmL) != Held::Nothing && physique.held(kArmR) == Held::Nothing;
    const bool isAttack = move.name == attackFor(physique);
    if (wavesFullHand || (isAttack && strikingArm(physique).side > 0)) move = mirrored(move);
    for (const Limb& arm : kArms) {
        const float carrying = glm::degrees(physique.carryingElbow(arm));
        if (carrying == 0) continue;
        // An arm that leans out to pass the body would tip what it holds in toward the head.
        constexpr float kLeanAway = 10;  // degrees
        const float spread = glm::degrees(physique.body.armSpread), raised = carrying / 90;
        for (MoveKey& key : move.keys) {
            ArmPose& pose = key.pose.arms[arm.index];
            const float hanging = 1 - glm::smoothstep(25.0f, 55.0f, glm::length(vec2(pose.shoulder)));
            pose.elbow += std::round(
                hanging * std::max(carrying + (pose.elbow - ArmPose().elbow) / 4 - pose.elbow, 0.0f));
            pose.shoulder.z -= std::round(hanging * spread / 2);
            pose.wrist.y -= std::round(hanging * raised * (spread + kLeanAway));
        }
    }
    return move;
}

}  // namespace fieldwalk::keys
