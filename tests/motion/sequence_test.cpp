#include "fieldwalk/motion/sequence.hpp"

#include "chain_measures.hpp"
#include "fieldwalk/motion/drive.hpp"
#include "fieldwalk/scene/random_character.hpp"
#include "move_measures.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

Actor actorTaking(std::vector<Step> steps, const std::string& preset = "adult") {
    Scene scene = presetScene(preset);
    scene.moves.steps = std::move(steps);
    return Actor(actorSettings(scene));
}

int footfallsOf(const Move& move) {
    int count = 0;
    for (const Limb& leg : kLegs)
        for (int i = 1; i <= 400; i++)
            count += move.isPlanted(leg, i / 400.0) && !move.isPlanted(leg, (i - 1) / 400.0);
    return count;
}

void driveFor(Drive& drive, double seconds, vec3 way, bool runs = false) {
    drive.steer(way, runs);
    for (int frame = 0; frame < int(seconds * 50); frame++) drive.advance(0.02);
}

}  // namespace

TEST_CASE("a round of starts, stops, turns and gestures is smooth and planted on every body") {
    const std::vector<Step> round{{"idle", 0.5f}, {"run", 2, -70},      {"jump"},    {"walk", 2, 100},
                                  {"attack"},     {"idle", 1.2f, -180}, {"walk", 1}, {"hit"}};
    for (const std::string& body : kBodies) {
        const MoveFaults faults = faultsOf(actorTaking(round, body));
        INFO(body << ": " << faults.text());
        CHECK(faults.holds());
    }
}

TEST_CASE("so is any sequence") {
    for (unsigned seed = 0; seed < 40; seed++) {
        Dice dice(seed);
        const std::string body = dice.oneOf(kBodies);
        const std::vector<Step> steps = randomSteps(dice, 6);
        const MoveFaults faults = faultsOf(actorTaking(steps, body));
        INFO("seed " << seed << ", " << body << ": " << textOf(steps) << faults.text());
        CHECK(faults.holds());
    }
}

TEST_CASE("a sequence lasts as long as its steps, and goes where they say") {
    const Actor actor = actorTaking({{"walk", 4}, {"walk", 3, 90}, {"walk", 4}, {"idle", 1}});
    const Move& move = actor.move();
    CHECK(actor.seconds() == Approx(12));
    CHECK(actor.strideLength() == 0);
    CHECK_FALSE(actor.loops());
    const Actor walk(actorSettings(presetScene("adult")));
    CHECK(move.place(4.0 / 12).position.z == Approx(4 * walk.strideLength() / walk.seconds()).epsilon(0.01));
    CHECK(glm::degrees(move.place(1).heading) == Approx(90).margin(0.5));
    CHECK(move.place(1).position.x > 4);
}

TEST_CASE("a turn on the spot is made of steps") {
    const Actor actor = actorTaking({{"idle", 2, 180}, {"idle", 1}});
    CHECK(footfallsOf(actor.move()) >= 4);
    CHECK(glm::length(actor.move().place(1).position) < 0.02f);
    for (const Limb& leg : kLegs) CHECK((jointsOf(actor, 1).axes[leg.end] * kForward).z < -0.9f);
}

TEST_CASE("in a curve, the swinging foot goes round the standing leg") {
    for (const std::string& body : kBodies)
        for (const Step& curve :
             {Step{"walk", 3, 135}, {"walk", 3, -270}, {"run", 3, -135}, {"run", 3, 135}}) {
            INFO(body << ": " << textOf({curve}));
            CHECK(deepestLegOverlapOf(actorTaking({{curve.move, 1}, curve, {curve.move, 1}}, body)) < 0.1f);
        }
}

TEST_CASE("the sharpest turns are smooth and planted, and the legs stay on their own sides") {
    for (unsigned seed = 0; seed < 42; seed++) {
        Dice dice(seed);
        const std::string& body = kBodies[seed % kBodies.size()];
        const std::vector<Step> steps = randomDashes(dice, 4);
        const Actor actor = actorTaking(steps, body);
        const MoveFaults faults = faultsOf(actor);
        INFO("seed " << seed << ", " << body << ": " << textOf(steps) << faults.text());
        CHECK(faults.holds());
        CHECK(deepestLegOverlapOf(actor) < 0.25f);
    }
}

TEST_CASE("a short leg that is kicked up in a turn does not jolt as its knee folds shut") {
    const unsigned seed = GENERATE(5555, 6567, 6917);
    Dice dice(seed);
    Scene scene = randomCharacter(seed);
    scene.moves.steps = randomDashes(dice, 4);
    const MoveFaults faults = faultsOf(Actor(actorSettings(scene)));
    INFO(seed << ": " << faults.text());
    CHECK(faults.holds());
}

TEST_CASE("a runner who turns back brakes first, and is round within a second and a half") {
    Drive drive(Actor(actorSettings(presetScene("adult"))));
    driveFor(drive, 3, kForward, true);
    float hardestCorner = 0;
    for (int frame = 0; frame < 75; frame++) {
        const Placement before = drive.place();
        driveFor(drive, 0.02, -kForward + 0.01f * kLeft, true);
        const Placement moved = before.inverse() * drive.place();
        hardestCorner =
            std::max(hardestCorner, glm::length(moved.position) * std::abs(moved.heading) / 4e-4f);
    }
    CHECK(hardestCorner < 0.8f * kGravity);
    CHECK(glm::degrees(drive.place().heading) == Approx(180).margin(10));
}

TEST_CASE("the chain stays out of a figure that dashes about or runs in tight circles") {
    std::vector<std::vector<Step>> sequences{{{"run", 4, -720}, {"run", 1}}, {{"run", 4, 720}, {"run", 1}}};
    for (unsigned seed = 0; seed < 12; seed++) {
        Dice dice(seed);
        sequences.push_back(randomDashes(dice, 5));
    }
    for (const std::vector<Step>& steps : sequences) {
        const auto actor = std::make_shared<const Actor>(actorTaking(steps, "four-head"));
        const StrandTrack track({}, actor);
        ChainFaults faults;
        const int count = int(30 * actor->seconds());
        for (int i = 0; i <= count; i++)
            measureChain(stateWithChain(*actor, track, double(i) / count).field, faults);
        INFO(textOf(steps));
        CHECK(faults.unthreaded == 0);
        CHECK(faults.inBody < 1);
    }
}

TEST_CASE("a runner leans into a curve") {
    for (const float way : {1.0f, -1.0f}) {
        const Actor actor = actorTaking({{"run", 4, way * 240}});
        float lean = 0;
        for (int i = 30; i < 70; i++) {
            const Joints joints =
                forwardKinematics(actor.body().skeleton, actor.move().poseInPlace(i / 100.0));
            lean += glm::normalize(joints.position[kNeck] - joints.position[kPelvis]).x / 40;
        }
        CHECK(way * lean > 0.1f);
    }
}

TEST_CASE("a sequence that cannot be played is refused by its step") {
    CHECK_THROWS_WITH(actorTaking({{"walk", 1}, {"skip", 1}}),
                      containsText("step.2.move") && containsText("skip"));
    CHECK_THROWS_WITH(validate({.moves = {.playing = "walk", .steps = {{"skip"}}}}),
                      containsText("step.1.move"));
    CHECK_THROWS_WITH(actorTaking({{"sequence", 1}}), containsText("step.1.move"));
    CHECK_THROWS_WITH(actorTaking({{"walk", 3000}, {"run", 601}}),
                      containsText("step.2.seconds") && containsText("hour"));
    CHECK_THROWS_WITH(sceneFromToml("format = 2\n[[step]]\nmove = 'walk'\nseconds = -1", "a.toml"),
                      containsText("seconds"));
}

TEST_CASE("a driven figure answers within two frames, and goes the way that it is steered") {
    const Actor actor(actorSettings({}));
    Drive driven(actor), left(actor);
    for (Drive* drive : {&driven, &left}) driveFor(*drive, 0.5, vec3(0));
    driven.steer(kForward, false);
    for (Drive* drive : {&driven, &left}) drive->advance(2.0 / 60);
    CHECK(driven.playing() == "walk");
    CHECK(driven.pose().root != left.pose().root);

    driveFor(driven, 3, -kLeft, true);
    CHECK(driven.playing() == "run");
    CHECK(glm::degrees(driven.place().heading) == Approx(-90).margin(1));
    driven.perform("jump");
    driveFor(driven, 0.6, -kLeft, true);
    CHECK(driven.playing() == "leap");
    driveFor(driven, 3, vec3(0));
    CHECK(driven.playing() == "idle");
}

TEST_CASE("a recorded drive plays again as a sequence") {
    Drive drive(Actor(actorSettings(presetScene("adult"))));
    drive.record();
    driveFor(drive, 0.5, vec3(0));
    driveFor(drive, 2, kForward);
    driveFor(drive, 2, kLeft, true);
    drive.perform("jump");
    driveFor(drive, 2, kLeft, true);
    driveFor(drive, 1.5, -kForward);
    drive.perform("wave");
    driveFor(drive, 4, vec3(0));

    const Actor replay = actorTaking(drive.recordedSteps());
    INFO(textOf(drive.recordedSteps()));
    CHECK(replay.seconds() == Approx(12).margin(0.05));
    const Placement end = replay.move().place(1);
    CHECK(glm::distance(end.position, drive.place().position) < 0.1f * glm::length(drive.place().position));
    CHECK(end.heading == Approx(drive.place().heading).margin(0.05));
    CHECK(faultsOf(replay).holds());
}
