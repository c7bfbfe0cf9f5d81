// Whether legs leave skirts only at the hem.
#include <algorithm>

#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/wardrobe.hpp"
#include "support/catch.hpp"
#include "surface_points.hpp"

namespace fieldwalk::test {
namespace {

/// Finds where a leg, or what it wears, comes out of the cloth of one item.
class PokeFinder {
public:
    PokeFinder(const Character& character, const std::string& skirt) : height_(character.body.height) {
        const Skeleton& skeleton = character.body.skeleton;
        poseCharacter(character, forwardKinematics(skeleton, restPose(skeleton)), rest_);
        for (int solid = 0; solid < rest_.solidCount(); solid++) {
            const Limb* limb = limbOf(rest_.coneOf(solid).joint.value_or(kPelvis));
            if (rest_.partOf(solid) && rest_.partOf(solid)->name.starts_with(skirt + '/'))
                cloths_.push_back(solid);
            else if (limb && limb->index >= kLegL.index)
                legs_.emplace_back(solid, pointsOn(*rest_.placed(solid).solid, 60));
        }
        const std::string& name = rest_.partOf(cloths_.front())->name;
        for (const Part& part : rest_.parts)
            if (part.name == name || part.name == name + " (below the knee)") hem_ = -part.placed.reach(-kUp);
    }

    /// The furthest up from its hem that cloth is pierced, in figure heights.
    float highestIn(const Field& field) const {
        float highest = 0;
        for (const auto& [leg, points] : legs_)
            for (const vec3 local : points)
                if (const vec3 point = field.placed(leg).place(local); !isPastBentHem(field, leg, point))
                    highest = std::max(highest, heightAt(field, point));
        return highest / height_;
    }

private:
    static constexpr float kTouch = 0.004f;  ///< in figure heights

    float overHem(const Field& field, int cloth, vec3 point) const {
        return rest_.placed(cloth).place(field.placed(cloth).place.undo(point)).y - hem_;
    }

    /// A heel that has left by the hem of its own leg's cloth may rest against the seat, from outside.
    bool isPastBentHem(const Field& field, int leg, vec3 point) const {
        const std::string side = limbOf(*rest_.coneOf(leg).joint)->side > 0 ? "left" : "right";
        return std::ranges::any_of(cloths_, [&](int cloth) {
            return field.partOf(cloth)->name.ends_with(side + " sweep) (below the knee)") &&
                   overHem(field, cloth, point) < kTouch * height_;
        });
    }

    /// 0 unless the point lies just outside the cloth, where it shows.
    float heightAt(const Field& field, vec3 point) const {
        float height = 0, nearest = kTouch * height_;
        for (const int cloth : cloths_) {
            const float distance = field.placed(cloth).distance(point);
            if (distance < 0) return 0;
            // A thigh that is drawn up rests on the yoke, as it would on the belly.
            if (distance > nearest || field.partOf(cloth)->name.ends_with("(yoke)")) continue;
            nearest = distance;
            height = overHem(field, cloth, point);
        }
        const auto isBuried = [&](int cloth) { return distanceToBlend(field, cloth, point) < 0; };
        if (height <= 0 || std::ranges::any_of(cloths_, isBuried)) return 0;
        return distanceTo(field, point) < -0.002f * height_ ? 0 : height;
    }

    float height_, hem_ = 0;
    Field rest_;
    std::vector<int> cloths_;
    std::vector<std::pair<int, std::vector<vec3>>> legs_;
};

}  // namespace

TEST_CASE("legs come out of every skirt only at its hem, in every move and on every build") {
    constexpr int kPhases = 24;
    // In figure heights: a shoe that brushes the hem, and a thigh that is drawn up against the cloth.
    constexpr float kUpright = 0.06f, kOnTheFloor = 0.1f;
    const Wardrobe& wardrobe = Wardrobe::builtIn();
    const std::string build = GENERATE("wizard", "four-head", "adult", "brute", "lanky", "chibi");
    for (const Item& skirt : wardrobe.itemsOf(ItemKind::Skirt)) {
        Scene scene = presetScene(build);
        wardrobe.wear(scene, skirt);
        const ActorSettings settings = actorSettings(scene);
        const Actor walker(settings);
        const Physique physique(walker.character());
        const PokeFinder finder(walker.character(), skirt.name);
        ActorState state;
        for (const std::string& move : moveNames(settings)) {
            const bool isOnTheFloor = move == "fall" || move == "get_up";
            const Actor actor = walker.doing(makeMove(move, settings, physique));
            float highest = 0;
            for (int phase = 0; phase < kPhases; phase++) {
                actor.stateAt(double(phase) / kPhases, state);
                highest = std::max(highest, finder.highestIn(state.field));
            }
            CAPTURE(build, skirt.name, move);
            CHECK(highest < (isOnTheFloor ? kOnTheFloor : kUpright));
        }
    }
}

TEST_CASE("a robe bends at the knees, so that the feet of one who sits or kneels stay out of it") {
    const float heads = GENERATE(3.0f, 5.0f, 7.5f, 9.0f);
    // Degrees at the hip and the knee: on a chair, on the floor, kneeling up, on the heels, and a squat.
    const vec2 bends = GENERATE(vec2(90, 90), vec2(130, 100), vec2(0, 95), vec2(60, 150), vec2(110, 130));
    CAPTURE(heads, bends.x, bends.y);
    Scene scene;
    Wardrobe::builtIn().wear(scene, Wardrobe::builtIn().at("robe"));
    const Character character = makeCharacter(makeBody({.heads = heads}), {}, scene.parts);
    Pose pose = restPose(character.body.skeleton);
    for (const Limb& leg : kLegs) {
        pose.rotation[leg.root] = glm::angleAxis(-glm::radians(bends.x), kLeft);
        pose.flexion[leg.index] = glm::radians(bends.y);
    }
    const Joints joints = forwardKinematics(character.body.skeleton, pose);
    Field field;
    poseCharacter(character, joints, field);
    CHECK(PokeFinder(character, "robe").highestIn(field) < 0.06f);
    const vec3 down = -joints.axes[kKneeL][1];
    for (const Part& cloth : field.parts)
        if (cloth.name.ends_with("(below the knee)"))
            CHECK(cloth.placed.reach(down) < glm::dot(joints.carry(kAnkleL, character.body.foot.heel), down) +
                                                 character.body.foot.heelRadius);
}

TEST_CASE("a robe hangs as it was drawn at rest, and its cloth moves with no jump") {
    const std::string move = GENERATE("walk", "run", "jump");
    Scene scene = presetScene("wizard");
    scene.moves.playing = move;
    const Actor actor(actorSettings(scene));
    const Character& character = actor.character();
    ActorState last, state;
    poseCharacter(character, forwardKinematics(character.body.skeleton, restPose(character.body.skeleton)),
                  last.field);
    const auto cloths = std::span(character.swingers).subspan(character.looseCount);
    REQUIRE(cloths.size() == 6);
    for (const Swinger& cloth : cloths)
        CHECK(last.field.parts[cloth.part].placed.place.axes[1].y == Approx(1));

    constexpr int kSteps = 1000;
    float fastest = 0;  // radians a second
    actor.stateAt(0, last);
    for (int step = 1; step <= kSteps; step++) {
        actor.stateAt(double(step) / kSteps, state);
        for (const Swinger& cloth : cloths)
            fastest = std::max(fastest, glm::distance(state.field.parts[cloth.part].placed.place.axes[1],
                                                      last.field.parts[cloth.part].placed.place.axes[1]) *
                                            float(kSteps / actor.seconds()));
        std::swap(last, state);
    }
    CAPTURE(move);
    CHECK(fastest < 30);
}

}  // namespace fieldwalk::test
