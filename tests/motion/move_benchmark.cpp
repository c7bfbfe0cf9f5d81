#include "move_measures.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

TEST_CASE("the moves' costs", "[!benchmark]") {
    ActorState state;
    double phase = 0;
    const std::string preset = GENERATE("adult", "knight");
    Scene scene = presetScene(preset);
    for (int lap = 0; lap < 6; lap++)
        scene.moves.steps.insert(scene.moves.steps.end(),
                                 {{"idle", 1, 90}, {"walk", 3, 60}, {"run", 3, -90}, {"jump"}, {"attack"}});
    for (const std::string name : {"run", "idle", "jump", "attack", "dance", "sequence"}) {
        scene.moves.playing = name;
        const ActorSettings settings = actorSettings(scene);
        const Actor actor(settings);
        BENCHMARK(fmt::format("{} {}, {:.1f} s: a change of proportions", preset, name, actor.seconds())) {
            return Actor(settings);
        };
        // A sequence is played only as far as it has been asked for.
        if (name == "sequence") {
            BENCHMARK(fmt::format("{} {}: the first jump to its end", preset, name)) {
                return Actor(settings).pose(1);
            };
        }
        actor.stateAt(1, state);
        BENCHMARK(fmt::format("{} {}: a pose", preset, name)) {
            actor.stateAt(phase = wrapPhase(phase + 0.0137), state);
        };
    }
}
