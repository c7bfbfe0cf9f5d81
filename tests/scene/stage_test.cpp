#include <algorithm>

#include "fieldwalk/scene/live_figure.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {
namespace {

Animation onStage(const std::string& name, const std::string& toml = "") {
    return Animation(sceneFromToml("chain.links = 0\nstage.name = '" + name + "'\n" + toml, "test"));
}

std::string eachStage() {
    return GENERATE(
        filter([](const std::string& name) { return name != kStudioName; }, from_range(stageNames())));
}

float distanceToProps(const Frame& frame, vec3 point) {
    float nearest = 1e30f;
    for (const PlacedProp& placed : frame.stage.props)
        for (const auto& solid : placed.prop->solids)
            nearest = std::min(nearest, PlacedSolid{solid, placed.place}.distance(point));
    return nearest;
}

/// No prop touches a joint, or the way to it from the eye.
void checkIsInTheClear(const Frame& frame) {
    for (const Joint joint : {kHead, kPelvis, kArms[0].end, kArms[1].end, kLegs[0].end, kLegs[1].end}) {
        const vec3 from = frame.joints.position[joint];
        const float length = glm::distance(from, frame.camera.eye);
        for (float gone = 0; gone < length;) {
            const float free = distanceToProps(frame, glm::mix(from, frame.camera.eye, gone / length));
            REQUIRE(free > 0.01f);
            gone += free;
        }
    }
}

/// How many of the props of `from`, within `reach` of the origin, are in `to` too, moved by `shift`.
std::pair<int, int> foundAndSought(const Frame& from, const Frame& to, vec3 shift, float reach) {
    int found = 0, sought = 0;
    for (const PlacedProp& placed : from.stage.props) {
        if (glm::length(placed.place.origin) > reach) continue;
        sought++;
        found += std::ranges::any_of(to.stage.props, [&](const PlacedProp& other) {
            return glm::distance(placed.place.origin + shift, other.place.origin) < 0.01f &&
                   std::abs(placed.place.scale / other.place.scale - 1) < 0.01f;
        });
    }
    return {found, sought};
}

}  // namespace

TEST_CASE("props pass at the stride's pace, and come round after whole strides") {
    const std::string name = eachStage();
    const Animation walk =
        onStage(name, GENERATE("", "motion.move = 'run'", "figure.heads = 7\ngait.speed = 0.6"));
    CAPTURE(name);
    const float height = walk.actor().body().height;
    const auto [kept, near] = foundAndSought(walk.frameAt(0.9), walk.frameAt(1.1),
                                             -0.2f * walk.actor().strideLength() * kForward, 3.2f * height);
    CHECK(near > 0);
    CHECK(kept == near);

    const int plays = walk.circuit().plays;
    CHECK(walk.circuit().stageUnit == Approx(height).epsilon(0.15));
    const auto [same, all] = foundAndSought(walk.frameAt(plays - 1e-6), walk.frameAt(0), vec3(0), 1e3f);
    CHECK(all > 15);
    CHECK(same == all);
}

TEST_CASE("a stage is fitted to a video that is long enough, and to no other") {
    const Animation walk = onStage("meadow");
    const int natural = walk.circuit().plays;
    const Circuit fitted = walk.closingAfter(natural + 1).circuit();
    CHECK(fitted.plays == natural + 1);
    CHECK(fitted.stageUnit * kStageLength == Approx(float(fitted.plays) * walk.actor().strideLength()));
    CHECK(walk.closingAfter(2).circuit().plays == natural);
    CHECK(onStage("meadow", "motion.move = 'idle'").circuit().plays == 1);
    CHECK(onStage("studio").closingAfter(5).circuit().plays == 1);
}

TEST_CASE("no prop hides the figure or stands in its way") {
    const std::string name = eachStage();
    const std::string scene = GENERATE(
        as<std::string>(), "camera = { move = 'turntable', zoom = 0.35, pitch = 3 }", "camera.yaw = 100",
        "step = [{ move = 'run', seconds = 3, turn = 100 }, { move = 'run', seconds = 9, turn = -40 }]");
    CAPTURE(name, scene);
    const Animation animation = onStage(name, scene);
    for (int i = 0; i < 60; i++) checkIsInTheClear(animation.frameAt(i * animation.circuit().plays / 60.0));
}

TEST_CASE("a lamp that makes way for the camera leaves its light") {
    const Frame beside = onStage("street", "camera.yaw = -90").frameAt(0),
                ahead = onStage("street", "camera.yaw = 0").frameAt(0);
    CHECK(beside.stage.props.size() < ahead.stage.props.size());
    CHECK(beside.stage.lamps.size() == ahead.stage.lamps.size());
    CHECK(std::ranges::min(beside.stage.lamps, {}, &Lamp::shown).shown == 0);
    CHECK(std::ranges::min(ahead.stage.lamps, {}, &Lamp::shown).shown == 1);
}

TEST_CASE("a stage goes on wherever the figure is driven, and makes way") {
    const Animation stage = onStage(eachStage());
    LiveFigure live(stage);
    live.drive().steer(glm::normalize(vec3(-1, 0, -0.3f)), true);
    for (int i = 0; i < 100; i++) {
        live.advance(0.2);
        const Frame frame = live.shownIn(stage).frameAt(0);
        CHECK(frame.stage.props.size() > 10);
        checkIsInTheClear(frame);
    }
    CHECK(live.drive().place().position.x < -kStageWidth * stage.actor().body().height);
}

TEST_CASE("camera keys cut from stage to stage") {
    const std::string keys = R"(
step = [{ move = "walk", seconds = 4 }]
camera_key = [{ time = 0 }, { time = 1, stage = "Street" }, { time = 2 }, { time = 3, stage = "studio" }]
)";
    const auto terrainAt = [](const Animation& animation, double seconds) {
        const auto scenery = animation.frameAt(seconds / animation.seconds()).stage.scenery;
        return scenery ? std::optional(scenery->terrain) : std::nullopt;
    };
    const Animation film = onStage("meadow", "camera.move = 'keys'" + keys);
    CHECK(terrainAt(film, 0.99) == Terrain::Grass);
    CHECK(terrainAt(film, 1.01) == Terrain::Street);
    CHECK(terrainAt(film, 2.99) == Terrain::Street);
    CHECK(!terrainAt(film, 3.01));
    CHECK(film.frameAt(1).stage.props.empty());
    CHECK(film.cutsBetween(1.01 / film.seconds(), 0.99 / film.seconds()));
    CHECK(!film.cutsBetween(1.99 / film.seconds(), 2.01 / film.seconds()));
    CHECK(terrainAt(onStage("studio", "camera.move = 'keys'" + keys), 2) == Terrain::Street);
    CHECK(terrainAt(onStage("meadow", keys), 2) == Terrain::Grass);
}

TEST_CASE("the reel is ten seconds long on any body, which stays in sight") {
    const std::string name = GENERATE("fox", "knight", "chibi", "runway");
    CAPTURE(name);
    const Animation reel(withReel(presetScene(name)));
    CHECK(reel.seconds() == Approx(10).margin(0.1));
    for (int i = 0; i < 100; i++) checkIsInTheClear(reel.frameAt(i / 100.0));
}

TEST_CASE("a scene's own scenery replaces the stage's, and its props join them") {
    const std::string own = R"(
[[scenery]]
terrain = "street"
[[prop]]
name = "post"
at = [2, 0, 0]
lamp_reach = 1
shape = [{ kind = "cone", size = [0.1, 1, 0.1], color = "#102030" },
         { kind = "box", op = "paint", size = [1, 0.1, 1], material = "metal" },
         { kind = "ellipsoid", at = [0, 1, 0], size = [0.2, 0.2, 0.2] }]
)";
    const Animation meadow = onStage("meadow", own);
    CHECK(meadow.frameAt(0).stage.scenery.value_or(SceneryDesign()).terrain == Terrain::Street);
    CHECK(sceneFromToml(sceneToToml(meadow.scene()), "saved") == meadow.scene());
    const Frame frame = meadow.frameAt(0), plain = onStage("meadow").frameAt(0);
    CHECK(plain.stage.lamps.empty());
    REQUIRE(!frame.stage.lamps.empty());
    const Prop& post = *frame.stage.props.back().prop;
    REQUIRE(post.solids.size() == 2);
    CHECK(post.solids[1]->shapes()[0].coat == post.solids[0]->shapes()[0].coat);
    CHECK(post.top == Approx(1.2));

    CHECK(onStage("studio").frameAt(0).stage.props.empty());
    CHECK_THROWS_WITH(onStage("medow"), containsText("meadow"));
    CHECK_THROWS_WITH(onStage("studio", "[[prop]]\nname = 'a'"), containsText("test:3: prop.a.shape"));
}

}  // namespace fieldwalk::test
