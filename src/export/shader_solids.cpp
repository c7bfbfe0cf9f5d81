#include <algorithm>
#include <cctype>
#include <numeric>

#include <fmt/format.h>

#include "fieldwalk/picture/studio_look.hpp"
#include "fieldwalk/render/shape_source.hpp"
#include "shader_text.hpp"

namespace fieldwalk {
namespace {

constexpr std::array<std::string_view, 4> kOpConstants{"kAdd", "kCarve", "kClip", "kPaint"};
constexpr std::array<std::string_view, 4> kFinishConstants{"kVinyl", "kMatte", "kMetal", "kGlow"};

vec3 shortenedEach(vec3 v) { return {shortened(v.x), shortened(v.y), shortened(v.z)}; }

/// A binary search for `id`, which ends in a statement with that number in it.
std::string searchGlsl(std::span<const int> ids, std::string_view before, std::string_view after,
                       const std::string& indent = "    ") {
    if (ids.size() == 1) return fmt::format("{}{}{}{}\n", indent, before, ids[0], after);
    const std::size_t half = ids.size() / 2;
    return fmt::format("{0}if (id < {1})\n{2}{0}else\n{3}", indent, ids[half],
                       searchGlsl(ids.first(half), before, after, indent + "    "),
                       searchGlsl(ids.subspan(half), before, after, indent + "    "));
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
    std::vector<int> order(field_.solidCount());
    std::iota(order.begin(), order.end(), 0);
    const vec3 toEye = -frame.camera.axes()[2];
    std::ranges::stable_sort(order, std::greater(), [&](int solid) {
        return frame.field.placed(solid).solid ? frame.field.placed(solid).reach(toEye) : 0;
    });
    ids_.resize(order.size());
    for (int rank = 0; const int solid : order) ids_[solid] = limbCount() + rank++;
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
        shape.center = shortenedEach(shape.center);
        shape.size = glm::max(shortenedEach(shape.size), shape.kind == ShapeKind::Ellipsoid ? 1e-5f : 0.0f);
        shape.round = shortened(shape.round);
        shape.axes = {shortenedEach(shape.axes[0]), shortenedEach(shape.axes[1]),
                      shortenedEach(shape.axes[2])};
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

std::string SolidsGlsl::limbs() const {
    std::string text;
    for (int index = 0; const int solid : limbs_) {
        const Cone& cone = field_.cones[solid];
        const auto parent = std::ranges::find(limbs_, blendedParentOf(solid));
        const bool blends = parent != limbs_.end() && *parent != solid;
        text += fmt::format("    limbs[{}] = hang({}, {}, {}, {}, {}, {});\n", index,
                            placeNameOf(field_, solid), shortGlsl(vec4(cone.a, cone.ra)),
                            shortGlsl(vec4(cone.b, cone.rb)), blends ? int(parent - limbs_.begin()) : index,
                            shortGlsl(blends ? cone.k : 0), paintNameOf(cone.swatch));
        index++;
    }
    return text;
}

std::string SolidsGlsl::functionsOf(int solid) const {
    const std::string place = placeNameOf(field_, solid);
    std::string distance, coat;
    for (const Shape& shape : shapesOf(solid)) {
        const std::string gauge = gaugeSource(shape, "p"), k = shortGlsl(shape.k);
        const std::string coated =
            fmt::format("coated({},\n        {}, {})", gauge, paintOf(solid, shape.coat),
                        kFinishConstants[std::size_t(shape.coat.material)]);
        const std::string_view op = kOpConstants[std::size_t(shape.op)];
        if (coat.empty()) {
            distance = fmt::format("    float d = {}.value;\n", gauge);
            coat = fmt::format("    Coated c = {};\n", coated);
            continue;
        }
        if (shape.op != ShapeOp::Paint)
            distance += fmt::format("    d = foldValue({}, d, {}.value, {});\n", op, gauge, k);
        coat += fmt::format("    c = join({}, c, {}, {}, spot);\n", op, coated, k);
    }
    return fmt::format(
        "// Solid: {0}\nfloat solid{1}(vec3 p) {{\n    p = within({2}, p);\n{3}    return d;\n}}\n"
        "Coated coat{1}(Spot spot) {{\n    spot = spotWithin({2}, spot);\n    vec3 p = spot.p;\n{4}"
        "    return carried({2}, c);\n}}\n\n",
        nameOf(solid), ids_[solid], place, distance, coat);
}

std::string SolidsGlsl::sculpts() const {
    std::string functions, boxes;
    std::vector<bool> isUsed(field_.solidCount());
    for (const int solid : sculpts_) {
        const int parent = blendedParentOf(solid);
        isUsed[solid] = isUsed[parent] = true;
        const float k = parent == solid ? 0 : field_.blendOf(solid);
        const Bounds box = Solid(shapesOf(solid)).bounds(k);
        boxes +=
            fmt::format("    tryBox(m, {}, {}, {}, {}, {}, {});\n", placeNameOf(field_, solid),
                        shortGlsl(box.low), shortGlsl(box.high), ids_[solid], ids_[parent], shortGlsl(k));
    }
    std::vector<int> ids;
    for (int solid = 0; solid < field_.solidCount(); solid++) {
        if (!isUsed[solid]) continue;
        functions += functionsOf(solid);
        ids.push_back(ids_[solid]);
    }
    std::ranges::sort(ids);
    return fmt::format(
        "{}const int kSculptCount = {};\n\nvoid takeNext(inout March m) {{\n{}}}\n\n"
        "float toSolid(int id, vec3 p) {{\n    float d;\n{}    return d;\n}}\n\n"
        "Coated coatOf(int id, Spot spot) {{\n    Coated c;\n{}    return c;\n}}\n",
        functions, sculpts_.size(), boxes, searchGlsl(ids, "d = solid", "(p);"),
        searchGlsl(ids, "c = coat", "(spot);"));
}

}  // namespace fieldwalk
