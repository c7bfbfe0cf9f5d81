#include "fieldwalk/scene/animation.hpp"

#include <algorithm>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/field/extra.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/setting_lists.hpp"
#include "fieldwalk/scene/wardrobe.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"
#include "support/random_settings.hpp"

namespace fieldwalk::test {
namespace {

bool isFinite(vec3 v) { return std::isfinite(v.x + v.y + v.z); }

bool isFinite(const Field& field) {
    const auto isFinitePart = [](const Part& part) {
        const Transform& place = part.placed.place;
        return isFinite(place(vec3(1)) + part.k) && std::isfinite(part.placed.distance(place.origin));
    };
    return std::ranges::all_of(
               field.cones,
               [](const Cone& cone) { return isFinite(cone.a + cone.b + cone.ra + cone.rb + cone.k); }) &&
           std::ranges::all_of(field.parts, isFinitePart) &&
           std::ranges::all_of(field.links,
                               [](const Link& link) { return isFinite(link.center + link.x + link.y); });
}

bool isFinite(const Frame& frame) {
    return std::ranges::all_of(frame.joints.position, [](vec3 position) { return isFinite(position); }) &&
           isFinite(frame.field) && isFinite(frame.camera.eye + frame.camera.axes()[0] + frame.travel);
}

/// Every setting at random, with sculpted parts that may swing, items, and a move or a sequence.
Scene randomScene(Dice& dice) {
    Scene scene = randomSettings(dice);
    scene.parts = randomParts(dice, dice.below(5));
    for (PartDesign& part : scene.parts)
        if (!part.merge && dice.below(3) == 0) part.swing = dice.real(0, 1);
    for (std::size_t count = dice.below(4); count > 0; count--)
        Wardrobe::builtIn().wear(scene, dice.oneOf(Wardrobe::builtIn().items()));

    const std::vector<std::string> moves = moveNames(actorSettings({}));
    if (dice.flip()) {
        scene.moves.playing = dice.oneOf(moves);
        return scene;
    }
    scene.moves.steps.resize(dice.below(4));
    for (Step& step : scene.moves.steps)
        step = {.move = dice.oneOf(moves),
                .seconds = dice.flip() ? 0 : dice.real(0.3f, 2),
                .turn = dice.flip() ? 0 : dice.real(-180, 180),
                .speed = dice.real(0.5f, 1.5f)};
    return scene;
}

bool namesAKey(std::string_view message, const Scene& scene) {
    const auto names = [message](const std::string& key) { return message.find(key) != message.npos; };
    return std::ranges::any_of(allSettings(), names, &Setting::key) ||
           std::ranges::any_of(itemsOf(scene), [&](const ListItem& item) { return names(item.key(scene)); });
}

void tryRandomScenes(int count) {
    Dice dice(10);
    int withParts = 0, withSequence = 0, withCrowd = 0;
    std::vector<Extra> extras;
    for (int i = 0; i < count; i++) {
        const Scene scene = randomScene(dice);
        const double phase = dice.between(0, 1);
        CAPTURE(i, phase, sceneToToml(scene));
        try {
            const Animation animation(scene);
            const Frame frame = animation.frameAt(phase);
            REQUIRE(isFinite(frame));
            animation.extrasOf(frame, extras);
            for (const Extra& extra : extras) REQUIRE(isFinite(extra.field));
            withParts += !frame.field.parts.empty();
            withSequence += !scene.moves.steps.empty();
            withCrowd += animation.crowd() != nullptr;
        } catch (const InputError& refusal) {
            CAPTURE(refusal.what());
            REQUIRE(namesAKey(refusal.what(), scene));
        }
    }
    CHECK(std::min({withParts, withSequence, withCrowd}) > count / 50);
}

}  // namespace

TEST_CASE("random scenes give a finite pose, or a refusal that names a key") { tryRandomScenes(60); }

TEST_CASE("ten thousand random scenes do the same", "[.soak]") { tryRandomScenes(10'000); }

TEST_CASE("a draft is posed, and gains its chain and crowd when it is completed") {
    Scene scene;
    scene.crowd.count = 3;
    const Animation draft = Animation::draftOf(scene), whole = draft.completed();
    CHECK(draft.isDraft());
    CHECK(draft.frameAt(0.3).joints.position == whole.frameAt(0.3).joints.position);
    CHECK(draft.frameAt(0.3).field.links.empty());
    CHECK(draft.crowd() == nullptr);
    CHECK(std::ssize(whole.frameAt(0.3).field.links) == scene.chain.links);
    CHECK(whole.crowd() != nullptr);
}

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
    CHECK_FALSE(first.edited(scene).isDraft());
    scene.gait.speed = 0.7f;
    const Animation edited = first.edited(scene);
    CHECK(edited.isDraft());
    CHECK(edited.completed().frameAt(0.4).field.links.back().center ==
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
    CHECK(wristOf(edited.completed()) == wristOf(Animation(scene)));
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
