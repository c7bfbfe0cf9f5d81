#include "support/catch.hpp"
#include "support/random_settings.hpp"

using namespace fieldwalk;

TEST_CASE("a head and legs that leave no trunk are refused by name") {
    CHECK_THROWS_WITH(checkProportions({.heads = 2.5f, .legRatio = 0.55f}),
                      containsText("figure.heads") && containsText("figure.leg_ratio"));
    CHECK_NOTHROW(checkProportions({.heads = 3, .legRatio = 0.52f}));
    CHECK_NOTHROW(checkProportions({.heads = 2.5f}));
    CHECK_NOTHROW(checkProportions({.legRatio = 0.55f}));
}

TEST_CASE("a slider stops where the trunk runs out") {
    Scene scene;
    scene.figure.heads = 2.5f;
    setNearestValid(scene, findSetting("figure.leg_ratio"), 0.55);
    CHECK(scene.figure.legRatio == Approx(0.48).margin(0.001));
    CHECK_NOTHROW(validate(scene));
}

TEST_CASE("the skeleton keeps its height and leg ratio whatever the multipliers") {
    test::Dice dice(4);
    for (int trial = 0; trial < 200; trial++) {
        const test::RandomActor random = test::randomActor(dice);
        INFO(random.description);
        const Proportions& given = random.settings.figure;
        const Body body = makeBody(given);
        const Joints joints = forwardKinematics(body.skeleton, restPose(body.skeleton));
        const auto& at = joints.position;
        REQUIRE(joints.carry(kHead, body.crown).y == Approx(given.height));
        REQUIRE(at[kHipR].y == Approx(given.height * given.legRatio));
        REQUIRE(joints.carry(kAnkleL, body.foot.heel).y == Approx(body.foot.heelRadius).margin(1e-6));
        REQUIRE(joints.carry(kAnkleL, body.foot.toe).y == Approx(body.foot.toeRadius).margin(1e-6));
        REQUIRE(at[kPelvis].y < at[kChest].y);
        REQUIRE(at[kChest].y < at[kNeck].y);
        REQUIRE(at[kNeck].y < at[kHead].y);
    }
}
