#include "model/sculpt/selection.hpp"

#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/cone_settings.hpp"
#include "fieldwalk/scene/wardrobe.hpp"
#include "model/wording.hpp"

namespace fieldwalk::viewer {

int rootOf(const Parts& parts, int part) {
    const int host = hostOf(parts, part);
    return host < 0 ? part : rootOf(parts, host);
}

std::vector<int> familyOf(const Parts& parts, int part) {
    std::vector<int> family{part};
    for (int later = part + 1; later < std::ssize(parts); later++)
        if (std::ranges::any_of(family,
                                [&](int member) { return sameName(parts[member].name, parts[later].on); }))
            family.push_back(later);
    return family;
}

std::vector<int> wholePartsOf(const Parts& parts, const Selection& selection) {
    const int part = indexOfPart(parts, selection.part);
    if (part < 0 || (selection.scope == Scope::Shape && parts[part].shapes.size() > 1)) return {};
    if (selection.scope != Scope::Item) return familyOf(parts, part);
    std::vector<int> members;
    for (int i = 0; i < std::ssize(parts); i++)
        if (sameName(itemNameOf(parts[i]), itemNameOf(parts[part])) ||
            std::ranges::any_of(members,
                                [&](int member) { return sameName(parts[member].name, parts[i].on); }))
            members.push_back(i);
    return members;
}

Selection selectionOfPart(const PartDesign& part) {
    return {.part = part.name, .scope = part.shapes.size() > 1 ? Scope::Part : Scope::Shape};
}

Selection stillValid(const Parts& parts, Selection selection) {
    if (selection.part.empty()) return selection;
    const int index = indexOfPart(parts, selection.part);
    if (index < 0) return {};
    const PartDesign& part = parts[index];
    selection.shape = std::min(selection.shape, int(part.shapes.size()) - 1);
    selection.mirrored &= part.mirror;
    return selection;
}

std::string_view titleOf(ShapeKind kind) { return traitsOf(kind).title; }

std::string titleOf(const ShapeDesign& shape) {
    constexpr std::array<const char*, kShapeOpNames.size()> kOps{"", "Carved ", "Clipping ", "Painted "};
    const std::string_view kind = titleOf(shape.kind);
    return shape.op == ShapeOp::Add ? std::string(kind) : kOps[std::size_t(shape.op)] + lowerCase(kind);
}

std::string titleOf(const Parts& parts, const Selection& selection) {
    const int index = indexOfPart(parts, selection.part);
    if (index < 0) {
        if (const auto cone = coneSettings(selection.cone)) return cone->label;
        return selection.swatch == Swatch::Iron ? "Iron ball" : "Chain";
    }
    const PartDesign& part = parts[index];
    if (selection.scope == Scope::Item) return titled(itemNameOf(part));
    if (selection.scope == Scope::Part || part.shapes.size() == 1) return std::string(nameWithinItem(part));
    return titleOf(part.shapes[selection.shape]) + " in " + std::string(nameWithinItem(part));
}

}  // namespace fieldwalk::viewer
