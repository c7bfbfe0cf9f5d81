// Facts about the figure, measured on its field.
#include <algorithm>

#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/scene/cone_settings.hpp"
#include "support/catch.hpp"
#include "support/random_settings.hpp"

using namespace fieldwalk;

namespace {

/// The figure with straight limbs, and its arms held out to the sides where they hide nothing.
struct Statue {
    Body body;
    Joints joints;
    Field field;

    explicit Statue(const ActorSettings& settings) : body(makeBody(settings.figure)) {
        Pose pose = restPose(body.skeleton);
        for (const Limb& arm : kArms) pose.rotation[arm.root] = glm::angleAxis(arm.side * kPi / 2, kForward);
        joints = forwardKinematics(body.skeleton, pose);
        hangFigure(body, settings.blend, joints, field.cones, settings.faults);
    }

    int indexOf(std::string_view name) const {
        return int(std::ranges::find(field.cones, name, &Cone::name) - field.cones.begin());
    }

    /// How far the surface is from a point inside, along a direction.
    float depth(vec3 from, vec3 direction) const {
        float along = 0;
        while (distanceTo(field, from + direction * along) < 0) along += 1e-4f * body.height;
        return along;
    }

    /// The height at which a ray up or down the Y axis, moved to `x` and `z`, first meets the field.
    template <typename Distance>
    float surfaceLevel(vec3 from, float upward, Distance distance) const {
        for (int i = 0; i < 200; i++) from.y += upward * distance(from);
        return from.y;
    }

    float level(vec3 from, float upward) const {
        return surfaceLevel(from, upward, [&](vec3 p) { return distanceTo(field, p); });
    }
    float crown() const { return level(kUp * 2.0f * body.height, -1); }
    float chin() const {
        const Cone& head = field.cones[indexOf("head")];
        return surfaceLevel({0, 0, head.b.z}, 1, [&](vec3 p) { return distanceTo(head, p); });
    }
    float halfWidthAt(float y) const { return depth(kUp * y, kLeft); }
    float radiusAt(Joint joint) const { return depth(joints.position[joint], kForward); }
    float radiusBelow(Joint joint) const {
        return depth((joints.position[joint] + joints.position[joint + 1]) / 2.0f, kForward);
    }
    float hipsHalfWidth() const { return joints.position[kHipL].x + depth(joints.position[kHipL], kLeft); }
    float waistHalfWidth() const { return halfWidthAt(joints.position[kChest].y); }
    /// Just under the armpit.
    float chestHalfWidth() const {
        return halfWidthAt(joints.position[kShoulderL].y - 2 * body.shape.shoulderRadius);
    }
};

ActorSettings preset(std::string_view name) { return actorSettings(presetScene(name)); }

/// The least distance from the far part of a cone's surface, starting at a share of its length, to another
/// cone. Cones that share a parent are measured bare, and others with their blend.
float gapBetween(const Field& field, int cone, float from, int other) {
    const Cone& own = field.cones[cone];
    float least = 1e9f;
    for (int i = 0; i <= 8; i++) {
        const float t = glm::mix(from, 1.0f, float(i) / 8);
        const vec3 p = glm::mix(own.a, own.b, t);
        const bool siblings = own.parent == field.cones[other].parent;
        least = std::min(least,
                         (siblings ? distanceTo(field.cones[other], p) : distanceToBlend(field, other, p)) -
                             glm::mix(own.ra, own.rb, t));
    }
    return least;
}

}  // namespace

TEST_CASE("the four-head figure") {
    const Statue toy(preset("four-head"));
    const float height = toy.crown(), head = height - toy.chin();
    CHECK(head / height == Approx(0.25).margin(0.002));
    CHECK(toy.field.cones[toy.indexOf("thigh_l")].a.y / height == Approx(0.45).margin(0.02));
    CHECK(2 * toy.radiusBelow(kHipL) / head == Approx(0.5).margin(0.07));
    CHECK(2 * toy.radiusBelow(kShoulderL) / head == Approx(0.5).margin(0.1));
    CHECK(toy.waistHalfWidth() > 0.9 * toy.chestHalfWidth());
    CHECK(toy.waistHalfWidth() > 0.8 * toy.hipsHalfWidth());
}

TEST_CASE("the adult") {
    const Statue adult(preset("adult"));
    const float height = adult.crown();
    CHECK(height / (height - adult.chin()) == Approx(7.5).margin(0.03));
    CHECK(adult.field.cones[adult.indexOf("thigh_l")].a.y / height == Approx(0.5).margin(0.01));
    CHECK(adult.waistHalfWidth() < 0.8 * adult.chestHalfWidth());
    CHECK(adult.waistHalfWidth() < 0.8 * adult.hipsHalfWidth());
    const float calf =
        adult.depth(adult.joints.carry(kKneeL, kUp * adult.body.shape.calf.center.y), -kForward);
    CHECK(calf > 1.2 * adult.radiusAt(kKneeL));
}

TEST_CASE("there are at least five presets, and no two have the same build") {
    std::vector<vec4> builds;
    for (const std::string& name : presetNames()) {
        const Statue statue(preset(name));
        const vec4 build = glm::log(vec4(statue.crown() - statue.chin(), statue.waistHalfWidth(),
                                         statue.radiusAt(kElbowL), statue.joints.position[kHipL].y) /
                                    statue.crown());
        for (const vec4& other : builds) CHECK(glm::distance(build, other) > 0.25f);
        builds.push_back(build);
    }
    CHECK(builds.size() >= 5);
}

TEST_CASE("height, heads and the sole are true of the field whatever the other settings") {
    test::Dice dice(9);
    for (int trial = 0; trial < 150; trial++) {
        const test::RandomActor random = test::randomActor(dice);
        INFO(random.description);
        const Statue statue(random.settings);
        const Proportions& given = random.settings.figure;
        REQUIRE(statue.crown() == Approx(given.height).epsilon(1e-3));
        REQUIRE(given.height - statue.chin() == Approx(given.height / given.heads).epsilon(1e-3));
        for (const vec3 under : {statue.body.foot.heel, vec3(0), statue.body.foot.toe})
            REQUIRE(statue.level(statue.joints.carry(kAnkleL, under) - kUp, 1) == Approx(0).margin(1e-5));
    }
}

TEST_CASE("a straight limb shows no bead at knee or elbow") {
    for (const std::string& name : presetNames())
        for (const float ratio : {0.0f, 0.25f, 0.55f, 1.0f, 1.5f}) {
            ActorSettings settings = preset(name);
            settings.blend.ratio = ratio;
            const Statue statue(settings);
            INFO(name << " at " << ratio);
            for (const Limb& limb : {kArmL, kLegL}) {
                const float radius =
                    limb.hinge == kKneeL ? statue.body.shape.kneeRadius : statue.body.shape.elbowRadius;
                for (const vec3 way : {kForward, -kForward, kLeft})
                    CHECK(statue.depth(statue.joints.position[limb.hinge],
                                       statue.joints.axes[limb.hinge] * way) == Approx(radius).epsilon(0.03));
            }
        }
}

TEST_CASE("a bent knee or elbow stays inside its limb") {
    for (const std::string& name : presetNames()) {
        ActorSettings settings = preset(name);
        settings.blend.ratio = GENERATE(0.0f, 0.55f, 1.5f);
        const Body body = makeBody(settings.figure);
        for (const float flexion : {0.8f, 1.6f, 2.6f}) {
            Pose pose = restPose(body.skeleton);
            pose.flexion.fill(flexion);
            const Joints joints = forwardKinematics(body.skeleton, pose);
            Field field;
            hangFigure(body, settings.blend, joints, field.cones);
            CHECK(distanceTo(field, joints.position[kKneeL]) < -0.4f * body.shape.kneeRadius);
            CHECK(distanceTo(field, joints.position[kElbowL]) < -0.4f * body.shape.elbowRadius);
        }
    }
}

TEST_CASE("blend radii follow the ratio, the limb and each joint's multiplier") {
    ActorSettings settings = preset("adult");
    const Statue plain(settings);
    for (const auto& [cone, radius] : {std::pair{"calf_l", plain.body.shape.kneeRadius},
                                       {"forearm_r", plain.body.shape.elbowRadius},
                                       {"hand_l", plain.body.shape.wristRadius},
                                       {"foot_r", plain.body.shape.ankleRadius}})
        CHECK(plain.field.cones[plain.indexOf(cone)].k == Approx(0.55 * radius));

    settings.figure.height *= 1.25f;
    settings.blend.ratio /= 2;
    settings.blend.knee = 2;
    const Statue changed(settings);
    for (std::size_t i = 0; i < plain.field.cones.size(); i++) {
        const Cone& cone = plain.field.cones[i];
        INFO(cone.name);
        CHECK(changed.field.cones[i].k ==
              Approx(cone.k * 1.25 / 2 * (cone.name.starts_with("calf") ? 2 : 1)));
    }
}

TEST_CASE("arms clear the body and legs clear each other all through the walk") {
    std::vector<ActorSettings> figures;
    for (const std::string& name : presetNames()) figures.push_back(preset(name));
    for (const float heads : {3.0f, 5.0f, 9.0f})
        for (const float legs : {0.38f, 0.52f})
            figures.push_back({.figure = {.heads = heads, .legRatio = legs}});
    for (const ActorSettings& settings : figures) {
        const Actor actor(settings);
        const Statue names(actor.settings());
        ActorState state;
        const auto check = [&](std::string_view cone, float from,
                               std::initializer_list<std::string_view> others) {
            for (const std::string_view other : others) {
                INFO(settings.figure.heads << " heads, legs " << settings.figure.legRatio << ": " << cone
                                           << " and " << other);
                REQUIRE(gapBetween(state.field, names.indexOf(cone), from, names.indexOf(other)) > 0);
            }
        };
        for (int frame = 0; frame < 48; frame++) {
            actor.stateAt(frame / 48.0, state);
            check("upper_arm_l", 1, {"hips", "ribs", "chest"});
            for (const auto* cone : {"forearm_l", "hand_l", "thumb_l"})
                check(cone, 0, {"hips", "ribs", "chest", "thigh_l"});
            check("thigh_l", 0, {"thigh_r", "calf_r"});
            for (const auto* cone : {"calf_l", "shin_l", "foot_l"})
                check(cone, 0, {"calf_r", "shin_r", "foot_r"});
        }
    }
}

TEST_CASE("every cone is rigid on its joint, and blends with an earlier one") {
    test::Dice dice(10);
    for (int trial = 0; trial < 50; trial++) {
        const ActorSettings settings = test::randomActor(dice).settings;
        const Statue rest(settings);
        const Joints joints = forwardKinematics(rest.body.skeleton, dice.pose());
        std::vector<Cone> cones;
        hangFigure(rest.body, settings.blend, joints, cones);
        REQUIRE(cones.size() == rest.field.cones.size());
        for (int i = 0; i < std::ssize(cones); i++) {
            const Cone &before = rest.field.cones[i], &cone = cones[i];
            const auto moved = [&](vec3 p) {
                return joints.carry(cone.joint.value_or(kPelvis),
                                    (p - rest.joints.position[cone.joint.value_or(kPelvis)]) *
                                        rest.joints.axes[cone.joint.value_or(kPelvis)]);
            };
            REQUIRE(cone.parent < i);
            REQUIRE(glm::distance(moved(before.a), cone.a) + glm::distance(moved(before.b), cone.b) < 1e-4f);
            REQUIRE(cone.k == Approx(before.k).margin(1e-5));
        }
    }
}

TEST_CASE("every cone names settings that shape it") {
    const Statue plain(preset("adult"));
    for (std::size_t i = 0; i < plain.field.cones.size(); i++) {
        const Cone& cone = plain.field.cones[i];
        const ConeSettings part = coneSettings(cone.name).value_or(ConeSettings{});
        REQUIRE(part.keys.size() >= 2);
        for (const std::string_view key : part.keys) CHECK_NOTHROW(findSetting(key));
        Scene scene = presetScene("adult");
        setFromText(scene, part.keys.front(), "1.2");
        const Cone grown = Statue(actorSettings(scene)).field.cones[i];
        CHECK(grown.ra + grown.rb > 1.05f * (cone.ra + cone.rb));
    }
    CHECK(coneSettings("upper_arm_r").value_or(ConeSettings{}).label == "Right upper arm");
    CHECK_FALSE(coneSettings("ball"));
}

TEST_CASE("the lessons' faults show") {
    ActorSettings settings = preset(GENERATE("four-head", "adult"));
    const Statue sound(settings);
    CHECK(sound.radiusBelow(kElbowL) < 0.9 * sound.radiusBelow(kShoulderL));

    settings.faults = {.pipes = true};
    const Statue pipes(settings);
    CHECK(pipes.radiusBelow(kElbowL) == Approx(pipes.radiusBelow(kShoulderL)).epsilon(0.02));
    CHECK(pipes.radiusBelow(kKneeL) == Approx(pipes.radiusBelow(kHipL)).epsilon(0.02));

    settings.faults = {.globalBlend = true};
    const Statue drowned(settings);
    CHECK(drowned.radiusAt(kWristL) > 1.4 * sound.radiusAt(kWristL));
    for (const Cone& cone : drowned.field.cones)
        if (cone.parent >= 0) CHECK(cone.k == drowned.field.cones.back().k);
}
