#include "fieldwalk/field/solid.hpp"

#include "fieldwalk/field/sdf.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"

using namespace fieldwalk;

namespace {

float distanceOf(ShapeKind kind, vec3 size, vec3 p, float round = 0) {
    return Solid({{.kind = kind, .size = size, .round = round}}).distance(p);
}

Solid randomSolid(test::Dice& dice, std::size_t mostShapes) {
    PartDesign part{.name = "a", .on = "head"};
    for (std::size_t i = 0, count = 1 + dice.below(mostShapes); i < count; i++)
        part.shapes.push_back(test::randomShape(dice, i == 0));
    return *makeCharacter(makeBody({}), {}, {&part, 1}).parts.at(0).placed.solid;
}

}  // namespace

TEST_CASE("each kind of shape has the distance that the manual gives") {
    using enum ShapeKind;
    CHECK(distanceOf(Ellipsoid, {1, 2, 4}, {0, 0, 8}) == Approx(1));
    CHECK(distanceOf(Ellipsoid, {1, 2, 4}, vec3(0)) == Approx(-1));
    CHECK(distanceOf(Box, {1, 2, 3}, {4, 6, 0}) == Approx(5));
    CHECK(distanceOf(Box, {1, 2, 3}, {0.5f, 0, 0}) == Approx(-0.5));
    CHECK(distanceOf(Box, {1, 2, 3}, {3.5f, 5.5f, 0}, 0.5f) == Approx(4.5));
    CHECK(distanceOf(Cone, {2, 3, 1}, {0, -7, 0}) == Approx(2));
    CHECK(distanceOf(Cone, {2, 3, 1}, {0, 7, 0}) == Approx(3));
    CHECK(distanceOf(Cone, {1, 0.5f, 4}, {0, -5.5f, 0}) == Approx(2));
    CHECK(distanceOf(Cylinder, {2, 1, 1}, {5, -5, 0}) == Approx(5));
    CHECK(distanceOf(Cylinder, {2, 1, 1}, {0, 3, 0.5f}) == Approx(2));
    CHECK(distanceOf(Cylinder, {2, 1, 1}, {0, 0.75f, 0}) == Approx(-0.25));
    CHECK(distanceOf(Cylinder, {4, 2, 1}, {6.5f, 3, 0}) == Approx(5));
    CHECK(distanceOf(Cylinder, {1, 1, 1}, {0, 3, 0}, 1) == Approx(2));
    CHECK(distanceOf(Link, {2, 1, 0.5f}, {0, 3, 2}) == Approx(1.5));
}

TEST_CASE("ops fold in order, and colour the surface that they make") {
    const auto ball = [](ShapeOp op, float x, float radius, Swatch swatch) {
        return Shape{.op = op, .center = {x, 0, 0}, .size = vec3(radius), .coat = {{swatch}}};
    };
    const Solid solid({ball(ShapeOp::Add, 0, 2, Swatch::Head), ball(ShapeOp::Paint, 0, 9, Swatch::Hair),
                       ball(ShapeOp::Carve, 2, 1, Swatch::Legs), ball(ShapeOp::Clip, 9, 10, Swatch::Feet)});
    CHECK(solid.distance({1.5f, 0, 0}) == Approx(0.5));
    CHECK(solid.distance({-2, 0, 0}) == Approx(1));
    CHECK(solid.shapeAt({0, 2, 0}).coat.tint.swatch == Swatch::Hair);
    CHECK(solid.shapeAt({1, 0, 0}).coat.tint.swatch == Swatch::Legs);
    CHECK(solid.shapeAt({-1, 0, 0}).coat.tint.swatch == Swatch::Feet);
}

TEST_CASE("a solid's gradient is its distance's, and never longer than 1") {
    test::Dice dice(5);
    int tried = 0, off = 0;
    for (int trial = 0; trial < 200; trial++) {
        const Solid solid = randomSolid(dice, 4);
        for (int i = 0; i < 20; i++, tried++) {
            const vec3 p = dice.point(2), step = 1e-3f * dice.direction();
            const float change = (solid.distance(p + step) - solid.distance(p - step)) / 2;
            off += std::abs(change - glm::dot(solid.gradient(p), step)) > 2e-5f;
            REQUIRE(glm::length(solid.gradient(p)) < 1.001f);
        }
    }
    CHECK(off < tried / 200);  // where the two taps lie across a crease
}

TEST_CASE("no point of a solid lies past its reach") {
    test::Dice dice(6);
    int inside = 0;
    for (int trial = 0; trial < 200; trial++) {
        const Solid solid = randomSolid(dice, 6);
        const float level = dice.flip() ? 0 : 0.2f;
        for (int i = 0; i < 300; i++) {
            const vec3 p = dice.point(2.5f), direction = directionOr(p + dice.point(1), kUp);
            if (solid.distance(p) > level) continue;
            inside++;
            REQUIRE(glm::dot(p, direction) <= solid.reach(direction, level) + 1e-4f);
        }
    }
    CHECK(inside > 1000);
}
