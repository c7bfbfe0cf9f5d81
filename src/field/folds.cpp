#include "folds.hpp"

#include <algorithm>

#include "drape.hpp"
#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {
namespace {

// In radii of the thigh.
constexpr float kCloth = 0.15f;      ///< between a leg and the outside of its fold
constexpr float kFoldBlend = 1.0f;   ///< with the skirt
constexpr float kWidestFold = 2.2f;  ///< its radius
constexpr float kHemRound = 0.15f;

/// In heights of the ball under a yoke: how far the yoke laps over the rest, and the rounding of both edges.
constexpr float kYokeLap = 0.4f, kYokeRound = 0.2f;

/// In radii of the cloth at the knees: the dome that its lower piece turns on, and the rounding of both cuts.
constexpr float kKneeDome = 1.08f, kKneeRound = 0.08f;
constexpr float kDomeFlare = glm::radians(10.0f);  ///< more than the cloth's, so that the cut spares it

/// Of the skirt's room about the hip and at the hem. A sweep's top turns, and must not come out at the waist.
constexpr float kSweepTop = 0.8f, kSweepHem = 0.98f;

/// Of the room between a leg and the skirt. A wider fold would show its hem through the skirt's side.
constexpr float kSlackShare = 0.3f;

Shape ofCloth(Shape shape, const Shape& cloth) {
    shape.coat = cloth.coat;
    shape.source = cloth.source;
    return shape;
}

/// The solid with more shapes, which are given in the world and take the colour of `cloth`.
std::shared_ptr<const Solid> withShapes(const PlacedSolid& placed, const Shape& cloth,
                                        std::initializer_list<Shape> more) {
    std::vector<Shape> shapes(placed.solid->shapes().begin(), placed.solid->shapes().end());
    for (const Shape& shape : more)
        shapes.push_back(transformed(ofCloth(shape, cloth), Transform().seenFrom(placed.place)));
    return std::make_shared<const Solid>(std::move(shapes));
}

/// Works in the world, with the figure at rest.
class Draper {
public:
    Draper(Character& character, const Field& rest, const Joints& joints, int skirt)
        : character_(character),
          rest_(rest),
          joints_(joints),
          index_(skirt),
          skirt_(rest.parts[skirt].placed),
          unit_(character.body.shape.thighRadius),
          hem_(std::max(-skirt_.reach(-kUp), joints.position[kAnkleL].y)) {}

    void drape() {
        if (hem_ > joints_.position[kHipL].y) return;
        hangFromHips();
        for (const Limb& leg : kLegs) drape(leg);
        character_.drapes.push_back(std::make_shared<const Drape>(std::move(drape_)));
    }

private:
    /// Lets the skirt turn with the parts on it, unless it hangs from the chest or one of them swings.
    void hangFromHips() {
        std::vector<int> carried{index_};
        for (int part = index_ + 1; part < std::ssize(rest_.parts); part++)
            if (std::ranges::count(carried, rest_.parts[part].onPart) > 0) carried.push_back(part);
        const Joint carrier = rest_.cones[rest_.parts[index_].cone].joint.value_or(kPelvis);
        const auto turnsAlready = [this](int part) { return character_.parts[part].swinger >= 0; };
        if (carrier != kPelvis || std::ranges::any_of(carried, turnsAlready)) return;
        const vec3 pivot = midHips(joints_);
        drape_.hinges.hips = addSwinger(index_, pivot);
        for (const int part : carried) character_.parts[part].swinger = drape_.hinges.hips;
        if (coversShins()) drape_.hinges.knees = splitAtKnees(index_);
        splitOffYoke(pivot);
        for (const int part : std::span(carried).subspan(1))
            if (coversShins() && rest_.parts[part].placed.reach(kUp) < joints_.position[kKneeL].y)
                character_.parts[part].swinger = drape_.hinges.knees;
        const bool passesKnees = hem_ < joints_.position[kKneeL].y;
        drape_.hemJoints = passesKnees ? std::array{kKneeL, kKneeR} : std::array{kHipL, kHipR};
        // A long one holds the feet, wherever the shins are.
        const float knee = joints_.position[kKneeL].y, shin = knee - joints_.position[kAnkleL].y;
        drape_.hemDrop = passesKnees ? std::min(2 * (knee - hem_), shin) : unit_;
    }

    /// Above the hips the skirt stays put, as a yoke. The rest ends in a ball, which turns under that.
    void splitOffYoke(vec3 pivot) {
        float radius = kWidestFold * unit_ + joints_.position[kHipL].x;
        for (const vec3 way : {kForward, -kForward, kLeft, -kLeft})
            radius = std::min(radius, outsideOf(skirt_, pivot, way).value_or(radius));
        const Shape& cloth = clothAt(pivot);
        // A hair smaller, so that the skirt's own paint shows at rest.
        const vec3 ball = 0.97f * vec3(radius, std::clamp(pivot.y - hem_, unit_ / 8, radius), radius);
        Part yoke = character_.parts[index_];
        yoke.name += " (yoke)";
        yoke.swinger = -1;
        yoke.placed.solid =
            withShapes(skirt_, cloth, {keeping(kUp, pivot.y - kYokeLap * ball.y, kYokeRound * ball.y)});
        character_.parts[index_].placed.solid =
            withShapes(atRest(index_), cloth,
                       {keeping(-kUp, pivot.y, kYokeRound * ball.y), {.center = pivot, .size = ball}});
        character_.parts.push_back(std::move(yoke));
    }

    /// Cuts cloth that turns about the hips off at the knees. What was below becomes a part with a domed top,
    /// which fills the outside of a bend. Returns its swinger.
    int splitAtKnees(int part) {
        const PlacedSolid whole = atRest(part);
        const auto radiusAt = [&](float height) {
            float radius = unit_;
            for (const vec3 way : {kForward, -kForward, kLeft, -kLeft})
                radius = std::max(radius, outsideOf(whole, kUp * height, way).value_or(0));
            return radius;
        };
        const vec3 pivot = kUp * joints_.position[kKneeL].y;
        const float radius = radiusAt(pivot.y), low = glm::mix(pivot.y, hem_, 0.8f),
                    far = character_.body.height;
        const float flare = kDomeFlare + std::atan2(std::max(radiusAt(low) - radius, 0.0f), pivot.y - low);
        const Shape dome{.kind = ShapeKind::Cone,
                         .op = ShapeOp::Clip,
                         .center = pivot - kUp * (far / 2),
                         .size = {kKneeDome * radius + far * std::sin(flare), far / 2, kKneeDome * radius},
                         .k = kKneeRound * radius};
        const Shape& cloth = clothAt(pivot);
        Part lower = character_.parts[part];
        lower.name += " (below the knee)";
        lower.placed.solid = withShapes(whole, cloth, {dome});
        lower.onPart = part;
        lower.k = 0;
        character_.parts[part].placed.solid = withShapes(whole, cloth, {keeping(kUp, pivot.y, dome.k)});
        character_.parts.push_back(std::move(lower));
        return addSwinger(int(character_.parts.size()) - 1, pivot, character_.parts[part].swinger);
    }

    /// Clips a solid to what lies above a height, or below it.
    Shape keeping(vec3 way, float height, float k) const {
        const float far = character_.body.height;
        return {.kind = ShapeKind::Box,
                .op = ShapeOp::Clip,
                .center = kUp * height + way * far,
                .size = vec3(far),
                .k = k};
    }

    /// A part on the pelvis as it now is, in the world.
    PlacedSolid atRest(int part) const {
        const PlacedSolid& placed = character_.parts[part].placed;
        return {placed.solid, Transform{joints_.position[kPelvis]} * placed.place};
    }

    bool coversShins() const { return hem_ <= joints_.position[kKneeL].y - character_.body.shape.kneeRadius; }

    int addSwinger(int part, vec3 pivot, int parent = -1) {
        character_.swingers.push_back(
            {.part = part, .parent = parent, .pivot = pivot - joints_.position[kPelvis]});
        return character_.parts[part].swinger = int(character_.swingers.size()) - 1;
    }

    void drape(const Limb& leg) {
        const vec3 hip = joints_.position[leg.root], knee = joints_.position[leg.hinge];
        if (hem_ > hip.y - unit_ / 2) return;
        const std::string side = leg.side > 0 ? "left" : "right";
        const Ball top{hip - kUp * (unit_ / 4), unit_ * (1 + kCloth)};
        if (!coversShins()) {
            addFold(side + " thigh", leg.root, top, around(leg, hem_));
        } else {
            const Ball middle = around(leg, knee.y);
            addFold(side + " thigh", leg.root, top, middle);
            addFold(side + " shin", leg.hinge, middle, around(leg, hem_, 0));
            if (drape_.hinges.knees >= 0)
                character_.parts.back().onPart = character_.swingers[drape_.hinges.knees].part;
        }
        if (hem_ < (hip.y + knee.y) / 2) addSweep(side + " sweep", leg);
    }

    /// Where a ray that comes in along `-way` to `point` meets the solid; nothing if it never does.
    std::optional<float> outsideOf(const PlacedSolid& solid, vec3 point, vec3 way) const {
        const float step = unit_ / 32;
        for (float reach = std::min(solid.reach(way) - glm::dot(point, way), 16 * unit_); reach > 0;) {
            const float distance = solid.distance(point + reach * way);
            if (distance < step) return reach;
            reach -= distance;
        }
        return std::nullopt;
    }

    /// A ball about the leg at that height, which holds the leg and what it wears.
    Ball around(const Limb& leg, float height, float slackShare = kSlackShare) const {
        const vec3 center(joints_.position[leg.root].x, height, 0), probe = center + kUp * (unit_ / 4);
        float room = kWidestFold * unit_, needed = 0;
        for (const vec3 way : {kForward, -kForward, kLeft * leg.side}) {
            room = std::min(room, outsideOf(skirt_, probe, way).value_or(room));
            for (int solid = 0; solid < rest_.solidCount(); solid++)
                if (const auto joint = rest_.coneOf(solid).joint; joint == leg.root || joint == leg.hinge)
                    for (const float rise : {0.0f, 0.5f, 1.0f})
                        needed = std::max(
                            needed,
                            outsideOf(rest_.placed(solid), center + kUp * (rise * unit_), way).value_or(0));
        }
        const float snug = std::min(needed + kCloth * unit_, kWidestFold * unit_);
        return {center, snug + slackShare * std::max(room - snug, 0.0f)};
    }

    /// The shape whose colour the skirt has at that height, under any paint.
    const Shape& clothAt(vec3 point) const {
        const auto shapes = skirt_.solid->shapes();
        const vec3 local = skirt_.place.undo(point);
        return *std::ranges::min_element(shapes, {}, [&](const Shape& shape) {
            return shape.op == ShapeOp::Add ? sdf::gaugeOf(shape, local).value : 1e30f;
        });
    }

    /// Only the paint that goes all the way round: an emblem would show twice.
    void addBands(float legX, std::vector<Shape>& shapes) const {
        for (const Shape& shape : skirt_.solid->shapes()) {
            const Shape paint = transformed(shape, skirt_.place);
            const vec3 onLeg(legX, paint.center.y, 0);
            if (paint.op == ShapeOp::Paint && sdf::gaugeOf(paint, onLeg).value < 0) shapes.push_back(paint);
        }
    }

    void addPart(const std::string& name, Joint joint, std::vector<Shape> shapes, float k) {
        for (Shape& shape : shapes) shape.center -= joints_.position[joint];
        const auto cone = std::ranges::find(character_.cones, joint, &Cone::joint);
        character_.parts.push_back({.name = rest_.parts[index_].name + " (" + name + ")",
                                    .placed = {std::make_shared<const Solid>(std::move(shapes))},
                                    .cone = int(cone - character_.cones.begin()),
                                    .onPart = index_,
                                    .k = k});
    }

    void addSweep(const std::string& name, const Limb& leg) {
        const vec3 hip = midHips(joints_);
        const float length = hip.y - hem_, rounding = kHemRound * unit_;
        // The least and the most that the skirt reaches out.
        const auto roomAt = [&](float drop) {
            vec2 room(1e30f, 0);
            for (const vec3 way : {kForward, -kForward, kLeft * leg.side}) {
                const float reach = outsideOf(skirt_, hip - kUp * drop, way).value_or(unit_);
                room = {std::min(room.x, reach), std::max(room.y, reach)};
            }
            return room;
        };
        const vec2 low = roomAt(length - 2 * rounding);
        Sweep sweep{.hip = leg.root,
                    .topRadius = std::max(kSweepTop * roomAt(0).x, 2 * rounding),
                    .hemRadius = std::max(kSweepHem * low.x, 2 * rounding),
                    .length = length,
                    .slant = std::hypot(length, low.y)};
        findLoads(character_, rest_.parts.size(), joints_, hem_, sweep);
        const Shape& cloth = clothAt(hip - kUp * (length - 2 * rounding));
        // A hair short of the hem, so that the skirt's own underside shows.
        std::vector<Shape> shapes{{.kind = ShapeKind::Cylinder,
                                   .center = hip - kUp * (0.499f * length),
                                   .size = {sweep.hemRadius, 0.499f * length, sweep.topRadius},
                                   .round = std::min(rounding, length / 4),
                                   .coat = cloth.coat,
                                   .source = cloth.source}};
        addBands(hip.x, shapes);
        addPart(name, kPelvis, std::move(shapes), 0);
        const int part = int(character_.parts.size()) - 1;
        sweep.hinges.hips = addSwinger(part, hip);
        if (drape_.hinges.knees >= 0) sweep.hinges.knees = splitAtKnees(part);
        drape_.sweeps.push_back(std::move(sweep));
    }

    void addFold(const std::string& name, Joint joint, const Ball& top, const Ball& bottom) {
        const float k = kFoldBlend * unit_;
        const vec3 middle = (top.center + bottom.center) / 2.0f;
        const Shape& cloth = clothAt(middle);
        std::vector<Shape> shapes{
            {.kind = ShapeKind::Cone,
             .center = middle,
             .size = {bottom.radius, std::max(middle.y - bottom.center.y, 1e-4f), top.radius},
             .coat = cloth.coat,
             .source = cloth.source}};
        if (bottom.center.y - bottom.radius < hem_)
            shapes.push_back(ofCloth(keeping(kUp, hem_ + k / 4, kHemRound * unit_), cloth));
        // A shin's fold ends inside the sweep, where a band would show as a patch.
        if (joint == kHipL || joint == kHipR) addBands(middle.x, shapes);
        addPart(name, joint, std::move(shapes), k);
    }

    Character& character_;
    const Field& rest_;
    const Joints& joints_;
    int index_;
    const PlacedSolid& skirt_;
    float unit_;
    float hem_;  ///< its height
    Drape drape_;
};

}  // namespace

void addFolds(Character& character, std::span<const PartDesign> designs) {
    if (std::ranges::none_of(designs, &PartDesign::drape)) return;
    const Joints joints = forwardKinematics(character.body.skeleton, restPose(character.body.skeleton));
    Field rest;
    poseCharacter(character, joints, rest);
    for (int part = 0; part < std::ssize(rest.parts); part++) {
        const ShapeSource& source = rest.parts[part].placed.solid->shapes().front().source;
        if (!designs[source.part].drape || source.mirrored) continue;
        Draper(character, rest, joints, part).drape();
    }
}

}  // namespace fieldwalk
