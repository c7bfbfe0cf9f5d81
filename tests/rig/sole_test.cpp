#include "fieldwalk/rig/sole.hpp"

#include "support/catch.hpp"

using namespace fieldwalk;

TEST_CASE("a sole rolls from heel to toe without slip") {
    const Foot foot = makeBody({}).foot;
    constexpr float kToeUp = 0.3f, kHeelUp = 0.6f;
    constexpr int kSteps = 40;
    const auto turnAt = [&](int step) {
        return glm::angleAxis(glm::mix(-kToeUp, kHeelUp, float(step) / kSteps), kLeft);
    };
    vec3 ankle(0);
    for (int step = 0; step < kSteps; step++) ankle += rolledAnkleStep(foot, turnAt(step), turnAt(step + 1));
    // Each end rolls its radius times its angle, and they are the sole's length apart while it is flat.
    const float covered = (ankle + turnAt(kSteps) * foot.toe - turnAt(0) * foot.heel).z;
    CHECK(
        covered ==
        Approx(foot.heelRadius * kToeUp + foot.toe.z - foot.heel.z + foot.toeRadius * kHeelUp).margin(1e-4));
    CHECK(heelOverToe(foot, kNoRotation) == Approx(0).margin(1e-6));
    CHECK(ankleHeightOver(foot, turnAt(kSteps)) + (turnAt(kSteps) * foot.toe).y == Approx(foot.toeRadius));
}
