#include "chain_measures.hpp"
#include "long_clip.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

TEST_CASE("chain on the walk", "[!benchmark][chain]") {
    const auto actor = std::make_shared<const Actor>(ActorSettings{});
    for (const int links : {24, 64, 128, 256}) {
        BENCHMARK("simulate " + std::to_string(links) + " links") {
            return StrandTrack({.links = links}, actor);
        };
    }
    BENCHMARK("simulate 256 links between the hands") {
        return StrandTrack({.links = 256, .pin = ChainPin::BothHands}, actor);
    };
    BENCHMARK("check a chain between the hands") { checkChain({.pin = ChainPin::BothHands}, {}); };

    const StrandTrack track({.links = 256}, actor);
    ActorState state = stateWithChain(*actor, track, 0.3);
    BENCHMARK("sample 256 links") { track.sample(0.3, actor->character(), state); };
    BENCHMARK("refit 256 links") { track.sampleRefitted(0.3, {.links = 255}, actor->character(), state); };
}

TEST_CASE("chain on a ten-minute clip", "[!benchmark][chain]") {
    const auto actor = longClipActor(600);
    for (const int links : {24, 256}) {
        const std::string name = std::to_string(links) + " links";
        BENCHMARK("first frame, " + name) {
            return stateWithChain(*actor, StrandTrack({.links = links}, actor), 0);
        };
        const StrandTrack track({.links = links}, actor);
        double phase = 0;
        BENCHMARK("jump anywhere, " + name) {
            return stateWithChain(*actor, track, phase = wrapPhase(phase + 0.382));
        };
    }
}

}  // namespace fieldwalk::test
