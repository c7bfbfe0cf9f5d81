#include "fieldwalk/field/part_design.hpp"

#include <algorithm>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/field/figure.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kLongestPartName = 100;  ///< bytes
constexpr float kLeastSize = 1e-4f;

bool namesACone(std::string_view name) {
    return std::ranges::any_of(coneNames(), [name](std::string_view cone) { return sameName(cone, name); });
}

bool isOnTrunk(std::span<const PartDesign> parts, std::size_t index) {
    std::string_view host = parts[index].on;
    while (index-- > 0)
        if (sameName(parts[index].name, host)) host = parts[index].on;
    return sameName(host, "hips") || sameName(host, "ribs") || sameName(host, "chest");
}

std::string listedCones() {
    std::string list;
    for (const std::string_view name : coneNames()) list += (list.empty() ? "" : ", ") + std::string(name);
    return list;
}

}  // namespace

Shape shapeOf(const ShapeDesign& design, const Coat& hostCoat, ShapeSource source) {
    const bool hasEdges = traitsOf(design.kind).hasEdges();
    return {.kind = design.kind,
            .op = design.op,
            .center = design.at,
            .axes = design.axes(),
            .size = design.size,
            .round = hasEdges ? std::min({design.round, design.size.x, design.size.y, design.size.z}) : 0,
            .k = design.blend,
            .coat = {design.color.value_or(hostCoat.tint), design.material.value_or(hostCoat.material)},
            .source = source};
}

ShapeDesign stretched(ShapeDesign shape, vec3 factors) {
    if (factors == vec3(1)) return shape;
    const mat3 axes = shape.axes();
    vec3 own = glm::exp(glm::log(factors) * glm::matrixCompMult(axes, axes));
    // What is round stays round.
    if (traitsOf(shape.kind).sizes == Sizes::Ring) own.x = std::sqrt(own.x * own.y);
    if (traitsOf(shape.kind).sizes == Sizes::Rod) own.x = own.z = std::sqrt(own.x * own.z);
    shape.at *= factors;
    shape.size *= own;
    return shape;
}

int indexOfPart(std::span<const PartDesign> parts, std::string_view name) {
    const auto found =
        std::ranges::find_if(parts, [name](const PartDesign& part) { return sameName(part.name, name); });
    return found == parts.end() ? -1 : int(found - parts.begin());
}

int hostOf(std::span<const PartDesign> parts, std::size_t part) {
    return indexOfPart(parts.first(part), parts[part].on);
}

void checkPart(std::span<const PartDesign> parts, std::size_t index) {
    const PartDesign& part = parts[index];
    if (trimmed(part.name).empty() || part.name.size() > kLongestPartName)
        throw KeyError("name", "must be from 1 to " + std::to_string(kLongestPartName) + " letters long");
    if (namesACone(part.name)) throw KeyError("name", "is already the name of one of the figure's cones");
    if (indexOfPart(parts.first(index), part.name) >= 0)
        throw KeyError("name", "is already the name of an earlier part");
    if (!namesACone(part.on) && hostOf(parts, index) < 0)
        throw KeyError("on", "must name an earlier part or a cone (" + listedCones() + "), not \"" +
                                 abridged(part.on) + '"');
    if (part.drape && std::ranges::count(parts.first(index + 1), true, &PartDesign::drape) > kMostDrapes)
        throw KeyError("drape",
                       "takes the scene past its limit of " + std::to_string(kMostDrapes) + " skirts");
    if (part.drape && !isOnTrunk(parts, index))
        throw KeyError("drape", "needs a part that is on hips, ribs or chest");
    if (part.shapes.empty()) throw KeyError("shape", "must hold at least one shape");
    std::size_t shapes = 0;
    for (const PartDesign& counted : parts.first(index + 1)) shapes += counted.shapes.size();
    if (shapes > kMostShapes)
        throw KeyError("shape",
                       "takes the scene past its limit of " + std::to_string(kMostShapes) + " shapes");
}

void checkShape(const PartDesign& part, std::size_t index) {
    const ShapeDesign& shape = part.shapes[index];
    if (index == 0 && !part.merge && shape.op != ShapeOp::Add)
        throw KeyError("op", "must be add in a part's first shape, unless the part has merge = true");
    const bool isRing = traitsOf(shape.kind).sizes == Sizes::Ring && shape.size.y >= 0;
    if (!(std::min({shape.size.x, isRing ? 1 : shape.size.y, shape.size.z}) >= kLeastSize))
        throw KeyError("size", "must be three numbers of at least 0.0001; only a link's second may be 0");
}

}  // namespace fieldwalk
