// Which way is up, where the floor is, and what touches it.
#include "clip_measures.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/rig/two_bone_ik.hpp"
#include "fieldwalk/scene/animation.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

void lieOnBack(Pose& pose, float seconds) {
    pose.root = {0, 0.12f, 0};
    pose.rotation[kPelvis] = glm::angleAxis(-kPi / 2, kLeft);
    pose.rotation[kHead] = glm::angleAxis(0.2f * seconds, kUp);
}

void sitUp(Pose& pose, float seconds) {
    lieOnBack(pose, seconds);
    pose.rotation[kChest] = glm::angleAxis(0.4f * (1 - std::cos(4 * seconds)), kLeft);
    for (const Limb& leg : kLegs) {
        pose.rotation[leg.root] = glm::angleAxis(-0.9f, kLeft);
        pose.flexion[leg.index] = 1.8f;
    }
}

void crawl(Pose& pose, float seconds) {
    pose.root = {0, 0.48f, 0.2f * seconds};
    pose.rotation[kPelvis] = glm::angleAxis(1.3f, kLeft);
    for (const Limb& limb : kLimbs)
        pose.rotation[limb.root] =
            glm::angleAxis(-1.3f + 0.15f * limb.side * limb.hingeSign * std::sin(4 * seconds), kLeft);
    for (const Limb& arm : kArms) pose.rotation[arm.end] = glm::angleAxis(-1.2f, kLeft);
    for (const Limb& leg : kLegs) {
        pose.flexion[leg.index] = kPi / 2;
        pose.rotation[leg.end] = glm::angleAxis(1.2f, kLeft);
    }
}

void sitOnChair(Pose& pose, float) {
    pose.root.y = 0.55f;
    for (const Limb& leg : kLegs) {
        pose.rotation[leg.root] = glm::angleAxis(-kPi / 2, kLeft);
        pose.flexion[leg.index] = kPi / 2;
    }
}

/// Puts the middle of a straight hand at a place.
void reachTo(const Body& body, const Limb& arm, vec3 place, vec3 hingeAxis, Pose& pose) {
    Skeleton withHand = body.skeleton;
    withHand.offset[arm.end].y -= 0.075f;
    solveLimb(withHand, forwardKinematics(body.skeleton, pose), arm, {place, hingeAxis}, pose);
}

vec3 fistAt(const Actor& actor, const Limb& arm, double phase) {
    return jointsAt(actor, phase).carry(arm.end, actor.body().grip);
}

constexpr std::array kBodyKinds{"adult", "four-head", "brute", "lanky"};

}  // namespace

TEST_CASE("lying, exercising, crawling and sitting keep their posture wherever the floor is") {
    const int kind = GENERATE(0, 1, 2, 3);
    Performer performer = standing();
    changeMotion(performer, std::array{lieOnBack, sitUp, crawl, sitOnChair}[kind]);
    performer.origin = vec3(0.4f, GENERATE(0.0f, 0.6f, -0.95f), 2.5f);
    const bool isZUp = GENERATE(false, true);
    const float facing = GENERATE(0.0f, kPi / 2, kPi);
    CAPTURE(kind, performer.origin.y, isZUp, facing);
    changeMotion(performer, [facing](Pose& pose, float) { pose = Placement{{}, facing} * pose; });
    if (isZUp) performer.world = glm::angleAxis(kPi / 2, kLeft);
    if (isZUp)
        for (RigJoint& joint : performer.rig) joint.axes = glm::conjugate(performer.world);
    const Actor actor = actorPlaying(performer.clip());
    CHECK(actor.clipMotion()->layout().up == (isZUp ? UpAxis::PlusZ : UpAxis::PlusY));
    CHECK(lowestPoint(actor, 0.5) == Approx(0).margin(0.003));
}

TEST_CASE("a file that could be either way up says so, and a plain one says nothing") {
    Performer performer = standing();
    // Standing in a Z-up world with its floor off zero, or lying in a Y-up one.
    performer.world = glm::angleAxis(kPi / 2, kLeft);
    performer.origin = {0, -1, -2};
    const ClipLayout layout = layoutOf(*performer.clip(), {});
    REQUIRE(layout.notes.size() == 1);
    CHECK_THAT(layout.notes[0], containsText("test.bvh: it is unclear which way is up: +y is taken"));
    CHECK_THAT(layout.notes[0], containsText("motion.up=+z"));
    CHECK(layoutOf(*performer.clip(), {.up = UpAxis::PlusZ}).notes.empty());
    CHECK(layoutOf(*Performer().clip(), {}).notes.empty());
    CHECK(layoutOf(*standing().clip(), {}).notes.empty());
}

TEST_CASE("a Z-up world with no floor at zero never lays its performer down unannounced") {
    const int kind = GENERATE(0, 1, 2);
    const float facing = GENERATE(0.0f, 0.7f, kPi / 2, -kPi / 2);
    CAPTURE(kind, facing);
    Performer performer = standing();
    if (kind == 2) changeMotion(performer, crawl);
    changeMotion(performer, [=](Pose& pose, float) {
        if (kind == 1) pose.rotation[kChest] = glm::angleAxis(0.6f, kLeft);
        pose = Placement{{}, facing} * pose;
    });
    performer.world = glm::angleAxis(kPi / 2, kLeft);
    performer.origin = {3, -2, 4};
    const ClipLayout layout = layoutOf(*performer.clip(), {});
    if (layout.up == UpAxis::PlusZ) return;
    REQUIRE(layout.notes.size() == 1);
    CHECK_THAT(layout.notes[0], containsText("motion.up=+z"));
}

TEST_CASE("a floor tilted by up to 15 degrees is levelled, along the walk or across it") {
    const float degrees = GENERATE(6.0f, -10.0f, 15.0f), around = GENERATE(0.0f, 0.8f, kPi / 2);
    const bool walks = GENERATE(true, false);
    CAPTURE(degrees, around, walks);
    Performer performer = walks ? Performer() : standing();
    performer.frames = 121;
    const Actor level = actorPlaying(performer.clip());
    CHECK(level.clipMotion()->layout().tilt == 0);
    performer.world = glm::angleAxis(glm::radians(degrees), glm::angleAxis(around, kUp) * kLeft);
    const Actor tilted = actorPlaying(performer.clip());
    CHECK(glm::degrees(tilted.clipMotion()->layout().tilt) == Approx(std::abs(degrees)).margin(1));
    CHECK(tilted.pose(1).root.y == Approx(level.pose(1).root.y).margin(0.01));
    checkPlantedAndSmooth(tilted);
}

TEST_CASE("a bow on the spot is no tilted floor, and does not hide one") {
    Performer performer = standing();
    changeMotion(performer, [](Pose& pose, float seconds) {
        pose.rotation[kChest] = glm::angleAxis(0.6f + 0.1f * seconds, kLeft);
    });
    CHECK(layoutOf(*performer.clip(), {}).tilt == 0);
    performer.world = glm::angleAxis(glm::radians(-12.0f), kLeft);
    CHECK(glm::degrees(layoutOf(*performer.clip(), {}).tilt) == Approx(12).margin(3));
}

TEST_CASE("steps show which way is up, against the zero pose and with no floor at zero") {
    Performer performer;
    performer.world = glm::angleAxis(kPi / 2, kLeft) * glm::angleAxis(kPi / 2, kUp);
    performer.origin = {2, -3, 1};
    changeMotion(performer, [](Pose& pose, float) { pose.rotation[kChest] = glm::angleAxis(1.1f, kLeft); });
    CHECK(layoutOf(*performer.clip(), {}).up == UpAxis::PlusZ);
}

TEST_CASE("a foot stays over the floor in a squat deeper than the figure's knee can fold") {
    const std::string preset = GENERATE("adult", "chibi");
    Performer performer = standing();
    changeMotion(performer, [skeleton = performer.body.skeleton](Pose& pose, float seconds) {
        const float ankle = forwardKinematics(skeleton, pose).position[kAnkleL].y;
        const float fold = 2.9f * glm::smoothstep(0.2f, 1.5f, seconds);
        for (const Limb& leg : kLegs) {
            pose.flexion[leg.index] = fold;
            pose.rotation[leg.root] = pose.rotation[leg.end] = glm::angleAxis(-fold / 2, kLeft);
        }
        const vec3 reached = forwardKinematics(skeleton, pose).position[kAnkleL];
        pose.root += vec3(0, ankle - reached.y, -reached.z);
    });
    const Actor actor = actorPlaying(performer.clip(), preset);
    for (int step = 0; step <= 40; step++) CHECK(lowestPoint(actor, step / 40.0) > -2e-3f);
}

TEST_CASE("a step onto a box is no tilted floor") {
    Performer performer;
    changeMotion(performer, [](Pose& pose, float seconds) {
        pose.root.y += 0.3f * glm::smoothstep(0.9f, 1.1f, seconds);
    });
    CHECK(layoutOf(*performer.clip(), {}).tilt == 0);
}

TEST_CASE("nothing sinks into the floor in a fall, and the camera keeps the fallen figure whole") {
    const std::string preset = GENERATE(from_range(kBodyKinds));
    const float way = GENERATE(1.0f, -1.0f);
    CAPTURE(preset, way);
    Performer performer = standing();
    changeMotion(performer, [way](Pose& pose, float seconds) {
        const float fallen = std::min(std::pow(std::max(seconds - 0.6f, 0.0f), 2.0f), 1.0f);
        pose.rotation[kPelvis] = glm::angleAxis(way * fallen * kPi / 2, kLeft);
        pose.root = pose.rotation[kPelvis] * pose.root + kUp * 0.09f * fallen;
        pose.rotation[kHipL] = glm::angleAxis(-0.25f * fallen, kLeft);
        pose.flexion[kLegL.index] = 0.7f * fallen;
        for (const Limb& arm : kArms)
            pose.rotation[arm.root] = glm::angleAxis(2.7f * arm.side * fallen, kForward);
    });
    Scene scene = presetScene(preset);
    scene.chain.links = 0;
    scene.camera.yaw = GENERATE(35.0f, 90.0f, 180.0f);
    const Animation animation(scene, performer.clip());
    for (int step = 0; step <= 200; step++) REQUIRE(lowestPoint(animation.actor(), step / 200.0) > -3e-3f);
    CHECK(lowestPoint(animation.actor(), 1) < 3e-3f);
    const Frame frame = animation.frameAt(1);
    for (const float aspect : {4.0f / 3, 1.0f, 9.0f / 16})
        for (const Cone& cone : frame.field.cones)
            for (const vec3 out : {kUp, -kUp, frame.camera.axes()[0], -frame.camera.axes()[0]}) {
                CAPTURE(aspect);
                const vec2 seen = glm::abs(
                    frame.cameraFor(aspect).project(cone.b + out * cone.rb, aspect).value_or(vec2(9)));
                CHECK(std::max(seen.x, seen.y) < 1);
            }
}

TEST_CASE("a crawl is on hands and knees") {
    const std::string preset = GENERATE(from_range(kBodyKinds));
    CAPTURE(preset);
    Performer performer = standing();
    changeMotion(performer, crawl);
    const Actor actor = actorPlaying(performer.clip(), preset);
    const Body& body = actor.body();
    const Joints joints = jointsAt(actor, 0.4);
    CHECK(joints.position[kKneeL].y - body.shape.calf.radius < 0.015f * body.height);
    for (const Limb& arm : kArms)
        CHECK(fistAt(actor, arm, 0.4).y == Approx(body.shape.hand.b.radius).margin(0.01 * body.height));
}

TEST_CASE("hands that meet in the capture meet on the figure") {
    const std::string preset = GENERATE(from_range(kBodyKinds));
    CAPTURE(preset);
    Performer performer = standing();
    SECTION("a clap") {
        changeMotion(performer, [body = performer.body](Pose& pose, float seconds) {
            const float apart = 0.025f + 0.2f * std::abs(std::sin(2 * kPi * seconds));
            for (const Limb& arm : kArms) reachTo(body, arm, {arm.side * apart, 1.25f, 0.35f}, kLeft, pose);
        });
        const Actor actor = actorPlaying(performer.clip(), preset);
        const float touching = 2 * actor.body().shape.hand.b.radius;
        const auto gapAt = [&](double phase) {
            return glm::distance(fistAt(actor, kArmL, phase), fistAt(actor, kArmR, phase));
        };
        CHECK(gapAt(0.5) < 1.05f * touching);
        CHECK(gapAt(0.5) > 0.6f * touching);
        CHECK(gapAt(0.375) > 1.5f * touching);
        checkPlantedAndSmooth(actor);
    }
    SECTION("folded arms") {
        changeMotion(performer, [body = performer.body](Pose& pose, float) {
            for (const Limb& arm : kArms)
                reachTo(body, arm, {-0.14f * arm.side, 1.22f + 0.03f * arm.side, 0.2f},
                        vec3(0.2f, 0.5f * arm.side, arm.side), pose);
        });
        const Actor actor = actorPlaying(performer.clip(), preset);
        const Joints joints = jointsAt(actor, 0.5);
        const vec3 left = fistAt(actor, kArmL, 0.5), right = fistAt(actor, kArmR, 0.5);
        float gap = std::numeric_limits<float>::max();
        for (int i = 0; i <= 20; i++)
            for (int j = 0; j <= 20; j++)
                gap = std::min(gap, glm::distance(glm::mix(joints.position[kElbowL], left, float(j) / 20),
                                                  glm::mix(joints.position[kElbowR], right, float(i) / 20)));
        CHECK(gap < 1.1f * (actor.body().shape.hand.b.radius +
                            std::max(actor.body().shape.elbowRadius, actor.body().shape.hand.b.radius)));
        CHECK(left.x < right.x + actor.body().shape.hand.b.radius);
    }
}

TEST_CASE("an upper body plays on standing legs, and a lower body with hanging arms") {
    const bool hasArms = GENERATE(true, false), isNamed = GENERATE(true, false);
    CAPTURE(hasArms, isNamed);
    Performer performer;
    const Actor whole = actorPlaying(performer.clip());
    // A joint that is its own parent is reached by no root.
    for (const Limb& limb : hasArms ? kLegs : kArms) performer.rig[limb.root].parent = limb.root;
    if (!hasArms && GENERATE(false, true)) performer.rig[kChest].parent = kChest;
    if (!isNamed) performer.forgetNames();
    const auto clip = performer.clip();
    const Actor half = actorPlaying(clip);
    for (const Limb& limb : kLimbs) {
        const int found = half.clipMotion()->layout().mapping[limb.hinge];
        const bool isKept = (limb.index < 2) == hasArms;
        CHECK((found < 0 ? "" : clip->joints[found].name) == (isKept ? performer.rig[limb.hinge].name : ""));
        if (isKept)
            CHECK(half.pose(0.3).flexion[limb.index] ==
                  Approx(whole.pose(0.3).flexion[limb.index]).margin(0.05));
    }
    const Joints joints = jointsAt(half, 0.3);
    CHECK(joints.position[kHead].y > 0.8f * half.body().height);
    CHECK(joints.position[kWristL].y < joints.position[kElbowL].y);
    CHECK((std::abs(half.pose(1).root.z) < 0.1f) == hasArms);
    checkPlantedAndSmooth(half);
}
