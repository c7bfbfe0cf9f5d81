#include "fieldwalk/io/scene_file.hpp"
#include "gait_measures.hpp"
#include "support/catch.hpp"
#include "support/random_settings.hpp"

using namespace fieldwalk;
using test::Curve;
using test::Walk;

namespace {

ActorSettings adult() { return actorSettings(presetScene("adult")); }

bool isFinite(const ActorState& frame) {
    return std::ranges::all_of(frame.field.cones, [](const Cone& cone) {
        return std::isfinite(glm::dot(cone.a, cone.b) + cone.ra + cone.rb + cone.k);
    });
}

/// The angles are checked before the clamp: a walk that leant on it would unplant its feet.
bool hingesAreInRange(const ActorState& frame) {
    return std::ranges::all_of(kLimbs, [&](const Limb& limb) {
        return frame.pose.flexion[limb.index] > 0 && frame.pose.flexion[limb.index] <= limb.maxFlexion;
    });
}

void checkWalkIsPlanted(const Walk& walk) {
    CHECK(std::ranges::all_of(walk.frames(), isFinite));
    CHECK(std::ranges::all_of(walk.frames(), hingesAreInRange));
    CHECK_FALSE(walk.isEverAirborne());
    for (const Limb& leg : kLegs) {
        CHECK(walk.slip(leg) < 5e-4f);
        CHECK(walk.gap(leg).least() > -1e-5f);
    }
}

void checkHuman(const Walk& walk) {
    checkWalkIsPlanted(walk);
    CHECK(walk.stanceShare() == Approx(0.635).margin(0.05));
    const Curve gap = walk.gap(kLegL), knee = walk.bend(kLegL);
    CHECK(*std::min_element(gap.begin() + 304, gap.begin() + 360) > 0.003f);
    CHECK(knee.least() > 0);
    CHECK(walk.bend(kArmL).least() > 0);
    for (const Curve& angle : {walk.swing(kHipL), knee, walk.ankle()}) CHECK(angle.sharpestKink() < 0.4f);
    const std::vector<float> flexions = knee.peaks(2);
    CHECK(flexions.size() == 2);
    const GaitEvents events = walk.actor().gait()->events();
    CHECK(flexions.front() == Approx(0.145).margin(0.07));
    CHECK(flexions.back() == Approx(0.725).margin(0.07));
    CHECK(flexions.front() == Approx(events.loading).margin(0.01));
    CHECK(flexions.back() == Approx(events.swing).margin(0.01));
}

/// The furthest that any joint is from where it is in the other walk, over the height.
float furthestApart(const Actor& one, const Actor& other, double phaseShift = 0) {
    float furthest = 0;
    ActorState a, b;
    for (int i = 0; i < 20; i++) {
        one.stateAt(i / 20.0, a);
        other.stateAt(i / 20.0 + phaseShift, b);
        for (int joint = 0; joint < kJointCount; joint++)
            furthest = std::max(furthest, glm::distance(a.joints.position[joint], b.joints.position[joint]));
    }
    return furthest / one.body().height;
}

template <typename Value>
Walk adultWith(Value GaitSettings::*member, Value value) {
    ActorSettings settings = adult();
    settings.gait.*member = value;
    return Walk(settings);
}

}  // namespace

TEST_CASE("every preset walks like a person, slowly and fast") {
    for (const std::string& name : presetNames())
        for (const float speed : {0.6f, 1.0f, 1.4f}) {
            INFO(name << " at " << speed);
            ActorSettings settings = actorSettings(presetScene(name));
            settings.gait.speed = speed;
            checkHuman(Walk(settings));
        }
}

TEST_CASE("so does any figure from three heads to nine") {
    for (const float heads : {3.0f, 3.5f, 4.0f, 5.5f, 9.0f})
        for (const float legs : {0.38f, 0.45f, 0.52f})
            for (const float speed : {0.6f, 0.85f, 1.1f, 1.4f}) {
                INFO(heads << " heads, legs " << legs << ", speed " << speed);
                checkHuman(Walk({.figure = {.heads = heads, .legRatio = legs}, .gait = {.speed = speed}}));
            }
}

TEST_CASE("so does any figure in between") {
    test::Dice dice(14);
    for (int trial = 0; trial < 120; trial++) {
        const ActorSettings settings{
            .figure = {.heads = 1 / dice.real(1 / 9.0f, 1 / 3.0f), .legRatio = dice.real(0.38f, 0.52f)},
            .gait = {.speed = dice.real(0.6f, 1.4f)}};
        INFO(settings.figure.heads << " heads, legs " << settings.figure.legRatio << ", speed "
                                   << settings.gait.speed);
        checkHuman(Walk(settings));
    }
}

TEST_CASE("so does every style, each in its own way") {
    ActorSettings settings = actorSettings(presetScene(GENERATE("four-head", "adult")));
    std::vector<Actor> earlier;
    for (const GaitStyle style :
         {GaitStyle::Natural, GaitStyle::Stroll, GaitStyle::March, GaitStyle::Sneak, GaitStyle::Trudge}) {
        INFO(settings.figure.heads << " heads, style " << int(style));
        settings.gait.style = style;
        const Walk walk(settings);
        checkHuman(walk);
        for (const Actor& other : earlier) CHECK(furthestApart(walk.actor(), other) > 0.03f);
        earlier.push_back(walk.actor());
    }
}

TEST_CASE("no setting unplants the feet or jerks a leg") {
    test::Dice dice(11);
    for (int trial = 0; trial < 400; trial++) {
        const test::RandomActor random = test::randomActor(dice);
        INFO(random.description);
        const Walk walk(random.settings);
        checkWalkIsPlanted(walk);
        CHECK(walk.bend(kLegL).sharpestKink() < 0.5f);
    }
}

TEST_CASE("a small move of a slider is a small change of the walk") {
    test::Dice dice(12);
    for (int trial = 0; trial < 100; trial++) {
        const test::RandomActor random = test::randomActor(dice);
        INFO(random.description);
        ActorSettings from = random.settings;
        from.gait.speed = std::max(from.gait.speed, 0.01f);  // standing has its own test
        ActorSettings moved = from;
        moved.gait.speed += 0.0005f;
        moved.figure.heads += 0.002f;
        CHECK(furthestApart(Actor(from), Actor(moved)) < 0.003f);
    }
}

TEST_CASE("the adult's walk has the measures of a real one") {
    const Walk walk(adult());
    const Curve knee = walk.bend(kLegL);
    CHECK(120 / walk.actor().seconds() == Approx(110).margin(6));
    CHECK(walk.stanceShare() == Approx(0.615).margin(0.015));
    CHECK(knee.atPhase(0.14f) == Approx(21).margin(3));
    CHECK(knee.atPhase(0.72f) == Approx(65).margin(3));
    CHECK(walk.swing(kHipL).range() == Approx(38).margin(6));
    CHECK(walk.ankle().range() == Approx(31).margin(6));
    CHECK(walk.turn(kPelvis, 1).range() == Approx(9).margin(1.5));
    CHECK(walk.turn(kPelvis, 2).range() == Approx(11).margin(1.5));
    CHECK(walk.position(kPelvis, 1).peaks(0.01f).size() == 2);
    CHECK(walk.position(kPelvis, 0).atPhase(0.3f) > 0.005f);

    // At left heel strike the left hip and the right arm lead, and the head takes no part.
    CHECK(walk.turn(kPelvis, 2).front() > 3);
    CHECK(walk.turn(kChest, 2).front() < -3);
    CHECK(walk.swing(kShoulderL).front() < -10);
    CHECK(walk.swing(kShoulderR).front() > 10);
    CHECK(walk.turn(kHead, 1).range() + walk.turn(kHead, 2).range() < 0.1f);
}

TEST_CASE("the foot lands on its heel, lies flat, and leaves from its toe") {
    const Walk walk(actorSettings(presetScene(GENERATE("four-head", "adult"))));
    const GaitEvents events = walk.actor().gait()->events();
    const auto height = [&](vec3 Cone::*end, float Cone::*radius) {
        return walk.curve([&](const ActorState& frame) {
            const Cone& foot = Walk::footOf(frame, kLegL);
            return (foot.*end).y - foot.*radius;
        });
    };
    const Curve heel = height(&Cone::a, &Cone::ra), toe = height(&Cone::b, &Cone::rb);
    CHECK(heel.atPhase(events.heelStrike) < 1e-5f);
    CHECK(toe.atPhase(events.heelStrike) > 0.015f);
    for (const float phase : {events.footFlat, events.heelRise})
        CHECK(heel.atPhase(phase) + toe.atPhase(phase) < 1e-5f);
    CHECK(heel.atPhase(events.toeOff) > 0.05f);
    CHECK(toe.atPhase(events.toeOff) < 1e-5f);
    CHECK(toe.atPhase(events.toeOff + 0.03f) > 1e-3f);
}

TEST_CASE("the floor's speed follows gait.speed and the root of the leg's length, down to standing") {
    const auto floorSpeed = [](const ActorSettings& settings) {
        const Actor actor(settings);
        return actor.strideLength() / actor.seconds();
    };
    ActorSettings settings = adult();
    const double natural = floorSpeed(settings);
    for (const float speed : {1.6f, 0.5f, 0.01f, 0.0f}) {
        settings.gait.speed = speed;
        CHECK(floorSpeed(settings) == Approx(natural * speed));
        CHECK(Actor(settings).seconds() < 2.5);
    }
    const Actor standing(settings);
    CHECK(furthestApart(standing, standing, 0.37) < 1e-5f);
    for (const float speed : {1e-4f, 1e-6f}) {
        settings.gait.speed = speed;
        CHECK(furthestApart(standing, Actor(settings)) < 0.4f * std::sqrt(speed));
    }

    settings = adult();
    settings.figure.height /= 2.25f;
    settings.gait.stride = 0.7f;
    CHECK(floorSpeed(settings) == Approx(natural / 1.5));
}

TEST_CASE("a pose depends only on the settings and the phase") {
    const Actor actor(adult());
    CHECK(furthestApart(actor, Actor(adult())) == 0);
    CHECK(furthestApart(actor, actor, -3) < 1e-5f);
}

TEST_CASE("each control changes what it names") {
    const Walk plain(adult());
    CHECK(adultWith(&GaitSettings::stride, 1.2f).actor().strideLength() ==
          Approx(1.2 * plain.actor().strideLength()));
    CHECK(adultWith(&GaitSettings::bounce, 2.0f).position(kPelvis, 1).range() >
          1.8 * plain.position(kPelvis, 1).range());
    CHECK(adultWith(&GaitSettings::bounce, 0.0f).position(kPelvis, 1).range() < 1e-3f);
    CHECK(adultWith(&GaitSettings::armSwing, 2.0f).swing(kShoulderL).range() ==
          Approx(2 * plain.swing(kShoulderL).range()).epsilon(0.03));
    CHECK(adultWith(&GaitSettings::stepWidth, 2.0f).position(kAnkleL, 0).front() >
          plain.position(kAnkleL, 0).front() + 0.015f);
    CHECK(adultWith(&GaitSettings::lean, 20.0f).position(kHead, 2).least() >
          plain.position(kHead, 2).most() + 0.07f);
}

TEST_CASE("a reaching fist stays on its target") {
    ActorSettings settings = adult();
    const Limb arm = GENERATE(kArmL, kArmR);
    settings.gait.reach = 1;
    settings.gait.reachHand = arm.side > 0 ? ReachHand::Left : ReachHand::Right;
    settings.gait.reachTarget =
        vec3(arm.side, 1, 1) * GENERATE(vec3(0.1, 0.7, 0.3), vec3(0.35, 0.9, 0), vec3(0, 1, 0.2));
    const Walk walk(settings);
    const Body& body = walk.actor().body();
    const Curve miss = walk.curve([&](const ActorState& frame) {
        return glm::distance(frame.joints.carry(arm.end, body.grip), settings.gait.reachTarget * body.height);
    });
    CHECK(miss.most() < 1e-4f);
}

TEST_CASE("a reaching fist stays out of the body, wherever the target") {
    test::Dice dice(13);
    ActorSettings settings = actorSettings(presetScene(GENERATE("four-head", "adult")));
    settings.gait.reach = 1;
    ActorState state;
    for (int trial = 0; trial < 100; trial++) {
        settings.gait.reachTarget = 0.7f * kUp + dice.point(0.35f);
        const Actor actor(settings);
        actor.stateAt(dice.between(0, 1), state);
        const vec3 fist = state.joints.carry(kWristL, actor.body().grip);
        for (const Cone& cone : state.field.cones)
            if (cone.joint <= kHead) CHECK(distanceTo(cone, fist) > 0);
    }
}

TEST_CASE("noodle knees fold forward for half the stride") {
    const Walk walk({.noodleKnees = true});
    const Curve knee = walk.bend(kLegL);
    CHECK(knee.least() < -40);
    CHECK(knee.peaks(2).size() == 1);
    CHECK(std::ranges::count_if(knee, [](float angle) { return angle < 0; }) == Approx(200).margin(10));
    CHECK(walk.gap(kLegL).least() > -1e-5f);
}

TEST_CASE("any figure runs, with planted feet, two bends of the knee and a free fall between steps") {
    for (const float heads : {3.0f, 4.0f, 6.0f, 9.0f})
        for (const float speed : {0.8f, 1.0f, 1.3f}) {
            INFO(heads << " heads, speed " << speed);
            const Walk run(
                {.figure = {.heads = heads}, .gait = {.speed = speed}, .moves = {.playing = "run"}});
            CHECK(std::ranges::all_of(run.frames(), hingesAreInRange));
            CHECK(run.slip(kLegL) < 5e-4f);
            CHECK(run.gap(kLegL).least() > -1e-5f);
            CHECK(run.stanceShare() == Approx(0.345).margin(0.05));
            CHECK(run.bend(kLegL).peaks(2).size() == 2);
            CHECK(run.bend(kLegL).most() == Approx(105).margin(20));
            CHECK(run.bend(kArmL).least() > 60);

            const Actor& actor = run.actor();
            const double middle = (run.stanceShare() + 0.5) / 2, apart = 0.03,
                         seconds = apart * actor.seconds();
            const float bend = actor.pose(middle - apart).root.y + actor.pose(middle + apart).root.y -
                               2 * actor.pose(middle).root.y;
            CHECK(-bend / (seconds * seconds) == Approx(kGravity).epsilon(0.03));
        }
}
