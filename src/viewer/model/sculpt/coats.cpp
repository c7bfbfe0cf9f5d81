#include "model/sculpt/coats.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk::viewer {
namespace {

/// The parts that give a swatch's cones a material go together, as an item's do.
std::string finishOf(Swatch swatch) { return fmt::format("{} finish", kSwatchNames[std::size_t(swatch)]); }

template <typename Visit>
void forEachShape(const Character& character, Visit visit) {
    for (const Cone& cone : character.cones) std::ranges::for_each(cone.placed.solid->shapes(), visit);
    for (const Part& part : character.parts) std::ranges::for_each(part.placed.solid->shapes(), visit);
}

template <typename Change>
Scene withShapesChanged(const Animation& animation, const Selection& selection, Change change) {
    Scene scene = animation.scene();
    change(scene.parts[indexOfPart(scene.parts, selection.part)].shapes[selection.shape]);
    if (selection.scope == Scope::Shape) return scene;
    const std::vector<int> whole = wholePartsOf(scene.parts, selection);
    const Tint clicked = coatOf(animation, selection).tint;
    forEachShape(animation.actor().character(), [&](const Shape& shape) {
        if (shape.coat.tint == clicked && std::ranges::count(whole, shape.source.part) > 0)
            change(scene.parts[shape.source.part].shapes[shape.source.shape]);
    });
    return scene;
}

}  // namespace

Selection selectionAt(const Parts& parts, const Field& field, const Pick& picked, const Selection& current) {
    if (picked.solid < 0) return {.swatch = Swatch::Chain};
    const Cone& cone = field.coneOf(picked.solid);
    const ShapeSource& source = picked.source;
    const std::string_view item = source.part < 0 ? "" : itemNameOf(parts[source.part]);
    if (source.part < 0 || item == finishOf(cone.swatch))
        return {.cone = std::string(cone.joint ? cone.name : ""), .swatch = cone.swatch};
    const int before = indexOfPart(parts, current.part);
    const bool entered = item.empty() || (before >= 0 && itemNameOf(parts[before]) == item);
    return {.part = parts[source.part].name,
            .shape = source.shape,
            .scope = entered ? Scope::Shape : Scope::Item,
            .mirrored = source.mirrored};
}

Coat coatOf(const Animation& animation, const Selection& selection) {
    const Parts& parts = animation.scene().parts;
    if (selection.swatch) {
        const auto finish = std::ranges::find(parts, finishOf(*selection.swatch), itemNameOf);
        const auto painted = finish == parts.end() ? std::nullopt : finish->shapes[0].material;
        return {{selection.swatch},
                painted.value_or(selection.cone.empty() ? Material::Metal : Material::Vinyl)};
    }
    const int part = indexOfPart(parts, selection.part);
    const ShapeDesign& design = parts[part].shapes[selection.shape];
    Coat coat{design.color.value_or(Tint()), design.material.value_or(Material::Vinyl)};
    forEachShape(animation.actor().character(), [&](const Shape& shape) {
        if (shape.source.part == part && shape.source.shape == selection.shape) coat = shape.coat;
    });
    return coat;
}

Scene withTint(const Animation& animation, const Selection& selection, const Tint& tint) {
    if (!selection.swatch)
        return withShapesChanged(animation, selection, [&tint](ShapeDesign& shape) { shape.color = tint; });
    Scene scene = animation.scene();
    Palette& palette = scene.color;
    const vec3 color = palette[tint];
    // Bare hands are the same skin.
    if (selection.swatch == Swatch::Head && palette[Swatch::Hands] == palette[Swatch::Head])
        palette[Swatch::Hands] = color;
    palette[*selection.swatch] = color;
    return scene;
}

Scene withMaterial(const Animation& animation, const Selection& selection, Material material) {
    if (!selection.swatch)
        return withShapesChanged(animation, selection,
                                 [material](ShapeDesign& shape) { shape.material = material; });
    constexpr float kAllOver = 40;  // radii
    Scene scene = animation.scene();
    const std::string finish = finishOf(*selection.swatch);
    Wardrobe().takeOff(scene, finish);
    for (const Cone& cone : animation.actor().character().cones) {
        if (material == Material::Vinyl || cone.swatch != selection.swatch || cone.name.ends_with("_r"))
            continue;
        // In front, so that other paint lies over it.
        scene.parts.insert(
            scene.parts.begin(),
            {.name = fmt::format("{}/{}", finish, cone.name),
             .on = std::string(cone.name),
             .merge = true,
             .mirror = cone.name.ends_with("_l"),
             .shapes = {{.op = ShapeOp::Paint, .size = vec3(kAllOver), .material = material}}});
    }
    return scene;
}

}  // namespace fieldwalk::viewer
