#include "fieldwalk/field/sdf.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "support/dice.hpp"

using namespace fieldwalk;

namespace {

/// The least distance to the spheres that fill the hull, by ternary search: it is convex along the bone.
double distanceBySearch(const Cone& cone, vec3 p) {
    const auto toSphere = [&](double t) {
        return glm::distance(glm::dvec3(p), glm::mix(glm::dvec3(cone.a), glm::dvec3(cone.b), t)) -
               glm::mix(double(cone.ra), double(cone.rb), t);
    };
    double low = 0, high = 1;
    for (int i = 0; i < 60; i++) {
        const double third = (high - low) / 3;
        if (toSphere(low + third) < toSphere(high - third))
            high -= third;
        else
            low += third;
    }
    return toSphere(low);
}

/// The least distance to many points along the middle of the wire, less its radius.
float distanceAlongWire(const Link& link, vec3 p) {
    constexpr int kSteps = 600;
    float nearest = 1e9f;
    for (int i = 0; i <= kSteps; i++) {
        const float t = float(i) / kSteps;
        const vec3 side = link.x * link.r1 + link.y * link.le * (2 * t - 1);
        const vec3 end =
            link.x * link.r1 * std::cos(kPi * t) + link.y * (link.le + link.r1 * std::sin(kPi * t));
        for (const vec3 point : {side, -side, end, -end})
            nearest = std::min(nearest, glm::distance(p, link.center + point));
    }
    return nearest - link.r2;
}

}  // namespace

TEST_CASE("the round cone at points worked out on paper") {
    // The flank leans at sin = 3 / 5, so its normal is (0.8, 0.6).
    const Cone cone{.a = {0, 0, 0}, .b = {0, 5, 0}, .ra = 4, .rb = 1};
    CHECK(distanceTo(cone, {0, -6, 0}) == Approx(2));
    CHECK(distanceTo(cone, {0, 9, 0}) == Approx(3));
    CHECK(distanceTo(cone, {0, 0, 0}) == Approx(-4));
    CHECK(distanceTo(cone, {0, 5, 5}) == Approx(0.8 * 5 + 0.6 * 5 - 4));
    CHECK(distanceTo(cone, {1, 3, 0}) == Approx(0.8 * 1 + 0.6 * 3 - 4));
}

TEST_CASE("the round cone agrees with a search over its spheres") {
    test::Dice dice(5);
    for (int trial = 0; trial < 3000; trial++) {
        const Cone cone{.a = dice.point(1), .b = dice.point(1), .ra = dice.real(0, 1), .rb = dice.real(0, 1)};
        const vec3 p = dice.point(2);
        REQUIRE(distanceTo(cone, p) == Approx(distanceBySearch(cone, p)).margin(1e-5));
    }
}

TEST_CASE("a bone of no length, or one swallowed by its own end, is the larger sphere") {
    test::Dice dice(6);
    const vec3 center{0.3f, 1, -2};
    for (const float length : {0.0f, 1e-20f, 1e-7f, 0.1f, 0.25f}) {
        const vec3 other = center + length * dice.direction(), p = center + dice.point(1);
        for (const Cone& cone : {Cone{.a = center, .b = other, .ra = 0.5f, .rb = 0.25f},
                                 Cone{.a = other, .b = center, .ra = 0.25f, .rb = 0.5f}}) {
            CHECK(distanceTo(cone, p) == Approx(glm::distance(p, center) - 0.5).margin(1e-5));
            CHECK(distanceTo(cone, center) == Approx(-0.5));
        }
    }
    CHECK(distanceTo(Cone{.ra = 1, .rb = 1}, {0, 3, 4}) == Approx(4));
    CHECK(distanceTo(Cone{}, vec3(0)) == 0);
}

TEST_CASE("the link at points worked out on paper") {
    const auto at = [](vec3 p) { return sdf::linkSDF(p, 0.8f, 0.6f, 0.2f); };
    CHECK(at({0, 0, 0}) == Approx(0.4));
    CHECK(at({-0.6f, 0.5f, 0}) == Approx(-0.2));
    CHECK(at({0, -2, 0}) == Approx(0.4));
    CHECK(at({0, 0, 0.8f}) == Approx(0.8));
}

TEST_CASE("a placed link agrees with the distance to its wire, also as a plain ring") {
    test::Dice dice(7);
    for (int trial = 0; trial < 200; trial++) {
        const quat turn = dice.rotation();
        const Link link{
            dice.point(1),         turn * kLeft,          turn * kUp, trial % 5 == 0 ? 0 : dice.real(0, 1),
            dice.real(0.2f, 0.8f), dice.real(0.02f, 0.1f)};
        const vec3 p = link.center + dice.point(2);
        REQUIRE(distanceTo(link, p) == Approx(distanceAlongWire(link, p)).margin(1e-4));
    }
}

TEST_CASE("the smooth minimum is the least of every penalised mix, and its weight is that mix") {
    test::Dice dice(8);
    for (int trial = 0; trial < 300; trial++) {
        const float a = dice.real(-1, 1), b = dice.real(-1, 1), k = dice.real(0.05f, 2);
        const auto mixed = [&](double share) { return a + share * (b - a) - k * share * (1 - share); };
        double best = 0;
        for (int i = 1; i <= 1000; i++)
            if (mixed(i / 1000.0) < mixed(best)) best = i / 1000.0;
        REQUIRE(sdf::smin(a, b, k) == Approx(mixed(best)).margin(1e-5));
        REQUIRE(sdf::sminWeight(a, b, k) == Approx(best).margin(1e-3));
    }
    CHECK(sdf::smin(1, 1, 0.4f) == Approx(0.9));
    CHECK(sdf::smin(1, 1, 0) == 1);
    CHECK(sdf::smin(2, -1, 0) == -1);
}

TEST_CASE("only a cone and its parent blend") {
    const auto ball = [](float x, int parent) {
        return Cone{.a = {x, 0, 0}, .b = {x, 0, 0}, .ra = 0.75f, .rb = 0.75f, .parent = parent, .k = 0.4f};
    };
    const Field field{.cones = {ball(0, -1), ball(2, 0), ball(4, 0)}};
    CHECK(distanceTo(field, {1, 0, 0}) == Approx(0.25 - 0.1));
    CHECK(distanceTo(field, {3, 0, 0}) == Approx(0.25));
}
