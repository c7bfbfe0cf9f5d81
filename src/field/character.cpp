#include "fieldwalk/field/character.hpp"

#include <algorithm>

#include "drape.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/field/flat_field.hpp"
#include "folds.hpp"
#include "swingers.hpp"

namespace fieldwalk {
namespace {

const Transform kMirror{.axes = mat3(-kLeft, kUp, kForward)};

/// How many of its own radii a point of a cone stands over the floor.
float radiiOverFloor(const Body& body, const Cone& cone, float along) {
    float height = glm::mix(cone.a.y, cone.b.y, along);
    for (int joint = cone.joint.value_or(kPelvis); joint >= 0; joint = kJointParents[joint])
        height += body.skeleton.offset[joint].y;
    return height / glm::mix(cone.ra, cone.rb, along);
}

/// That, over the same on the default figure, which parts are drawn for.
float slendernessAt(const Character& character, int cone, float along) {
    static const Character kDefault = makeCharacter(makeBody({}), {});
    return std::max(radiiOverFloor(character.body, character.cones[cone], along) /
                        radiiOverFloor(kDefault.body, kDefault.cones[cone], along),
                    0.1f);
}

/// Hangs designs on a bare character, one at a time.
class Dresser {
public:
    Dresser(Character& character, std::span<const PartDesign> designs)
        : character_(character), designs_(designs), coneCount_(int(character.cones.size())) {
        for (const Cone& cone : character.cones) shapes_.push_back({shapeOfCone(cone)});
    }

    void dress() {
        for (int index = 0; index < std::ssize(designs_); index++) {
            const PartDesign& design = designs_[index];
            const std::array<Seat, 2> hosts = design.hidden ? std::array<Seat, 2>() : hostsOf(design, index);
            seats_.push_back(
                {hang(index, hosts[0], false), design.mirror ? hang(index, hosts[1], true) : Seat()});
            character_.frames.push_back({seats_.back()[0].frame, seats_.back()[1].frame});
        }
        for (int solid = 0; solid < std::ssize(shapes_); solid++)
            placed(solid).solid = std::make_shared<const Solid>(std::move(shapes_[solid]));
    }

private:
    /// Something that a part can be on.
    struct Seat {
        int solid = -1;  ///< none where it is not shown
        PartFrame frame;
        Coat coat;
        float slenderness = 1;
    };

    PlacedSolid& placed(int solid) {
        return solid < coneCount_ ? character_.cones[solid].placed
                                  : character_.parts[solid - coneCount_].placed;
    }

    int coneNamed(std::string_view name) const {
        const auto found = std::ranges::find_if(
            character_.cones, [name](const Cone& cone) { return sameName(cone.name, name); });
        return found == character_.cones.end() ? -1 : int(found - character_.cones.begin());
    }

    /// What the design is on, and what its mirror image would be on.
    std::array<Seat, 2> hostsOf(const PartDesign& design, int index) const {
        for (int earlier = 0; earlier < index; earlier++) {
            if (!sameName(designs_[earlier].name, design.on)) continue;
            auto [own, image] = seats_[earlier];
            if (image.solid < 0) {
                image = own;
                image.frame.place = own.frame.place * kMirror;
            }
            return {own, image};
        }
        const int own = coneNamed(design.on);
        const Cone& cone = character_.cones[own];
        const Transform place{.origin = glm::mix(cone.a, cone.b, design.along),
                              .scale = glm::mix(cone.ra, cone.rb, design.along)};
        std::string twinName(cone.name);
        if (limbOf(cone.joint.value_or(kPelvis))) twinName.back() = twinName.back() == 'l' ? 'r' : 'l';
        const int twin = coneNamed(twinName);
        const Coat coat{{cone.swatch}};
        const float slenderness = slendernessAt(character_, own, design.along);
        return {{{own, {own, place}, coat, slenderness}, {twin, {twin, kMirror * place}, coat, slenderness}}};
    }

    Seat hang(int index, Seat host, bool mirrored) {
        if (host.solid < 0) return {};
        const PartDesign& design = designs_[index];
        host.frame.stretch = glm::pow(vec3(host.slenderness), design.stretch);
        std::vector<Shape> shapes;
        for (int i = 0; i < std::ssize(design.shapes); i++) {
            const ShapeDesign& shape = design.shapes[i];
            const bool hasSomethingToActOn = design.merge || !shapes.empty() || shape.op == ShapeOp::Add;
            if (!shape.hidden && hasSomethingToActOn)
                shapes.push_back(
                    shapeOf(stretched(shape, host.frame.stretch), host.coat, {index, i, mirrored}));
        }
        if (design.merge) {
            const Transform intoHost = host.frame.place.seenFrom(placed(host.solid).place);
            for (const Shape& shape : shapes) shapes_[host.solid].push_back(transformed(shape, intoHost));
            return host;
        }
        if (shapes.empty()) return host;
        character_.parts.push_back({.name = design.name + (mirrored ? " (mirrored)" : ""),
                                    .placed = {.place = host.frame.place},
                                    .cone = host.frame.cone,
                                    .onPart = std::max(host.solid - coneCount_, -1),
                                    .k = design.blend * host.frame.place.scale});
        shapes_.push_back(std::move(shapes));
        host.frame.part = int(character_.parts.size()) - 1;
        return {int(shapes_.size()) - 1, host.frame, shapes_.back().front().coat, host.slenderness};
    }

    Character& character_;
    std::span<const PartDesign> designs_;
    int coneCount_;
    std::vector<std::vector<Shape>> shapes_;  ///< by solid
    std::vector<std::array<Seat, 2>> seats_;  ///< by design
};

}  // namespace

Character makeCharacter(const Body& body, const Blend& blend, std::span<const PartDesign> designs,
                        FigureFaults faults) {
    Character character{.body = body, .cones = conesOf(body, blend, faults)};
    Dresser(character, designs).dress();
    addSwingers(character, designs);
    addFolds(character, designs);
    return character;
}

void poseCharacter(const Character& character, const Joints& joints, Field& field) {
    field.cones = character.cones;
    carryCones(joints, field.cones);
    field.parts = character.parts;
    for (const auto& drape : character.drapes) followLegs(character, *drape, joints, field.parts);
    // A cone's solid is in its joint's own space, so it now shows where that joint is.
    for (Part& part : field.parts)
        part.placed.place = field.cones[part.cone].placed.place * part.placed.place;
}

Transform frameInWorld(const Character& character, const PartFrame& frame, const Field& field) {
    if (frame.part < 0) return field.cones[frame.cone].placed.place * frame.place;
    return field.parts[frame.part].placed.place *
           frame.place.seenFrom(character.parts[frame.part].placed.place);
}

}  // namespace fieldwalk
