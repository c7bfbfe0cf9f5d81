#pragma once

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk {

/// What holds the chain. `BothHands` pins one end in each; the others leave an end free.
enum class ChainPin { RightHand, LeftHand, RightAnkle, LeftAnkle, Waist, BothHands };

/// The `chain.*` settings.
struct ChainSettings {
    int links = 24;
    float le = 0.013f, r1 = 0.02f, r2 = 0.008f;  ///< `linkSDF`'s parameters, metres
    float weight = 1;                            ///< the links' density over steel's
    ChainPin pin = ChainPin::RightHand;
    bool ball = false;  ///< on the free end, where there is one
    float ballRadius = 0.075f;

    bool operator==(const ChainSettings&) const = default;
};

/// Null unless the chain trails from one hand.
const Limb* armDragging(const ChainSettings& settings);

/// Throws InputError, naming the keys, where the links cannot thread or the chain cannot span its pins in the
/// walk.
void checkChain(const ChainSettings& settings, const ActorSettings& actor);

}  // namespace fieldwalk
