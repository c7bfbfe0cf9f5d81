#include "fieldwalk/scene/animation.hpp"

#include <algorithm>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "support/catch.hpp"
#include "support/random_settings.hpp"

namespace fieldwalk::test {
namespace {

bool isFinite(vec3 v) { return std::isfinite(v.x + v.y + v.z); }

bool isFinite(const Frame& frame) {
    return std::ranges::all_of(frame.joints.position, [](vec3 position) { return isFinite(position); }) &&
           std::ranges::all_of(
               frame.field.cones,
               [](const Cone& cone) { return isFinite(cone.a + cone.b + cone.ra + cone.rb + cone.k); }) &&
           std::ranges::all_of(frame.field.links,
                               [](const Link& link) { return isFinite(link.center + link.x + link.y); }) &&
           isFinite(frame.camera.eye + frame.camera.axes()[0] + frame.travel);
}

void tryRandomScenes(int count) {
    Dice dice(10);
    int accepted = 0;
    for (int i = 0; i < count; i++) {
        CAPTURE(i);
        const Scene scene = randomSettings(dice);
        const double phase = dice.between(0, 1);
        try {
            const Frame frame = Animation(scene).frameAt(phase);
            REQUIRE(isFinite(frame));
            accepted++;
        } catch (const InputError& refusal) {
            const std::string_view message = refusal.what();
            REQUIRE(std::ranges::any_of(
                allSettings(), [&](const Setting& row) { return message.find(row.key) != message.npos; }));
        }
    }
    CHECK(accepted > count / 10);
}

}  // namespace

TEST_CASE("random scenes give a finite pose, or a refusal that names a key") { tryRandomScenes(60); }

TEST_CASE("ten thousand random scenes do the same", "[.soak]") { tryRandomScenes(10'000); }

TEST_CASE("every move of a scene can be asked for by name") {
    Scene scene;
    scene.chain.links = 0;
    const Animation animation(scene);
    CHECK(animation.actor().move().name() == "walk");
    for (const std::string& name : animation.moveNames())
        CHECK(animation.withMove(name).actor().move().name() == name);
    CHECK_THROWS_WITH(animation.withMove("moonwalk"), containsText("\"moonwalk\""));
}

TEST_CASE("an edit keeps the chain unless it moves it") {
    const Animation first{Scene()};
    Scene scene;
    scene.camera.yaw = 20;
    scene.lesson.pipes = true;
    CHECK_FALSE(first.edited(scene).chainIsStale());
    scene.gait.speed = 0.7f;
    const Animation edited = first.edited(scene);
    CHECK(edited.chainIsStale());
    CHECK(edited.withFreshChain().frameAt(0.4).field.links.back().center ==
          Animation(scene).frameAt(0.4).field.links.back().center);
}

TEST_CASE("an edit of parts keeps the move until the chain is fresh") {
    const Animation first{Scene()};
    Scene scene;
    scene.parts = presetScene("knight").parts;
    const Animation edited = first.edited(scene);
    CHECK(&edited.actor().move() == &first.actor().move());
    CHECK(edited.actor().character().parts.size() == Animation(scene).actor().character().parts.size());
    const auto wristOf = [](const Animation& animation) {
        return animation.frameAt(0.4).joints.position[kWristR];
    };
    CHECK(wristOf(edited) != wristOf(Animation(scene)));
    CHECK(wristOf(edited.withFreshChain()) == wristOf(Animation(scene)));
}

TEST_CASE("refilling a frame reuses its storage") {
    const Animation animation{Scene()};
    Frame frame = animation.frameAt(0);
    const auto* cones = frame.field.cones.data();
    const auto* links = frame.field.links.data();
    animation.frameAt(-2.25, frame);
    CHECK(frame.phase == 0.75);
    CHECK(frame.field.cones.data() == cones);
    CHECK(frame.field.links.data() == links);
}

TEST_CASE("zoom 2 halves the distance, and a ray goes through the point that it projects from") {
    const Camera near = orbitCamera({.zoom = 2}, 1.5f, vec3(0)), far = orbitCamera({}, 1.5f, vec3(0));
    CHECK(glm::distance(far.eye, far.target) == Approx(2 * glm::distance(near.eye, near.target)));
    const vec2 point(0.3f, -0.8f);
    CHECK(glm::distance(far.project(far.eye + 2.0f * far.ray(point, 1.7f), 1.7f).value(), point) < 1e-5f);
    CHECK(orbitCamera({.yaw = 90, .pitch = 0}, 1, vec3(0)).eye.x > 2);
}

}  // namespace fieldwalk::test
