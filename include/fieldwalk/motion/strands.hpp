// Strands: the chain and the parts that swing. They are baked for a move, or stepped live.
#pragma once

#include <memory>
#include <stop_token>

#include "fieldwalk/motion/chain.hpp"

namespace fieldwalk {

namespace strands {
class Keyframes;
}

/// The strands' motion over the actor's move. Threads may share one.
class StrandTrack {
public:
    /// Simulates a short loop whole; any other move is simulated piece by piece as it is sampled. After a
    /// stop request it returns early, and the track is only fit to be dropped.
    StrandTrack(const ChainSettings& settings, std::shared_ptr<const Actor> actor,
                const std::stop_token& stop = {});

    /// Swings the parts of `state`, which `character` has been posed in, replaces its links, and appends the
    /// chain's cones (the ball) to the figure's.
    void sample(double phase, const Character& character, ActorState& state) const;

    /// As `sample`, for an actor or settings edited since the simulation: the old motion is carried to
    /// the new pins, to stand in until a new track is ready.
    void sampleRefitted(double phase, const ChainSettings& settings, const Character& character,
                        ActorState& state) const;

private:
    ChainSettings settings_;
    std::shared_ptr<const strands::Keyframes> keyframes_;  ///< null where there are no strands
};

/// The strands of a figure that is moved as it goes, over a floor that stays still.
class LiveStrands {
public:
    /// They start settled on a figure that stands in `pose`.
    LiveStrands(const ChainSettings& settings, const Character& character, const Pose& pose);
    ~LiveStrands();

    /// The figure gets to `pose` in `seconds`, which may be any frame's time.
    void advance(const Pose& pose, double seconds);
    /// The figure in its last pose, with its parts swung and its chain.
    void fill(ActorState& state);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fieldwalk
