#include "fieldwalk/field/character.hpp"

#include "support/catch.hpp"
#include "support/random_parts.hpp"

using namespace fieldwalk;

namespace {

struct Dressed {
    Character character;
    Joints joints;
    Field field;

    explicit Dressed(const std::vector<PartDesign>& parts, const Proportions& proportions = {},
                     const std::optional<Pose>& pose = {})
        : character(makeCharacter(makeBody(proportions), {}, parts)),
          joints(
              forwardKinematics(character.body.skeleton, pose.value_or(restPose(character.body.skeleton)))) {
        poseCharacter(character, joints, field);
    }

    const Cone& cone(std::string_view name) const {
        return *std::ranges::find(field.cones, name, &Cone::name);
    }
    Shape firstShapeOf(std::size_t part) const {
        return transformed(field.parts.at(part).placed.solid->shapes()[0], field.parts.at(part).placed.place);
    }
};

}  // namespace

TEST_CASE("a part sits on its host in the joint's axes and the host's radii, on any body") {
    test::Dice dice(1);
    for (const float heads : {3.0f, 8.0f}) {
        const Dressed figure(
            {{.name = "a", .on = "Forearm_L", .along = 0.25f, .shapes = {{.at = {0, 0, 2}}}}},
            {.heads = heads}, dice.pose());
        const Cone& host = figure.cone("forearm_l");
        const float unit = glm::mix(host.ra, host.rb, 0.25f);
        const vec3 wanted = glm::mix(host.a, host.b, 0.25f) + figure.joints.axes[kElbowL][2] * 2.0f * unit;
        CHECK(glm::distance(figure.firstShapeOf(0).center, wanted) < 1e-5f);
        CHECK(figure.firstShapeOf(0).size.x == Approx(0.5 * unit));
        CHECK(figure.firstShapeOf(0).coat == Coat{{Swatch::Arms}});
    }
}

TEST_CASE("a shape turns about X, then Y, then Z") {
    const mat3 axes = ShapeDesign{.turn = {90, 90, 0}}.axes();
    CHECK(glm::distance(axes * kUp, kLeft) < 1e-6f);
    CHECK(glm::distance(ShapeDesign{.turn = {0, 90, 90}}.axes() * kForward, kUp) < 1e-6f);
}

TEST_CASE("a figure whose parts are all mirrored is its own mirror image") {
    test::Dice dice(2);
    for (int trial = 0; trial < 10; trial++) {
        std::vector<PartDesign> parts = test::randomParts(dice, 8);
        for (PartDesign& part : parts) {
            part.mirror = true;
            // On the trunk, merged images fold one after the other, and so not symmetrically.
            part.merge = false;
        }
        const Dressed figure(parts);
        REQUIRE(figure.field.parts.size() == 16);
        for (int i = 0; i < 200; i++) {
            const vec3 p = dice.point(0.6f) + 0.6f * kUp;
            REQUIRE(distanceTo(figure.field, p) ==
                    Approx(distanceTo(figure.field, p * vec3(-1, 1, 1))).margin(1e-5));
        }
    }
}

TEST_CASE("merged shapes sculpt their host, which may be a part") {
    const ShapeDesign dent{.op = ShapeOp::Carve, .at = {0, 0, 1}};
    const Dressed figure(
        {{.name = "dent", .on = "head", .along = 0, .merge = true, .shapes = {dent}},
         {.name = "hat", .on = "head", .along = 0, .shapes = {{.at = {0, 3, 0}}}},
         {.name = "studs", .on = "hat", .merge = true, .mirror = true, .shapes = {{.at = {2, 3, 0}}}},
         {.name = "plume", .on = "studs", .blend = 0.5f, .shapes = {{.at = {0, 4, 0}}}}});
    const Cone& head = figure.cone("head");
    CHECK(distanceTo(head, head.a + kForward * head.ra) == Approx(0.5 * head.ra));
    REQUIRE(figure.field.parts.size() == 2);
    for (const float side : {-2.0f, 2.0f})
        CHECK(figure.field.parts[0].placed.distance(head.a + vec3(side, 3, 0) * head.ra) ==
              Approx(-0.5 * head.ra));
    CHECK(figure.field.parentOf(22) == 21);
    CHECK(figure.field.blendOf(22) == Approx(0.5 * head.ra));
}

TEST_CASE("a hidden part takes those on it along") {
    const Dressed figure(
        {{.name = "hat", .on = "head", .hidden = true, .shapes = {{}}},
         {.name = "plume", .on = "hat", .mirror = true, .shapes = {{}}},
         {.name = "belt", .on = "hips", .shapes = {{.hidden = true}, {.kind = ShapeKind::Box}}}});
    REQUIRE(figure.field.parts.size() == 1);
    CHECK(figure.firstShapeOf(0).kind == ShapeKind::Box);
}
