#include "fieldwalk/io/scene_file.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;

TEST_CASE("the walk's costs", "[!benchmark]") {
    ActorSettings settings = actorSettings(presetScene("adult"));
    BENCHMARK("a change of proportions: body and fitted walk") { return Actor(settings); };

    ActorState state;
    double phase = 0;
    const Actor walking(settings);
    BENCHMARK("a pose: angles, joints and cones") { walking.stateAt(phase += 0.0137, state); };

    settings.gait.reach = 1;
    const Actor reaching(settings);
    BENCHMARK("a pose with a reach") { reaching.stateAt(phase += 0.0137, state); };
}
