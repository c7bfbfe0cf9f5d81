#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "model/moves/leg_curves.hpp"
#include "model/playback.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using namespace fieldwalk::viewer;

namespace {

/// One stride of the walk as a clip that crosses the floor.
Animation captured(const Animation& walk) {
    const std::string bvh = formatBvh(walk.actor(), {.rootMotion = true});
    return Animation(bareScene(), std::make_shared<const Clip>(parseBvh(bvh, "walk.bvh")));
}

}  // namespace

TEST_CASE("the clock loops, slows down, and stops at the end when told to") {
    const Animation walk(bareScene());
    Playback playback;
    playback.advance(1.25 * walk.seconds(), walk);
    CHECK(playback.phase() == Approx(0.25));
    playback.rate = 0.25;
    playback.advance(walk.seconds(), walk);
    CHECK(playback.phase() == Approx(0.5));
    playback.looping = false;
    playback.advance(3 * walk.seconds(), walk);
    CHECK(playback.phase() == 1);
    CHECK_FALSE(playback.playing());
    playback.toggle();
    CHECK(playback.phase() == 0);
    playback.scrubTo(0.4);
    playback.advance(1, walk);
    CHECK(playback.phase() == 0.4);
}

TEST_CASE("stepping back from the start reaches a stride's last frame, and a clip's very end") {
    const Animation walk(bareScene());
    Playback playback;
    playback.step(-1, walk);
    CHECK(playback.phase() * walk.seconds() == Approx(walk.seconds() - 1.0 / 60).margin(1e-3));
    playback.step(1, walk);
    CHECK(playback.phase() == 0);
    playback.step(-1, captured(walk));
    CHECK(playback.phase() == 1);
}

TEST_CASE("the curves show a walk: hip forward at heel strike, knee bent in swing, toes down at toe off") {
    const Animation walk(withHeads(bareScene(), 7.5f));
    const Actor& actor = walk.actor();
    const GaitEvents events = actor.gait()->events();
    CHECK(legAngles(actor, events.heelStrike, kLegL).x > 10);
    CHECK(legAngles(actor, 0.5, kLegL).x < 0);
    CHECK(legAngles(actor, events.swing, kLegL).y > 45);
    CHECK(legAngles(actor, events.toeOff, kLegL).z < 0);
    CHECK(legAngles(actor, 0.7, kLegR).y == Approx(legAngles(actor, 0.2, kLegL).y).margin(0.5));
    CHECK(legCurves(actor, kLegR, 0, 1).stances.back().toeOff == Approx(0.5 + events.toeOff));
}

TEST_CASE("the read-outs are measured: a planted foot slips only when the floor stops") {
    const Animation walk(bareScene());
    const Actor& actor = walk.actor();
    const auto speed = float(actor.strideLength() / actor.seconds());
    for (int i = 0; i < 20; i++) {
        const double phase = i / 20.0;
        CAPTURE(phase);
        CHECK(groundSpeed(actor, phase) == Approx(speed));
        CHECK(footSlip(actor, phase, speed) < 0.01f * speed);
        CHECK(footSlip(actor, phase, 0) == Approx(speed).epsilon(0.02));
    }
    CHECK(cadence(actor, {}) == Approx(120 / actor.seconds()));
}

TEST_CASE("a clip's stance bars cover the times that its foot is planted") {
    const Animation clip = captured(Animation(bareScene()));
    const LegCurves right = legCurves(clip.actor(), kLegR, 0, 1);
    for (int i = 0; i <= 20; i++) {
        const double phase = i / 20.0 + 1e-6;
        CAPTURE(phase);
        CHECK(clip.actor().clipMotion()->isPlanted(kLegR, std::min(phase, 1.0)) ==
              std::ranges::any_of(right.stances, [phase](const Stance& stance) {
                  return stance.heelStrike <= phase && phase < stance.toeOff;
              }));
    }
    REQUIRE_FALSE(right.stances.empty());
    CHECK(right.stances.back().heelStrike == Approx(0.5).margin(0.1));
}
