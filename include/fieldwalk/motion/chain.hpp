#pragma once

#include <memory>
#include <stop_token>

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk {

namespace chain {
class Keyframes;
}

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

/// Throws InputError, naming the keys, where the links cannot thread or the chain cannot span its pins.
void checkChain(const ChainSettings& settings, const ActorSettings& actor);

/// The chain's motion over the actor's stride or clip. Threads may share one.
class ChainTrack {
public:
    /// Simulates the stride; a clip is simulated piece by piece as it is sampled. After a stop request it
    /// returns early, and the track is only fit to be dropped.
    ChainTrack(const ChainSettings& settings, std::shared_ptr<const Actor> actor,
               const std::stop_token& stop = {});

    /// Replaces the links of `state`, and appends the chain's cones (the ball) to the figure's.
    void sample(double phase, ActorState& state) const;

    /// As `sample`, for an actor or settings edited since the simulation: the old motion is carried to
    /// the new pins, to stand in until a new track is ready.
    void sampleRefitted(double phase, const ChainSettings& settings, const Body& body,
                        ActorState& state) const;

private:
    ChainSettings settings_;
    std::shared_ptr<const chain::Keyframes> keyframes_;  ///< null for a chain of no links
};

}  // namespace fieldwalk
