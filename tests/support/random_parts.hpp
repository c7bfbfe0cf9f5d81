#pragma once

#include "fieldwalk/field/character.hpp"
#include "support/dice.hpp"

namespace fieldwalk::test {

/// Any kind and op, from chunky to a blade.
inline ShapeDesign randomShape(Dice& dice, bool mustAdd) {
    ShapeDesign shape{.kind = ShapeKind(dice.below(kShapeKindNames.size())),
                      .op = mustAdd || dice.flip() ? ShapeOp::Add : ShapeOp(dice.below(kShapeOpNames.size())),
                      .at = dice.point(1),
                      .turn = dice.point(180),
                      .size = 0.65f + dice.point(0.45f),
                      .round = dice.flip() ? 0 : dice.real(0, 0.3f),
                      .blend = dice.flip() ? 0 : dice.real(0, 0.4f),
                      .color = Tint{.srgb = colorFromHex(unsigned(dice.below(0x1000000)))},
                      .material = Material(dice.below(kMaterialNames.size()))};
    if (dice.below(4) == 0) shape.size[int(dice.below(3))] *= 0.12f;
    if (shape.kind == ShapeKind::Link) shape.size.z *= 0.3f;
    if (shape.op == ShapeOp::Clip) shape.size += 0.8f;
    return shape;
}

/// On cones and on each other; merged, blended and mirrored.
inline std::vector<PartDesign> randomParts(Dice& dice, std::size_t count, std::size_t mostShapesEach = 4) {
    std::vector<PartDesign> parts;
    while (parts.size() < count) {
        const bool onPart = !parts.empty() && dice.below(4) == 0;
        PartDesign part{.name = "part " + std::to_string(parts.size()),
                        .on = onPart ? dice.oneOf(parts).name : std::string(dice.oneOf(coneNames())),
                        .along = dice.real(0, 1),
                        .merge = dice.below(4) == 0,
                        .blend = dice.flip() ? 0 : dice.real(0, 0.5f),
                        .mirror = dice.below(3) == 0};
        for (std::size_t i = 0, shapes = 1 + dice.below(mostShapesEach); i < shapes; i++)
            part.shapes.push_back(randomShape(dice, i == 0));
        parts.push_back(std::move(part));
    }
    return parts;
}

/// Small shapes that add, carve and paint, strewn over the head, trunk and thighs. `size` is in radii.
inline std::vector<PartDesign> strewnParts(Dice& dice, int count, int shapesEach, float size, bool merge) {
    constexpr std::array kHosts{"head", "chest", "hips", "thigh_l", "thigh_r", "ribs"};
    std::vector<PartDesign> parts;
    for (int i = 0; i < count; i++) {
        PartDesign part{.name = "part " + std::to_string(i), .on = kHosts[i % kHosts.size()], .merge = merge};
        while (std::ssize(part.shapes) < shapesEach) {
            ShapeDesign shape = randomShape(dice, part.shapes.empty());
            shape.at = glm::normalize(shape.at);
            shape.size = size * (1.0f + dice.point(0.3f)), shape.round *= size, shape.blend = 0.3f * size;
            if (shape.op != ShapeOp::Clip && shape.kind != ShapeKind::Link) part.shapes.push_back(shape);
        }
        parts.push_back(std::move(part));
    }
    return parts;
}

}  // namespace fieldwalk::test
