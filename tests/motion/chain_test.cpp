#include "chain_measures.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "strands/chain/layout.hpp"
#include "strands/chain/threader.hpp"
#include "strands/solver/dynamics.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"

namespace fieldwalk::test {
namespace {

std::shared_ptr<const Actor> walker(const std::string& preset = "four-head", float speed = 1) {
    ActorSettings settings = actorSettings(presetScene(preset));
    settings.gait.speed = speed;
    return std::make_shared<const Actor>(settings);
}

/// At phases that mostly fall between the simulation's keys.
void requireSoundStride(const ChainSettings& settings, const std::shared_ptr<const Actor>& actor) {
    constexpr int kPhases = 23;
    const StrandTrack track(settings, actor);
    ChainFaults faults;
    for (int i = 0; i < kPhases; i++) {
        const ActorState state = stateWithChain(*actor, track, double(i) / kPhases);
        REQUIRE(std::ssize(state.field.links) == settings.links);
        measureChain(state.field, faults);
    }
    CHECK(faults.unthreaded == 0);
    CHECK(faults.inLink < 0.2f);
    CHECK(faults.inFloor < 0.2f);
    CHECK(faults.inBody < 0.5f);
    CHECK(faults.inPart < 0.5f);
    CHECK(faults.offSquare < 0.2f);
}

/// How far the link's outer end is from the skin of the cones that `joint` carries; negative inside.
float gapToPart(const Field& field, const Link& link, float end, Joint joint) {
    float gap = 1e30f;
    for (const Cone& cone : field.cones)
        if (cone.joint == joint)
            gap = std::min(gap, distanceTo(cone, link.center + end * (link.le + link.r1) * link.y));
    return gap;
}

}  // namespace

TEST_CASE("links stay threaded and clear on every preset and pin") {
    const std::string preset = GENERATE(from_range(presetNames()));
    const auto pin = GENERATE(ChainPin::RightHand, ChainPin::LeftHand, ChainPin::RightAnkle,
                              ChainPin::LeftAnkle, ChainPin::Waist, ChainPin::BothHands);
    const float speed = GENERATE(0.0f, 1.0f, 1.6f);
    CAPTURE(preset, pin, speed);
    requireSoundStride({.links = 32, .pin = pin, .ball = speed == 1}, walker(preset, speed));
}

TEST_CASE("the longest chain stays threaded and clear") {
    const auto pin = GENERATE(ChainPin::RightHand, ChainPin::LeftAnkle, ChainPin::BothHands);
    CAPTURE(pin);
    requireSoundStride({.links = kMostLinks, .pin = pin}, walker());
}

TEST_CASE("links of any size that threads stay threaded and clear") {
    Dice dice(4);
    for (int i = 0; i < 24; i++) {
        ChainSettings settings{
            .links = int(dice.real(8, 48)), .weight = dice.real(0.2f, 3), .pin = ChainPin(i % 5)};
        settings.r2 = dice.real(0.003f, 0.014f);
        // Every third is as tight as the rules allow.
        settings.r1 = settings.r2 * (i % 3 == 0 ? 2 : dice.real(2, 4));
        settings.le = std::max(3 * settings.r2 - settings.r1, 0.0f) + (i % 3 == 0 ? 0 : dice.real(0, 0.03f));
        CAPTURE(i, settings.links, settings.le, settings.r1, settings.r2);
        REQUIRE_NOTHROW(checkChain(settings, {}));
        requireSoundStride(settings, walker("four-head", dice.real(0, 1.6f)));
    }
}

TEST_CASE("the chain keeps out of random parts") {
    Dice dice(7);
    for (int i = 0; i < 10; i++) {
        CAPTURE(i);
        const auto actor = std::make_shared<const Actor>(ActorSettings{.parts = randomParts(dice, 12)});
        requireSoundStride({.pin = ChainPin(i % 5)}, actor);
    }
}

TEST_CASE("the chain goes round a part that lies in its way") {
    const auto bare = walker();
    const PartDesign hoop{
        .name = "hoop", .on = "hips", .shapes = {{.at = {0, -2, -0.5f}, .size = {2.6f, 0.8f, 3}}}};
    const auto dressed = std::make_shared<const Actor>(ActorSettings{.parts = {hoop}});
    ChainFaults unaware;
    measureChain(stateWithChain(*dressed, StrandTrack({}, bare), 0.3).field, unaware);
    REQUIRE(unaware.inPart > 2);
    requireSoundStride({}, dressed);
}

TEST_CASE("the chain is sound in every built-in move") {
    ActorSettings settings = actorSettings(Scene());
    for (const std::string& move : moveNames(settings)) {
        CAPTURE(move);
        settings.moves.playing = move;
        requireSoundStride({}, std::make_shared<const Actor>(settings));
    }
}

TEST_CASE("the chain keeps out of a fist that flies up in a jump") {
    constexpr int kPhases = 200;
    ActorSettings settings = actorSettings(presetScene("brute"));
    settings.moves.playing = "jump";
    const auto actor = std::make_shared<const Actor>(settings);
    const StrandTrack track({}, actor);
    ChainFaults faults;
    for (int i = 0; i < kPhases; i++)
        measureChain(stateWithChain(*actor, track, double(i) / kPhases).field, faults);
    CHECK(faults.inBody < 0.5f);
}

TEST_CASE("a chain at rest between two pins hangs in a catenary") {
    const int links = GENERATE(24, 60, 256);
    const double slack = GENERATE(1.1, 1.6);
    CAPTURE(links, slack);
    const strands::ChainShape shape({.links = links, .pin = ChainPin::BothHands});
    const double span = shape.length() / slack, top = shape.length();
    const strands::Moment still{.pins = {{-span / 2, top, 0}, {span / 2, top, 0}}};
    strands::Dynamics dynamics(shape, still.pins, 0, strands::layOut(shape, still));
    for (int i = 0; i < 1000; i++) dynamics.advance({}, {}, still.pins, 0.01);

    // y = a cosh(x / a) is 2 a sinh(span / 2a) long.
    double low = span / 100, high = span * 100;
    for (int i = 0; i < 60; i++) {
        const double a = (low + high) / 2;
        (2 * a * std::sinh(span / (2 * a)) > shape.length() ? low : high) = a;
    }
    double worst = 0;
    for (const auto& link : strands::Threader(shape).thread(dynamics.points(), kForward).links) {
        const double height = top + low * (std::cosh(link.center.x / low) - std::cosh(span / (2 * low)));
        const double square = (link.center.y - height) / std::cosh(link.center.x / low);
        worst = std::max(worst, std::hypot(square, double(link.center.z)));
    }
    CHECK(worst < 0.01 * span);
}

TEST_CASE("the same phase gives the same chain, played, scrubbed backwards or cold") {
    const auto actor = walker();
    const StrandTrack played({}, actor), scrubbed({}, actor);
    std::vector<std::vector<Link>> frames;
    frames.reserve(16);
    for (int i = 0; i < 16; i++) frames.push_back(stateWithChain(*actor, played, i / 16.0).field.links);
    for (int i = 15; i >= 0; i--)
        CHECK(furthestMove(frames[i], stateWithChain(*actor, scrubbed, i / 16.0 - 2).field.links) == 0);
}

TEST_CASE("the stride closes with no seam in the links' places or turns") {
    constexpr int kFrames = 60;
    const auto pin = GENERATE(ChainPin::RightHand, ChainPin::LeftAnkle, ChainPin::Waist, ChainPin::BothHands);
    const float speed = GENERATE(0.4f, 1.0f, 1.6f);
    CAPTURE(pin, speed);
    const auto actor = walker("four-head", speed);
    const StrandTrack track({.links = 26, .pin = pin}, actor);
    const auto at = [&](int frame) {
        return stateWithChain(*actor, track, double(frame) / kFrames).field.links;
    };
    std::array<float, 2> jolt{}, step{};  // elsewhere, and at the seam
    for (int frame = 0; frame < kFrames; frame++) {
        const auto before = at(frame - 1), now = at(frame), after = at(frame + 1);
        const bool atSeam = frame == 0 || frame == kFrames - 1;
        for (std::size_t i = 0; i < now.size(); i++)
            jolt[atSeam] = std::max(jolt[atSeam],
                                    glm::length(before[i].center + after[i].center - 2.0f * now[i].center));
        step[atSeam] = std::max(step[atSeam], furthestMove(now, after));
    }
    CHECK(jolt[1] < 1.5f * jolt[0]);
    CHECK(step[1] < 1.5f * step[0]);
}

TEST_CASE("the default chain hangs from the fist and drags behind, without spinning") {
    const auto actor = walker();
    const StrandTrack track({}, actor);
    for (int i = 0; i < 60; i++) {
        const Field field = stateWithChain(*actor, track, i / 60.0).field;
        const Field next = stateWithChain(*actor, track, (i + 1) / 60.0).field;
        const Link& last = field.links.back();
        CHECK(gapToPart(field, field.links.front(), -1, kWristR) < 0);
        CHECK(last.center.y < 2 * (last.r1 + last.r2));
        CHECK(last.center.z < -0.2f);
        float spin = 0;
        for (std::size_t j = 0; j < field.links.size(); j++)
            spin = std::max(
                spin, std::abs(glm::dot(next.links[j].x, glm::cross(field.links[j].x, field.links[j].y))));
        CHECK(spin < glm::radians(4.0f));
    }
}

TEST_CASE("a long chain sags from the fist to the floor, and is not whipped up in an arch") {
    const auto [links, speed] = GENERATE(std::pair(kMostLinks, 1.0f), std::pair(100, 1.6f));
    CAPTURE(links, speed);
    const auto actor = walker("four-head", speed);
    const StrandTrack track({.links = links}, actor);
    float climb = 0;
    for (int i = 0; i < 30; i++) {
        const Field field = stateWithChain(*actor, track, i / 30.0).field;
        float lowest = field.links.front().center.y;
        for (const Link& link : field.links) {
            lowest = std::min(lowest, link.center.y);
            climb = std::max(climb, link.center.y - lowest);
        }
    }
    CHECK(climb < 0.02f);
}

TEST_CASE("a standing figure's chain lies still") {
    const auto actor = walker("four-head", 0);
    const StrandTrack track({.links = 60}, actor);
    const vec3 first = stateWithChain(*actor, track, 0).field.links.back().center;
    for (int i = 1; i < 8; i++)
        CHECK(glm::distance(first, stateWithChain(*actor, track, i / 8.0).field.links.back().center) <
              0.001f);
}

TEST_CASE("a light chain streams further behind than a heavy one") {
    const auto actor = walker();
    const auto trail = [&](float weight) {
        const StrandTrack track({.links = 9, .weight = weight}, actor);
        float sum = 0;
        for (int i = 0; i < 10; i++)
            sum -= stateWithChain(*actor, track, i / 10.0).field.links.back().center.z / 10;
        return sum;
    };
    CHECK(trail(0.1f) > trail(2) + 0.05f);
}

TEST_CASE("the ball holds the last link and stays above the floor") {
    const auto actor = walker();
    const ChainSettings settings{.links = GENERATE(1, 2, 6, 20), .pin = ChainPin::RightAnkle, .ball = true};
    const StrandTrack track(settings, actor);
    for (int i = 0; i < 12; i++) {
        const Field field = stateWithChain(*actor, track, i / 12.0).field;
        const Cone& ball = field.cones.back();
        const Link& last = field.links.back();
        REQUIRE(ball.name == "ball");
        CHECK(ball.a.y > ball.ra - 0.001f);
        CHECK(distanceTo(ball, last.center + (last.le + last.r1) * last.y) < 0);
    }
}

TEST_CASE("no links means no chain and no ball") {
    const auto actor = walker();
    const Field field = stateWithChain(*actor, StrandTrack({.links = 0, .ball = true}, actor), 0.3).field;
    CHECK(field.links.empty());
    CHECK(field.cones.back().joint);
}

TEST_CASE("chains that cannot be are refused by name") {
    CHECK_THROWS_WITH(checkChain({.r1 = 0.01f, .r2 = 0.006f}, {}),
                      containsText("chain.r1") && containsText("chain.r2"));
    CHECK_THROWS_WITH(checkChain({.le = 0.002f, .r1 = 0.012f, .r2 = 0.006f}, {}), containsText("chain.le"));
    CHECK_NOTHROW(checkChain({.le = 0.007f, .r1 = 0.014f, .r2 = 0.007f}, {}));
    CHECK_THROWS_WITH(checkChain({.links = 5, .pin = ChainPin::BothHands}, {}),
                      containsText("chain.links") && containsText("chain.pin"));
    CHECK_NOTHROW(checkChain({.links = 0, .pin = ChainPin::BothHands}, {}));
}

TEST_CASE("the shortest chain allowed between the hands reaches both and clears the body") {
    const auto actor = walker(GENERATE(from_range(presetNames())), GENERATE(0.0f, 1.0f, 1.6f));
    ChainSettings settings{.links = 1, .pin = ChainPin::BothHands};
    for (;; settings.links++) {
        REQUIRE(settings.links < 40);
        try {
            checkChain(settings, actor->settings());
            break;
        } catch (const InputError&) {
            continue;
        }
    }
    CAPTURE(actor->body().height, actor->strideLength(), settings.links);
    requireSoundStride(settings, actor);
    const StrandTrack track(settings, actor);
    for (int i = 0; i < 12; i++) {
        const Field field = stateWithChain(*actor, track, i / 12.0).field;
        CHECK(gapToPart(field, field.links.front(), -1, kWristR) < 0);
        CHECK(gapToPart(field, field.links.back(), 1, kWristL) < 0);
    }
}

TEST_CASE("a refitted chain is in the hand, at its new size, above the floor") {
    const int oldLinks = GENERATE(0, 5, 24);
    const StrandTrack old({.links = oldLinks}, walker());
    const auto actor = walker("adult", 1.3f);
    const ChainSettings edited = GENERATE(ChainSettings{}, ChainSettings{.links = 90, .ball = true},
                                          ChainSettings{.links = 12, .le = 0.03f, .r1 = 0.03f},
                                          ChainSettings{.links = 40, .pin = ChainPin::BothHands});
    for (int i = 0; i < 6; i++) {
        CAPTURE(oldLinks, edited.links, i);
        ActorState state;
        actor->stateAt(i / 6.0, state);
        old.sampleRefitted(i / 6.0, edited, actor->character(), state);
        const auto& links = state.field.links;
        REQUIRE(std::ssize(links) == edited.links);
        CHECK(links.back().le == edited.le);
        CHECK(gapToPart(state.field, links.front(), -1, kWristR) < 0);
        if (edited.pin == ChainPin::BothHands)
            CHECK(gapToPart(state.field, links.back(), 1, kWristL) < edited.r2);
        ChainFaults faults;
        measureChain(state.field, faults);
        CHECK(faults.inFloor < 1);
        CHECK(faults.unthreaded == 0);
    }
}

TEST_CASE("a stopped simulation returns without a chain") {
    static const std::stop_source source;  // GCC 12 takes a local one for uninitialised
    source.request_stop();
    const auto actor = walker();
    CHECK(stateWithChain(*actor, StrandTrack({}, actor, source.get_token()), 0).field.links.empty());
}

}  // namespace fieldwalk::test
