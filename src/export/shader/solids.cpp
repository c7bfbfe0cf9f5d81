#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "fieldwalk/picture/studio_look.hpp"
#include "fieldwalk/render/shape_source.hpp"
#include "shader/text.hpp"

namespace fieldwalk {
namespace {

struct Case {
    int id;
    std::string value;
};

/// A binary search for `id`. The cases are in order.
std::string searchGlsl(std::span<const Case> cases, const std::string& indent) {
    if (cases.size() == 1) return fmt::format("{}found = {};\n", indent, cases[0].value);
    const std::size_t half = cases.size() / 2;
    return fmt::format("{0}if (id < {1})\n{2}{0}else\n{3}", indent, cases[half].id,
                       searchGlsl(cases.first(half), indent + "    "),
                       searchGlsl(cases.subspan(half), indent + "    "));
}

/// A table, as code: drivers copy an array for every pixel that indexes it.
std::string lookUpGlsl(std::string_view type, std::string_view signature, std::span<const Case> cases) {
    return fmt::format("{0} {1} {{\n    {0} found;\n{2}    return found;\n}}\n\n", type, signature,
                       searchGlsl(cases, "    "));
}

}  // namespace

std::string placeNameOf(const Field& field, int solid) {
    if (const Part* part = field.partOf(solid); part && part->swinger >= 0)
        return fmt::format("swing{}", part->swinger);
    const Cone& cone = field.coneOf(solid);
    return std::string(cone.joint ? kJointNames[*cone.joint] : cone.name);
}

SolidsGlsl::SolidsGlsl(const Animation& animation)
    : scene_(animation.scene()),
      field_{.cones = animation.actor().character().cones, .parts = animation.actor().character().parts} {
    for (const Swinger& swinger : animation.actor().character().swingers) pivots_.push_back(swinger.pivot);
    const Frame frame = animation.frameAt(0);
    for (Cone cone : frame.field.cones) {
        if (cone.joint) continue;
        cone.a = cone.b = vec3(0);
        field_.cones.push_back(cone);
    }
    // A bare cone that blends with a sculpted one is both: a limb for its shadow, and code for its fillet.
    for (int solid = 0; solid < field_.solidCount(); solid++) {
        if (field_.isBare(solid)) limbs_.push_back(solid);
        if (!field_.isBare(solid) || !field_.isBare(blendedParentOf(solid))) sculpts_.push_back(solid);
    }
    // Those nearest to the eye are marched first, and hide the others.
    for (const int solid : sculpts_)
        for (const int needed : {solid, blendedParentOf(solid)})
            if (std::ranges::count(coded_, needed) == 0) coded_.push_back(needed);
    const vec3 toEye = -frame.camera.axes()[2];
    std::ranges::stable_sort(coded_, std::greater(), [&](int solid) {
        return frame.field.placed(solid).solid ? frame.field.placed(solid).reach(toEye) : 0;
    });
    ids_.resize(field_.solidCount(), -1);
    for (int id = 0; const int solid : coded_) {
        ids_[solid] = id;
        id += int(shapesOf(solid).size());
    }
    std::ranges::sort(sculpts_, {}, [&](int solid) { return ids_[solid]; });
}

/// Itself where there is none.
int SolidsGlsl::blendedParentOf(int solid) const {
    return field_.parentOf(solid) >= 0 && field_.blendOf(solid) > 0 ? field_.parentOf(solid) : solid;
}

std::string SolidsGlsl::nameOf(int solid) const {
    std::string name =
        field_.partOf(solid) ? field_.partOf(solid)->name : std::string(field_.cones[solid].name);
    std::erase_if(name,
                  [](unsigned char c) { return c > 127 || (std::isalnum(c) == 0 && c != ' ' && c != '_'); });
    return name;
}

/// In the space of its place, which for a swinger has its origin at the pivot.
std::vector<Shape> SolidsGlsl::shapesOf(int solid) const {
    Transform place = field_.placed(solid).place;
    if (const Part* part = field_.partOf(solid); part && part->swinger >= 0)
        place.origin -= pivots_[part->swinger];
    std::vector<Shape> shapes;
    for (const Shape& own : field_.placed(solid).solid->shapes()) {
        Shape& shape = shapes.emplace_back(transformed(own, place));
        if (shape.kind == ShapeKind::Ellipsoid) shape.size = glm::max(shape.size, 1e-5f);
    }
    return shapes;
}

/// The fourth number says whether the face is painted there.
std::string SolidsGlsl::paintOf(int solid, const Coat& coat) const {
    const vec4 paint(albedoOf(scene_, coat), !field_.partOf(solid) && coat.tint.swatch == Swatch::Head);
    const auto swatch = coat.tint.swatch;
    const bool isNamed =
        swatch && swatch != Swatch::Chain && paint == vec4(albedoOf(scene_, *swatch), swatch == Swatch::Head);
    return isNamed ? paintNameOf(*swatch) : shortGlsl(paint);
}

// An array cannot be empty, so a figure with no bare cone gets a limb of no size.
int SolidsGlsl::limbCount() const { return std::max(int(limbs_.size()), 1); }

std::string SolidsGlsl::limbs() const {
    if (limbs_.empty()) return "    hang(0, pelvis, vec4(0), vec4(0), 0, 0.0, vec4(0));\n";
    std::string text;
    for (int index = 0; const int solid : limbs_) {
        const Cone& cone = field_.cones[solid];
        const auto parent = std::ranges::find(limbs_, blendedParentOf(solid));
        const bool blends = parent != limbs_.end() && *parent != solid;
        text += fmt::format("    hang({}, {}, {}, {}, {}, {}, {});\n", index, placeNameOf(field_, solid),
                            shortGlsl(vec4(cone.a, cone.ra)), shortGlsl(vec4(cone.b, cone.rb)),
                            blends ? int(parent - limbs_.begin()) : index, shortGlsl(blends ? cone.k : 0),
                            paintNameOf(cone.swatch));
        index++;
    }
    return text;
}

float SolidsGlsl::blendOf(int solid) const {
    return blendedParentOf(solid) == solid ? 0 : field_.blendOf(solid);
}

Bounds SolidsGlsl::boxOf(int solid) const { return Solid(shapesOf(solid)).bounds(blendOf(solid)); }

/// Its shapes, and its distance.
std::string SolidsGlsl::solidGlsl(int solid) const {
    std::string constants, folds;
    for (int id = ids_[solid]; const Shape& shape : shapesOf(solid)) {
        const auto kind = std::size_t(shape.kind);
        const bool isTurned = shape.axes != mat3(1);
        const std::string axes = isTurned ? fmt::format("mat3({}, {}, {})", shortGlsl(shape.axes[0]),
                                                        shortGlsl(shape.axes[1]), shortGlsl(shape.axes[2]))
                                          : "mat3(1)";
        constants += fmt::format(
            "const Shape s{} = Shape({}, {}, {}, {},\n    {},\n    {}, {}, {});\n", id,
            constantNameOf(kShapeOpNames[std::size_t(shape.op)]), constantNameOf(kShapeKindNames[kind]),
            shortGlsl(shape.k), shortGlsl(shape.center), axes, shortGlsl(vec4(shape.size, shape.round)),
            paintOf(solid, shape.coat), constantNameOf(kMaterialNames[std::size_t(shape.coat.material)]));
        const std::string local =
            isTurned ? fmt::format("(p - s{0}.center) * s{0}.axes", id) : fmt::format("p - s{}.center", id);
        const std::string value =
            fmt::format("{}Shape({}, s{}.size).value", kShapeKindNames[kind], local, id);
        if (folds.empty())
            folds = fmt::format("    float d = {};\n", value);
        else if (shape.op != ShapeOp::Paint)
            folds += fmt::format("    d = foldValue(s{0}.op, d, {1}, s{0}.k);\n", id, value);
        id++;
    }
    return fmt::format(
        "// Solid: {}\n{}float solid{}(vec3 p) {{\n    p = within({}, p);\n{}    return d;\n}}\n\n",
        nameOf(solid), constants, ids_[solid], placeNameOf(field_, solid), folds);
}

std::string SolidsGlsl::sculpts() const {
    std::string solids, tries;
    std::vector<Case> shapes, sculpts, distances;
    for (const int solid : coded_) {
        const int id = ids_[solid], end = id + int(shapesOf(solid).size());
        const Bounds box = boxOf(solid);
        const vec3 middle = (box.low + box.high) / 2.0f, reach = box.high - middle;
        const std::string place = placeNameOf(field_, solid);
        solids += solidGlsl(solid);
        for (int shape = id; shape < end; shape++) shapes.push_back({shape, fmt::format("s{}", shape)});
        // A parent's own parent matters only where it is a sculpt itself.
        const bool isSculpt = std::ranges::count(sculpts_, solid) > 0;
        sculpts.push_back(
            {id, fmt::format("Sculpt({}, Box({}, {}), {}, {}, {}, {})", place, shortGlsl(middle),
                             shortGlsl(reach), id, end, isSculpt ? ids_[blendedParentOf(solid)] : id,
                             shortGlsl(blendOf(solid)))});
        distances.push_back({id, fmt::format("solid{}(p)", id)});
        if (isSculpt)
            tries += fmt::format("    if (id < 0 && last < {0}) id = nears({1}, {2}) ? {0} : -1;\n", id,
                                 place, shortGlsl(vec4(middle, glm::length(reach))));
    }
    return solids + lookUpGlsl("Shape", "shapeAt(int id)", shapes) +
           lookUpGlsl("Sculpt", "sculptAt(int id)", sculpts) +
           lookUpGlsl("float", "toSolid(int id, vec3 p)", distances) +
           fmt::format(
               "const int kSculptCount = {};\n\n// The next that the ray may meet, or -1.\n"
               "int sculptAfter(int last) {{\n    int id = -1;\n{}    return id;\n}}\n",
               sculpts_.size(), tries);
}

}  // namespace fieldwalk
