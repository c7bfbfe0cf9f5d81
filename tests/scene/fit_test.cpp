// Whether items sit on bodies, and whether the cast keeps its hands out of itself.
#include <algorithm>

#include "fieldwalk/scene/random_character.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/wardrobe.hpp"
#include "support/catch.hpp"
#include "surface_points.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

/// Between the surfaces, found by stepping from one to the other; below zero where they overlap.
float gapBetween(const PlacedSolid& one, const PlacedSolid& other, vec3 start) {
    for (int step = 0; step < 4 && other.distance(start) > 0; step++)
        start = nearestOn(one, nearestOn(other, start));
    return other.distance(start) + std::abs(one.distance(start));
}

Field standing(const Item& item, float heads, const Item* another = nullptr) {
    Scene scene;
    scene.figure = {.height = 1, .heads = heads, .legRatio = std::min(0.29f + 0.03f * heads, 0.52f)};
    Wardrobe::builtIn().wear(scene, item);
    if (another) Wardrobe::builtIn().wear(scene, *another);
    const Character character = makeCharacter(makeBody(scene.figure), scene.blend, scene.parts);
    Field field;
    const Skeleton& skeleton = character.body.skeleton;
    poseCharacter(character, forwardKinematics(skeleton, restPose(skeleton)), field);
    return field;
}

struct Press {
    float depth = 0;
    std::string where;
};

/// The deepest that a hand, or what it holds, goes into the trunk or the head or what they wear, in heights.
Press deepestHand(const Scene& scene) {
    const Actor actor(actorSettings(scene));
    ActorState state;
    actor.stateAt(0, state);
    const Field& field = state.field;
    std::vector<std::pair<int, std::vector<vec3>>> hands;
    std::vector<int> trunk;
    for (int solid = 0; solid < field.solidCount(); solid++) {
        const Joint joint = field.coneOf(solid).joint.value_or(kPelvis);
        if (joint == kWristL || joint == kWristR)
            hands.emplace_back(solid, pointsOn(*field.placed(solid).solid, 80));
        else if (!limbOf(joint) && !(field.partOf(solid) && actor.character().isLoose(*field.partOf(solid))))
            trunk.push_back(solid);
    }
    const auto nameOf = [&field](int solid) {
        return field.partOf(solid) ? field.partOf(solid)->name : std::string(field.cones[solid].name);
    };
    Press deepest;
    for (int frame = 0; frame < 12; frame++) {
        actor.stateAt(frame / 12.0, state);
        for (const auto& [hand, points] : hands)
            for (const vec3 point : points)
                for (const int solid : trunk)
                    if (const float depth = -distanceToSolid(field, solid, field.placed(hand).place(point)) /
                                            scene.figure.height;
                        depth > deepest.depth)
                        deepest = {depth, nameOf(hand) + " in " + nameOf(solid)};
    }
    return deepest;
}

}  // namespace

TEST_CASE("the wardrobe has fifty items, with some of each kind") {
    CHECK(Wardrobe::builtIn().items().size() >= 50);
    for (int kind = 0; kind < int(ItemKind::Other); kind++)
        CHECK(Wardrobe::builtIn().itemsOf(ItemKind(kind)).size() >= 3);
}

TEST_CASE("each part of an item touches the figure, shows, and clears the floor, from 3 to 9 heads") {
    const float heads = GENERATE(3.0f, 4.0f, 6.0f, 9.0f);
    for (const Item& item : Wardrobe::builtIn().items()) {
        const Field field = standing(item, heads);
        for (int solid = int(field.cones.size()); solid < field.solidCount(); solid++) {
            const Part& part = *field.partOf(solid);
            float nearest = 1, furthest = -1, lowest = 1;
            for (const vec3 local : pointsOn(*part.placed.solid, 60)) {
                const vec3 point = part.placed.place(local);
                float toBody = 1;
                for (int other = 0; other < solid; other++) {
                    if (!field.partOf(other)) toBody = std::min(toBody, distanceToBlend(field, other, point));
                    if (nearest > 0 && distanceToSolid(field, other, point) < 0.05f)
                        nearest = std::min(nearest, gapBetween(part.placed, field.placed(other), point));
                }
                furthest = std::max(furthest, toBody);
                lowest = std::min(lowest, point.y);
            }
            CAPTURE(part.name, heads);
            CHECK(nearest < 0.002f);
            CHECK(furthest > 0.001f);
            CHECK(lowest > -0.002f);
        }
    }
}

TEST_CASE("a helmet that hides the hair holds the whole back and top of the skull") {
    const float heads = GENERATE(2.5f, 3.0f, 4.0f, 5.0f, 6.0f, 7.5f, 9.0f);
    for (const Item& item : Wardrobe::builtIn().itemsOf(ItemKind::Hat)) {
        if (std::ranges::count(item.covers, "hair") == 0) continue;
        const Field field = standing(item, heads);
        const Cone& head = field.cones[field.parts.front().cone];
        CAPTURE(item.name, heads);
        for (const vec3 way : {kUp, kLeft, -kForward, vec3(0, 0.7f, -0.7f), vec3(0.7f, 0.7f, 0)})
            CHECK(field.parts.front().placed.distance(head.a + way * head.ra) < 0);
    }
}

TEST_CASE("the head does not show in the hollow of an ear on top of it") {
    for (const Item& item : Wardrobe::builtIn().itemsOf(ItemKind::Ears)) {
        const Field field = standing(item, 3);
        for (const Part& ear : field.parts) {
            const Cone& head = field.cones[ear.cone];
            for (Shape hollow : ear.placed.solid->shapes()) {
                if (std::exchange(hollow.op, ShapeOp::Add) != ShapeOp::Carve ||
                    !ear.name.starts_with(item.name + "/top"))
                    continue;
                float gap = 1;
                for (const vec3 point : pointsOn(Solid({hollow}), 200))
                    if (ear.placed.solid->distance(point) < hollow.k)
                        gap = std::min(gap, distanceTo(head, ear.placed.place(point)) / head.ra);
                // An ear that swings needs room to tip forward.
                CAPTURE(ear.name);
                CHECK(gap > (ear.swinger < 0 ? 0 : 0.05f));
            }
        }
    }
}

TEST_CASE("no tail goes through a cape") {
    const Wardrobe& wardrobe = Wardrobe::builtIn();
    const float heads = GENERATE(3.0f, 5.0f, 9.0f);
    for (const Item& tail : wardrobe.itemsOf(ItemKind::Tail)) {
        for (const char* cape : {"cape", "short-cape"}) {
            const Field field = standing(tail, heads, &wardrobe.at(cape));
            float gap = 1;
            for (const Part& link : field.parts)
                for (const Part& cloth : field.parts)
                    if (link.name.starts_with(tail.name) && cloth.name.starts_with(cape))
                        for (const vec3 point : pointsOn(*link.placed.solid, 200))
                            gap = std::min(gap, cloth.placed.distance(link.placed.place(point)));
            CAPTURE(tail.name, cape, heads);
            CHECK(gap > 0);
        }
    }
}

TEST_CASE("a part that stretches keeps its reach to the floor, and the factors undo") {
    const auto hemAt = [](float heads) {
        const Field field = standing(Wardrobe::builtIn().at("robe"), heads);
        float hem = 1e30f;
        for (const Part& cloth : field.parts) hem = std::min(hem, -cloth.placed.reach(-kUp));
        return hem / field.cones.front().a.y;
    };
    CHECK(hemAt(9) == Approx(hemAt(3)).margin(0.03));

    const ShapeDesign shape{
        .kind = ShapeKind::Cone, .at = {1, 2, 3}, .turn = {20, 30, 40}, .size = {1, 2, 0.5f}};
    const vec3 factors{1, 2, 0.7f};
    const ShapeDesign back = stretched(stretched(shape, factors), 1.0f / factors);
    CHECK(glm::distance(back.size, shape.size) + glm::distance(back.at, shape.at) < 1e-5f);
}

TEST_CASE("the cast differ in build, colours, walk and outfit") {
    std::vector<Scene> cast;
    for (const std::string& name : castNames()) cast.push_back(presetScene(name));
    CHECK(cast.size() >= 10);
    for (const Scene& one : cast) {
        CHECK_NOTHROW(validate(one));
        CHECK(std::ranges::count(cast, one.figure, &Scene::figure) == 1);
        CHECK(std::ranges::count(cast, one.color, &Scene::color) == 1);
        CHECK(std::ranges::count(cast, one.gait, &Scene::gait) == 1);
        CHECK(std::ranges::count(cast, one.parts, &Scene::parts) == 1);
    }
}

TEST_CASE("hands and what they hold stay out of the trunk and head through the stride") {
    constexpr float kMostPress = 0.012f;
    for (const std::string& name : castNames()) {
        const Press press = deepestHand(presetScene(name));
        CAPTURE(name, press.where);
        CHECK(press.depth < kMostPress);
    }
    for (std::uint32_t seed = 1; seed <= 48; seed++) {
        const Press press = deepestHand(randomCharacter(seed));
        CAPTURE(seed, press.where);
        CHECK(press.depth < kMostPress);
    }
}
