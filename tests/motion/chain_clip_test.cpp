#include <thread>

#include "chain_measures.hpp"
#include "long_clip.hpp"
#include "performer.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

TEST_CASE("the chain is dragged along a clip, sound and without a jump where its windows meet") {
    constexpr double kStep = 1 / 47.0;
    const auto actor = longClipActor(150);
    const StrandTrack track({}, actor);
    ChainFaults faults;
    std::vector<Link> last;
    float longestMove = 0, leastTrail = 1e30f;
    for (int i = 0; i * kStep < 35; i++) {
        const ActorState state = stateWithChain(*actor, track, (5 + i * kStep) / actor->seconds());
        if (i % 4 == 0) measureChain(state.field, faults);
        if (i > 0) longestMove = std::max(longestMove, furthestMove(last, state.field.links));
        last = state.field.links;
        leastTrail = std::min(leastTrail, state.joints.position[kPelvis].z - last.back().center.z);
    }
    CHECK(faults.unthreaded == 0);
    CHECK(faults.inLink < 0.2f);
    CHECK(faults.inFloor < 0.2f);
    CHECK(faults.inBody < 0.5f);
    CHECK(longestMove / kStep < 3.5);
    CHECK(leastTrail > 0.2f);
}

TEST_CASE("a clip's chain does not depend on the order or the thread that asks") {
    const auto actor = longClipActor(300);
    const ChainSettings settings{.links = 10};
    const StrandTrack forward(settings, actor), backward(settings, actor);
    const std::array phases{0.0, 0.01, 0.17, 0.18, 0.19, 1.0};
    std::thread other([&] { stateWithChain(*actor, backward, 0.175); });
    std::vector<std::vector<Link>> played;
    played.reserve(phases.size());
    for (const double phase : phases) played.push_back(stateWithChain(*actor, forward, phase).field.links);
    for (int i = int(phases.size()) - 1; i >= 0; i--)
        CHECK(furthestMove(played[i], stateWithChain(*actor, backward, phases[i]).field.links) == 0);
    other.join();
}

TEST_CASE("a clip's chain keeps its pace to the last moment, whatever the clip's length") {
    const int frames = GENERATE(range(36, 44));
    CAPTURE(frames);
    const auto clip = clipFrom(formatBvh(Actor({}), {.frames = frames, .rootMotion = true}));
    const auto actor = std::make_shared<const Actor>(ActorSettings{.clip = clip});
    const StrandTrack track({}, actor);
    const auto moveUpTo = [&](double phase) {
        return furthestMove(stateWithChain(*actor, track, phase - 0.001).field.links,
                            stateWithChain(*actor, track, phase).field.links);
    };
    CHECK(moveUpTo(1) == Approx(moveUpTo(0.988)).epsilon(0.25));
}

TEST_CASE("a chain too short for a clip's hands leaves one of them rather than stretch") {
    const auto actor = longClipActor(2);
    const int links = GENERATE(1, 2, 6);
    const StrandTrack track({.links = links, .pin = ChainPin::BothHands}, actor);
    for (int i = 0; i <= 10; i++) {
        const Field field = stateWithChain(*actor, track, i / 10.0).field;
        ChainFaults faults;
        measureChain(field, faults);
        CHECK(faults.unthreaded == 0);
        CHECK(glm::distance(field.links.back().center, actor->pose(i / 10.0).root) < 1);
    }
}

}  // namespace fieldwalk::test
