#include "fieldwalk/motion/keyed_move.hpp"

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/motion/key_pose.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/scene/random_character.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "fieldwalk/scene/wardrobe.hpp"
#include "move_measures.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

const std::vector<std::string> kGestures{"idle", "jump", "punch", "slash", "thrust", "hit", "wave", "dance"};

/// A rod in one hand, from `butt` to `tip` hand radii ahead of the fist.
Scene holding(Scene scene, const std::string& hand, float butt, float tip) {
    const std::string part = fmt::format(
        "format = 2\n[[part]]\nname = 'rod'\non = '{}'\nalong = 1\n"
        "shape = [{{ kind = 'cone', at = [0, 0, {}], turn = [90, 0, 0], size = [0.3, {}, 0.3] }}]",
        hand, (butt + tip) / 2, (tip - butt) / 2);
    scene.parts = sceneFromToml(part, "rod.toml").parts;
    return scene;
}

/// How deep the fists, and the tips of what they hold, get into the skull or the belly, in heights.
float deepestInBody(const Actor& actor) {
    const Body& body = actor.body();
    const Physique physique(actor.character());
    float deepest = 0;
    for (int i = 0; i < 120; i++) {
        const Joints joints = jointsOf(actor, i / 120.0);
        for (const Ball& bulk :
             {Ball{joints.carry(kHead, body.skull), body.skullRadius},
              Ball{joints.carry(kPelvis, body.shape.hips.b.center), body.shape.hips.b.radius}})
            for (const Limb& arm : kArms)
                for (const float along : {0.0f, 0.3f, 0.6f, 1.0f}) {
                    const vec3 point = joints.carry(arm.end, body.grip + along * physique.heldTip(arm));
                    deepest = std::max(deepest, bulk.radius - glm::distance(point, bulk.center));
                }
    }
    return deepest / body.height;
}

float poseGap(const Body& body, const Pose& a, const Pose& b) {
    const Joints first = forwardKinematics(body.skeleton, a), second = forwardKinematics(body.skeleton, b);
    float gap = 0;
    for (int joint = 0; joint < kJointCount; joint++)
        gap = std::max(gap, glm::distance(first.position[joint], second.position[joint]));
    return gap / body.height;
}

KeyedMoveSettings bowAndStep() {
    KeyedMoveSettings move{.name = "bow", .seconds = 2, .keys = {{.time = 0}, {.time = 0.8f}, {.time = 2}}};
    move.keys[1].pose.chest.x = 40;
    move.keys[1].pose.hips = {0, -0.1f, 0.1f};
    move.keys[1].pose.legs[0].foot.z = 0.3f;
    return move;
}

}  // namespace

TEST_CASE("every gesture keeps its feet planted and its joints smooth, on every body") {
    for (const std::string& body : kBodies)
        for (const std::string& name : kGestures) {
            const MoveFaults faults = faultsOf(Actor(actorSettings(scenePlaying(name, body))));
            INFO(body << ' ' << name << ": " << faults.text());
            CHECK(faults.holds());
            CHECK(faults.downShare > 0.35f);
        }
}

TEST_CASE("a jump's flight is a free fall, whatever the size") {
    for (const std::string& body : kBodies) {
        const Actor actor(actorSettings(scenePlaying("jump", body)));
        double top = 0;
        for (int i = 0; i < 200; i++)
            if (actor.pose(i / 200.0).root.y > actor.pose(top).root.y) top = i / 200.0;
        const double apart = 0.08 / actor.seconds();
        const float bend =
            actor.pose(top - apart).root.y + actor.pose(top + apart).root.y - 2 * actor.pose(top).root.y;
        CHECK(-bend / (0.08 * 0.08) == Approx(kGravity).epsilon(0.02));
        CHECK_FALSE(actor.move().isPlanted(kLegL, top));
    }
}

TEST_CASE("a fall ends lying on the floor, where getting up begins") {
    for (const std::string& name : kBodies) {
        const Actor fall(actorSettings(scenePlaying("fall", name))),
            rise(actorSettings(scenePlaying("get_up", name)));
        const Body& body = fall.body();
        const float skull = jointsOf(fall, 1).carry(kHead, body.skull).y - body.skullRadius;
        INFO(name);
        CHECK(skull > -0.005f * body.height);
        CHECK(skull < 0.08f * body.height);
        CHECK(poseGap(body, fall.move().poseInPlace(1), rise.move().poseInPlace(0)) < 0.02f);
    }
}

TEST_CASE("no knee flips in a fall, whatever is worn on the back") {
    for (std::uint32_t seed = 100; seed < 180; seed++) {
        Scene scene = randomCharacter(seed);
        scene.moves.playing = "fall";
        const MoveFaults faults = faultsOf(Actor(actorSettings(scene)));
        INFO(seed << ": " << faults.text());
        CHECK(faults.holds());
    }
}

TEST_CASE("wings give way under one who has fallen, and a pack props the trunk up") {
    const auto lyingIn = [](const std::string& item) {
        Scene scene = scenePlaying("fall", "adult");
        if (!item.empty()) Wardrobe::builtIn().wear(scene, Wardrobe::builtIn().at(item));
        return jointsOf(Actor(actorSettings(scene)), 1).position;
    };
    const auto bare = lyingIn(""), packed = lyingIn("backpack");
    CHECK(lyingIn("angel-wings")[kNeck].y == Approx(bare[kNeck].y));
    CHECK(packed[kNeck].y > bare[kNeck].y + 0.15f);
    CHECK(packed[kPelvis].y < bare[kPelvis].y + 0.05f);
}

TEST_CASE("a heavy body takes longer over a gesture") {
    const auto seconds = [](const std::string& body) {
        return Actor(actorSettings(scenePlaying("attack", body))).seconds();
    };
    CHECK(seconds("brute") > 1.05 * seconds("adult"));
    CHECK(seconds("adult") > 1.05 * seconds("chibi"));
}

TEST_CASE("the attack suits what the hand holds") {
    constexpr std::size_t kBlow = 4;
    const auto blowOf = [](const Scene& scene) {
        const Actor actor(actorSettings(scene));
        return keysOf("attack", actor.settings(), Physique(actor.character()))
            .value_or(KeyedMoveSettings())
            .keys.at(kBlow)
            .pose;
    };
    const auto blowIn = [](const char* name) {
        return actorSettings({}).builtInKeys(name)->keys.at(kBlow).pose;
    };
    CHECK(blowOf({}) == blowIn("punch"));
    CHECK(blowOf(holding({}, "hand_r", -1, 8)) == blowIn("slash"));
    CHECK(blowOf(holding({}, "hand_r", -8, 12)) == blowIn("thrust"));
    CHECK(blowOf(holding({}, "hand_l", -1, 8)) == mirrored(blowIn("slash")));
}

TEST_CASE("a pole is carried upright, standing or walking") {
    const bool isWide = GENERATE(false, true);
    for (const char* name : {"idle", "walk", "wave"}) {
        const Actor actor(actorSettings(isWide ? scenePlaying(name, "wizard")
                                               : holding(scenePlaying(name, "adult"), "hand_r", -8, 12)));
        INFO(name);
        for (int i = 0; i < 10; i++) CHECK((jointsOf(actor, i / 10.0).axes[kWristR] * kForward).y > 0.8f);
    }
}

TEST_CASE("hands and what they hold clear a big head and a belly") {
    for (const char* body : {"four-head", "chibi", "portly"})
        for (const char* name : {"run", "idle", "jump", "attack", "hit", "wave", "dance"}) {
            INFO(body << ' ' << name);
            CHECK(deepestInBody(Actor(actorSettings(scenePlaying(name, body)))) == 0);
            CHECK(deepestInBody(Actor(actorSettings(holding(scenePlaying(name, body), "hand_r", -1, 8)))) <
                  0.005f);
        }
}

TEST_CASE("a keyed move passes through its keys, and steps rather than slides, on any body") {
    for (const std::string& name : kBodies)
        for (const Ease ease : {Ease::Smooth, Ease::Stop, Ease::Snap, Ease::Strike, Ease::Overshoot}) {
            Scene scene = scenePlaying("Bow", name);
            scene.moves.keyed = {bowAndStep()};
            scene.moves.keyed[0].keys[1].ease = ease;
            const Actor actor(actorSettings(scene));
            const Joints posed =
                forwardKinematics(actor.body().skeleton, poseOf(actor.body(), bowAndStep().keys[1].pose));
            const MoveFaults faults = faultsOf(actor);
            INFO(name << ": " << faults.text());
            for (const Joint joint : {kHead, kAnkleL, kAnkleR})
                CHECK(glm::distance(jointsOf(actor, 0.4).position[joint], posed.position[joint]) < 0.002f);
            CHECK(faults.holds());
            CHECK_FALSE(actor.move().isPlanted(kLegL, 0.2));
            CHECK(actor.move().isPlanted(kLegR, 0.2));
        }
}

TEST_CASE("a loop runs on from its last key to its first, wherever they are") {
    KeyedMoveSettings settings = bowAndStep();
    settings.loop = true;
    settings.keys[0].time = 0.3f;
    settings.keys[2].time = 1.4f;
    settings.keys[2].pose.head.y = 50;
    settings.keys[2].pose.arms[0].shoulder.x = 80;
    const Body body = makeBody({});
    const KeyedMove move(settings, body);
    CHECK(poseGap(body, move.pose(0.9999), move.pose(0.0001)) < 0.001f);
    CHECK(poseGap(body, move.pose(0.75), move.pose(0.1)) > 0.05f);
}

TEST_CASE("a dragged handle goes where it is dragged, and pinned feet stay") {
    Dice dice(3);
    for (const std::string& name : kBodies) {
        const Body body = makeBody(presetScene(name).figure);
        const auto at = [&body](const KeyPose& key, PoseHandle handle) {
            return handlePosition(body, forwardKinematics(body.skeleton, poseOf(body, key)), handle);
        };
        KeyPose key;
        key.hips.y = -0.2f;
        key.arms[0].elbow = key.arms[1].elbow = 80;
        key.legs[0].foot.y = 0.1f;
        for (const PoseHandle handle :
             {PoseHandle::Hips, PoseHandle::HandL, PoseHandle::HandR, PoseHandle::FootL}) {
            const vec3 shift = dice.direction() * 0.02f * body.height;
            const KeyPose after = dragged(body, key, handle, shift, {true, true});
            INFO(name << ' ' << int(handle));
            CHECK(glm::distance(at(after, handle), at(key, handle) + shift) < 0.003f * body.height);
            CHECK(glm::distance(at(after, PoseHandle::FootR), at(key, PoseHandle::FootR)) < 1e-5f);
        }
        const KeyPose carried = dragged(body, key, PoseHandle::Hips, kForward * 0.1f, {true, false});
        CHECK(at(carried, PoseHandle::FootR).z == Approx(at(key, PoseHandle::FootR).z + 0.1f).margin(1e-4));

        const KeyPose left = dragged(body, key, PoseHandle::HandL, kUp * 0.1f, {true, true});
        CHECK(glm::distance(at(mirrored(left), PoseHandle::HandR),
                            at(left, PoseHandle::HandL) * vec3(-1, 1, 1)) < 1e-5f);
        CHECK(turned(body, {}, PoseHandle::Chest, kUp, glm::radians(30.0f)).chest.y ==
              Approx(30).margin(0.5));
    }
}

TEST_CASE("keyed moves are saved whole, and bad ones are refused by name") {
    Scene scene;
    scene.moves.keyed = {bowAndStep(), *actorSettings({}).builtInKeys("dance")};
    CHECK(sceneFromToml(sceneToToml(scene), "saved.toml") == scene);

    const auto refusal = [&scene](const std::string& key, const std::string& value) -> std::string {
        try {
            Scene changed = scene;
            setFromText(changed, key, value);
            validate(changed);
            const Actor actor(actorSettings(changed));
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    };
    CHECK_THAT(refusal("motion.move", "moonwalk"),
               containsText("motion.move") && containsText("moonwalk") && containsText("bow"));
    CHECK_THAT(refusal("move.bow.key.2.time", "-1"), containsText("move.bow.key.2.time"));
    CHECK_THAT(refusal("move.bow.key.2.time", "3"), containsText("move.bow.key.2.time"));
    CHECK_THAT(refusal("move.bow.key.2.time", "0"), containsText("already the time of key 1"));
    CHECK_THAT(refusal("move.bow.name", "Dance"), containsText("already"));
    CHECK_THAT(refusal("move.bow.name", "run"), containsText("cannot be"));
}
