#include "chain_measures.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "long_clip.hpp"
#include "move_measures.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"

namespace fieldwalk::test {
namespace {

constexpr ChainSettings kNoChain{.links = 0};

/// Three links that stand out behind the hips.
std::vector<PartDesign> tailParts(float swing) {
    std::vector<PartDesign> parts;
    parts.reserve(3);
    for (int i = 0; i < 3; i++)
        parts.push_back({.name = "tail " + std::to_string(i),
                         .on = i == 0 ? "hips" : parts.back().name,
                         .swing = swing,
                         .shapes = {{.kind = ShapeKind::Cone,
                                     .at = {0, 0, -1.3f - float(i)},
                                     .turn = {90, 0, 0},
                                     .size = {0.2f, 0.5f, 0.2f}}}});
    return parts;
}

/// One panel from the hips to the heels, just behind the legs.
PartDesign flapPart() {
    return {.name = "flap",
            .on = "hips",
            .swing = 1,
            .pivot = {0, 0, -1.1f},
            .shapes = {{.kind = ShapeKind::Box, .at = {0, -1.7f, -1.1f}, .size = {1.2f, 1.7f, 0.05f}}}};
}

std::shared_ptr<const Actor> wearerOf(std::vector<PartDesign> parts, const std::string& move = "walk") {
    Scene scene;
    scene.parts = std::move(parts);
    scene.moves.playing = move;
    return std::make_shared<const Actor>(actorSettings(scene));
}

vec3 tipOf(const Field& field) {
    const PlacedSolid& last = field.parts.back().placed;
    return last.place(last.solid->shapes().front().center);
}

/// From where the last part would be if it were rigid.
vec3 swingAt(const Actor& actor, const StrandTrack& track, double phase) {
    ActorState rigid;
    actor.stateAt(phase, rigid);
    return tipOf(stateWithChain(actor, track, phase).field) - tipOf(rigid.field);
}

}  // namespace

TEST_CASE("a looser tail swings further, and its links stay joined at their pivots") {
    float last = 0;
    for (const float swing : {0.05f, 0.2f, 0.5f}) {
        const auto actor = wearerOf(tailParts(swing));
        const StrandTrack track(kNoChain, actor);
        const Character& character = actor->character();
        float furthest = 0;
        for (int i = 0; i < 20; i++) {
            furthest = std::max(furthest, glm::length(swingAt(*actor, track, i / 20.0)));
            const Field field = stateWithChain(*actor, track, i / 20.0).field;
            for (const Swinger& swinger : character.swingers) {
                const Part& part = character.parts[swinger.part];
                const auto seenBy = [&](int holder) {
                    return frameInWorld(character, {part.cone, {swinger.pivot}, holder}, field).origin;
                };
                CHECK(glm::distance(seenBy(swinger.part), seenBy(part.onPart)) < 1e-5f);
            }
        }
        CHECK(furthest > 1.5f * last);
        last = furthest;
    }
    CHECK(last > 0.02f);
}

TEST_CASE("a still figure's tail stays as it was drawn, lags a start, and overshoots a stop") {
    const Character character = makeCharacter(makeBody({}), {}, tailParts(0.6f));
    Pose pose = restPose(character.body.skeleton);
    Field drawn;
    poseCharacter(character, forwardKinematics(character.body.skeleton, pose), drawn);
    const double frameSeconds = GENERATE(1 / 30.0, 1 / 144.0);
    LiveStrands live(kNoChain, character, pose);
    const auto sideAfter = [&](double seconds, float speed) {
        for (int i = 0; i < std::lround(seconds / frameSeconds); i++) {
            pose.root.x += speed * float(frameSeconds);
            live.advance(pose, frameSeconds);
        }
        ActorState state;
        live.fill(state);
        return tipOf(state.field) - tipOf(drawn) - kLeft * pose.root.x;
    };
    CHECK(glm::length(sideAfter(0.5, 0)) < 0.001f);
    CHECK(sideAfter(0.1, 1).x < -0.03f);
    sideAfter(2, 1);
    CHECK(sideAfter(0.1, 0).x > 0.03f);
    CHECK(glm::length(sideAfter(4, 0)) < 0.001f);
}

TEST_CASE("swinging parts loop with no seam and scrub exactly, in every move") {
    constexpr int kFrames = 120;
    for (const std::string& move : moveNames(actorSettings(Scene()))) {
        CAPTURE(move);
        const auto actor = wearerOf(tailParts(0.8f), move);
        const StrandTrack played(kNoChain, actor), scrubbed(kNoChain, actor);
        const vec3 cold = swingAt(*actor, scrubbed, 0.75);
        std::vector<vec3> path;
        path.reserve(kFrames);
        for (int i = 0; i < kFrames; i++) path.push_back(swingAt(*actor, played, double(i) / kFrames));
        CHECK(cold == path[90]);
        if (!actor->loops()) continue;
        std::array<float, 2> jolt{};  // elsewhere, and at the seam
        for (int i = 0; i < kFrames; i++) {
            float& worst = jolt[i == 0 || i == kFrames - 1];
            worst = std::max(worst, glm::length(path[(i + 1) % kFrames] + path[(i + kFrames - 1) % kFrames] -
                                                2.0f * path[i]));
        }
        CHECK(jolt[1] < 1.5f * jolt[0]);
    }
}

TEST_CASE("a long loop's strands end where they began") {
    ActorSettings settings = longClipActor(12)->settings();
    settings.motion.loop = true;
    settings.parts = tailParts(0.8f);
    const auto actor = std::make_shared<const Actor>(settings);
    REQUIRE((actor->loops() && actor->seconds() > 9));
    const StrandTrack track({}, actor);
    const Field first = stateWithChain(*actor, track, 0).field,
                last = stateWithChain(*actor, track, 1 - 1e-7).field;
    CHECK(furthestMove(first.links, last.links) < 1e-4f);
    CHECK(glm::distance(tipOf(first), tipOf(last)) < 1e-4f);
}

TEST_CASE("the legs push a flap aside") {
    const auto actor = wearerOf({flapPart()}, GENERATE("walk", "run"));
    const StrandTrack track(kNoChain, actor);
    const auto depthIn = [](const Field& field) {
        const PlacedSolid& flap = field.parts[0].placed;
        float depth = 0;
        for (const Cone& cone : field.cones)
            if (cone.swatch == Swatch::Feet || cone.name.starts_with("shin"))
                depth = std::max({depth, cone.ra - flap.distance(cone.a), cone.rb - flap.distance(cone.b)});
        return depth;
    };
    float rigid = 0, swung = 0;
    ActorState state;
    for (int i = 0; i < 40; i++) {
        actor->stateAt(i / 40.0, state);
        rigid = std::max(rigid, depthIn(state.field));
        swung = std::max(swung, depthIn(stateWithChain(*actor, track, i / 40.0).field));
    }
    CHECK(rigid > 0.04f);
    CHECK(swung < 0.005f);
}

TEST_CASE("what a hand holds pushes a swinging part aside") {
    // A bar from the fist, across the way of a flap that hangs behind the hips.
    const PartDesign bar{.name = "bar",
                         .on = "hand_r",
                         .shapes = {{.kind = ShapeKind::Box, .at = {3, -1, -1.2f}, .size = {4, 0.2f, 0.2f}}}};
    const auto furthestSwing = [](const std::vector<PartDesign>& parts) {
        // In the bare figure's walk, whose arms make no room for the bar.
        const auto actor = std::make_shared<const Actor>(wearerOf({})->wearing(parts));
        const StrandTrack track(kNoChain, actor);
        float furthest = 0;
        for (int i = 0; i < 20; i++)
            furthest = std::max(furthest, glm::length(swingAt(*actor, track, i / 20.0)));
        return furthest;
    };
    PartDesign flap = flapPart();
    flap.pivot = {0, 0, -1.4f};
    flap.shapes[0].at = {0, -1, -1.4f};
    flap.shapes[0].size.y = 1;
    CHECK(furthestSwing({bar, flap}) > furthestSwing({flap}) + 0.02f);
}

TEST_CASE("what is squeezed under a fallen figure lies still") {
    const std::string name = GENERATE("knight", "fox", "viking", "fairy", "dragon");
    const auto actor = std::make_shared<const Actor>(actorSettings(scenePlaying("fall", name)));
    const StrandTrack track(kNoChain, actor);
    const double step = 1 / (120 * actor->seconds());
    float jolt = 0;
    for (int i = 1; i < 12; i++) {
        const auto partsAt = [&](int key) {
            return stateWithChain(*actor, track, 1 - key * step).field.parts;
        };
        const std::vector<Part> before = partsAt(i + 1), now = partsAt(i), after = partsAt(i - 1);
        for (std::size_t part = 0; part < now.size(); part++)
            for (int axis = 0; axis < 3; axis++)
                jolt = std::max(jolt, glm::length(before[part].placed.place.axes[axis] +
                                                  after[part].placed.place.axes[axis] -
                                                  2.0f * now[part].placed.place.axes[axis]));
    }
    CAPTURE(name);
    CHECK(jolt < glm::radians(0.5f));
}

TEST_CASE("a long tail lies beside one who has fallen, and not under the floor") {
    const std::string name = GENERATE("fox", "dragon");
    const auto actor = std::make_shared<const Actor>(actorSettings(scenePlaying("fall", name)));
    const Field field = stateWithChain(*actor, StrandTrack(kNoChain, actor), 1).field;
    float lowest = 0;
    for (const Part& part : field.parts) lowest = std::min(lowest, -part.placed.reach(-kUp));
    CAPTURE(name);
    CHECK(lowest > -0.03f * actor->body().height);

    const Actor riser(actorSettings(scenePlaying("get_up", name)));
    const quat lying = actor->pose(1).rotation[kPelvis], rising = riser.pose(0).rotation[kPelvis];
    CHECK(std::abs(glm::dot(lying, rising)) > 0.999f);
    for (const MoveFaults& faults : {faultsOf(*actor), faultsOf(riser)}) {
        INFO(faults.text());
        CHECK(faults.holds());
    }
}

TEST_CASE("random swinging parts stay rigid and on the figure, live and baked") {
    Dice dice(3);
    for (int i = 0; i < 6; i++) {
        std::vector<PartDesign> parts = randomParts(dice, 8);
        for (PartDesign& part : parts) part.swing = dice.flip() ? 1 : dice.real(0, 0.1f);
        const auto actor = wearerOf(parts, i % 2 == 0 ? "run" : "fall");
        ActorState state = stateWithChain(*actor, StrandTrack({}, actor), 0.9);
        if (i >= 3) {
            LiveStrands live({}, actor->character(), actor->pose(0));
            for (int frame = 0; frame < 20; frame++) live.advance(dice.pose(), dice.between(0, 0.05));
            live.fill(state);
        }
        CHECK(state.field.links.size() == 24);
        for (const Part& part : state.field.parts) {
            CHECK(std::abs(glm::determinant(part.placed.place.axes)) == Approx(1).margin(1e-3));
            CHECK(glm::distance(part.placed.place.origin, state.pose.root) < 2);
        }
    }
}

TEST_CASE("a live chain follows a figure that walks on") {
    const auto actor = wearerOf({});
    const auto poseAt = [&](double seconds) {
        const double phase = seconds / actor->seconds();
        return actor->move().rootMotion(phase) * actor->move().poseInPlace(phase);
    };
    LiveStrands live({}, actor->character(), poseAt(0));
    ChainFaults faults;
    ActorState state;
    for (int frame = 1; frame <= 180; frame++) {
        live.advance(poseAt(frame / 60.0), 1 / 60.0);
        live.fill(state);
        measureChain(state.field, faults);
    }
    CHECK(faults.unthreaded == 0);
    CHECK(std::max({faults.inLink, faults.inFloor, faults.inBody}) < 0.2f);
    CHECK(state.pose.root.z - state.field.links.back().center.z == Approx(0.7).margin(0.4));
}

TEST_CASE("no leg shows through a draped skirt above its hem, in any pose") {
    Dice dice(5);
    for (const float heads : {3.0f, 8.0f}) {
        for (const float length : {0.8f, 1.6f}) {
            CAPTURE(heads, length);
            const PartDesign skirt{
                .name = "skirt",
                .on = "hips",
                .drape = true,
                .shapes = {
                    {.kind = ShapeKind::Cylinder, .at = {0, -length, 0}, .size = {1.7f, length, 1.1f}}}};
            const Character character = makeCharacter(makeBody({.heads = heads}), {}, std::vector{skirt});
            const Skeleton& skeleton = character.body.skeleton;
            Field rest, posed;
            poseCharacter(character, forwardKinematics(skeleton, restPose(skeleton)), rest);
            poseCharacter(character, forwardKinematics(skeleton, dice.pose()), posed);
            const Shape& drawn = rest.parts[0].placed.solid->shapes().front();
            const float hem = -reachOf(transformed(drawn, rest.parts[0].placed.place), -kUp) +
                              0.4f * character.body.shape.thighRadius;
            int tried = 0;
            for (std::size_t i = 0; i < rest.cones.size(); i++) {
                const Cone& cone = rest.cones[i];
                for (int sample = 0; sample < 400 && cone.swatch == Swatch::Legs; sample++) {
                    const float along = dice.real(0, 1);
                    const vec3 skin = glm::mix(cone.a, cone.b, along) +
                                      dice.direction() * glm::mix(cone.ra, cone.rb, along);
                    if (skin.y < hem) continue;
                    const vec3 moved = posed.cones[i].placed.place(cone.placed.place.undo(skin));
                    tried++;
                    CHECK(std::ranges::any_of(
                        posed.parts, [&](const Part& part) { return part.placed.distance(moved) < 0; }));
                }
            }
            CHECK(tried > 40);
        }
    }
}

}  // namespace fieldwalk::test
