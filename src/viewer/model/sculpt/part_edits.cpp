#include "model/sculpt/part_edits.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/field/figure.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk::viewer {
namespace {

Parts partsAt(const Parts& parts, const std::vector<int>& indices) {
    Parts taken;
    for (const int index : indices) taken.push_back(parts[index]);
    return taken;
}

void eraseParts(Parts& parts, const std::vector<int>& indices) {
    for (std::size_t i = indices.size(); i-- > 0;) parts.erase(parts.begin() + indices[i]);
}

bool canBegin(const PartDesign& part, const ShapeDesign& shape) {
    return part.merge || shape.op == ShapeOp::Add;
}

/// Far enough to be seen beside the original.
vec3 nudgeFor(const ShapeDesign& shape) {
    return -kUp * std::round(std::min(150 * std::max(shape.size.x, shape.size.z), 50.0f)) / 100.0f;
}

Selection appendShape(PartDesign& part, ShapeDesign shape) {
    const auto isTaken = [&] { return std::ranges::count(part.shapes, shape.at, &ShapeDesign::at) > 0; };
    for (std::size_t i = 0; i < part.shapes.size() && isTaken(); i++) shape.at += nudgeFor(shape);
    part.shapes.push_back(shape);
    return {.part = part.name, .shape = int(part.shapes.size()) - 1};
}

/// They become the user's own, whatever item they came with.
Selection appendParts(Parts& parts, Parts added) {
    const std::size_t first = parts.size();
    const PartDesign& lead = added.front();
    const bool coincides = std::ranges::any_of(parts, [&lead](const PartDesign& part) {
        return sameName(part.on, lead.on) && part.along == lead.along && part.shapes == lead.shapes;
    });
    const vec3 nudge = coincides ? nudgeFor(lead.shapes.front()) : vec3(0);
    for (int i = 0; i < std::ssize(added); i++) {
        PartDesign part = added[i];
        if (const int host = hostOf(added, i); host >= 0) part.on = parts[first + host].name;
        if (!itemNameOf(part).empty()) std::ranges::replace(part.name, '/', ' ');
        part.name = unusedName(parts, part.name);
        for (ShapeDesign& shape : part.shapes) shape.at += nudge;
        if (part.pivot != vec3(0)) part.pivot += nudge;
        parts.push_back(std::move(part));
    }
    return selectionOfPart(parts[first]);
}

/// What moves as one in the list, and shares `host`.
std::vector<int> blockOf(const Parts& parts, int part, Scope scope) {
    const bool isItem = scope == Scope::Item && !itemNameOf(parts[part]).empty();
    return wholePartsOf(parts, {.part = parts[part].name, .scope = isItem ? Scope::Item : Scope::Part});
}

void reorderParts(Parts& parts, const Selection& selection, int way) {
    const std::vector<int> own = wholePartsOf(parts, selection);
    const int host = hostOf(parts, own.front());
    const std::string_view item = selection.scope == Scope::Item ? "" : itemNameOf(parts[own.front()]);
    for (int other = own.front() + way; other >= 0 && other < std::ssize(parts); other += way) {
        if (hostOf(parts, other) != host || std::ranges::count(own, other) > 0) continue;
        if (!item.empty() && !sameName(itemNameOf(parts[other]), item)) continue;
        const std::vector<int> theirs =
            blockOf(parts, other, item.empty() && host < 0 ? Scope::Item : Scope::Part);
        // Whichever is the later goes in front, where it is still behind its host.
        const auto& [earlier, later] =
            theirs.front() < own.front() ? std::tie(theirs, own) : std::tie(own, theirs);
        const Parts moved = partsAt(parts, later);
        eraseParts(parts, later);
        parts.insert(parts.begin() + earlier.front(), moved.begin(), moved.end());
        return;
    }
}

/// The selected parts that are not on another of them.
std::vector<int> topsOf(const Parts& parts, const Selection& selection) {
    const std::vector<int> whole = wholePartsOf(parts, selection);
    std::vector<int> tops = whole;
    std::erase_if(tops, [&](int part) { return std::ranges::count(whole, hostOf(parts, part)) > 0; });
    return tops;
}

}  // namespace

std::string unusedName(const Parts& parts, std::string_view wanted) {
    constexpr std::size_t kLongestStem = 90;
    const auto isTaken = [&parts](std::string_view name) {
        return indexOfPart(parts, name) >= 0 ||
               std::ranges::any_of(coneNames(),
                                   [name](std::string_view cone) { return sameName(cone, name); });
    };
    std::string name(wanted);
    const std::size_t space = wanted.find_last_not_of("0123456789");
    std::string_view stem = space != wanted.npos && wanted[space] == ' ' ? wanted.substr(0, space) : wanted;
    if (stem.size() > kLongestStem) stem = "Copy";
    for (int number = 2; isTaken(name); number++) name = fmt::format("{} {}", stem, number);
    return name;
}

Selection renamePart(Parts& parts, Selection selection, std::string_view name) {
    name = trimmed(name);
    const int index = indexOfPart(parts, selection.part);
    if (name.empty()) throw InputError("A part needs a name");
    if (!sameName(name, selection.part) && unusedName(parts, name) != name)
        throw InputError(fmt::format("There is already a part called {}", abridged(name)));
    for (PartDesign& part : parts)
        if (sameName(part.on, selection.part)) part.on = name;
    selection.part = parts[index].name = name;
    return selection;
}

Selection deleteSelected(Parts& parts, const Selection& selection) {
    const int index = indexOfPart(parts, selection.part);
    if (const auto whole = wholePartsOf(parts, selection); !whole.empty()) {
        eraseParts(parts, whole);
        return {};
    }
    PartDesign& part = parts[index];
    part.shapes.erase(part.shapes.begin() + selection.shape);
    const auto first =
        std::ranges::find_if(part.shapes, [&part](const auto& shape) { return canBegin(part, shape); });
    if (first == part.shapes.end())
        eraseParts(parts, familyOf(parts, index));
    else
        std::rotate(part.shapes.begin(), first, first + 1);
    return {};
}

Selection duplicateSelected(Parts& parts, const Selection& selection) {
    const std::vector<int> whole = wholePartsOf(parts, selection);
    if (!whole.empty()) return appendParts(parts, partsAt(parts, whole));
    PartDesign& part = parts[indexOfPart(parts, selection.part)];
    return appendShape(part, part.shapes[selection.shape]);
}

Selection reorderSelected(Parts& parts, Selection selection, int way) {
    if (!wholePartsOf(parts, selection).empty()) {
        reorderParts(parts, selection, way);
        return selection;
    }
    PartDesign& part = parts[indexOfPart(parts, selection.part)];
    const int from = selection.shape, to = from + way;
    if (to < 0 || to >= std::ssize(part.shapes)) return selection;
    if (std::min(from, to) == 0 && !canBegin(part, part.shapes[1]))
        throw InputError("A part begins with a shape that adds, so that the others have something to act on");
    std::swap(part.shapes[from], part.shapes[to]);
    selection.shape = to;
    return selection;
}

bool isHidden(const Parts& parts, const Selection& selection) {
    const std::vector<int> tops = topsOf(parts, selection);
    if (tops.empty()) return parts[indexOfPart(parts, selection.part)].shapes[selection.shape].hidden;
    return std::ranges::all_of(tops, [&parts](int top) {
        return parts[top].hidden || std::ranges::all_of(parts[top].shapes, &ShapeDesign::hidden);
    });
}

void setHidden(Parts& parts, const Selection& selection, bool hidden) {
    const std::vector<int> tops = topsOf(parts, selection);
    if (tops.empty()) parts[indexOfPart(parts, selection.part)].shapes[selection.shape].hidden = hidden;
    for (const int top : tops) {
        parts[top].hidden = hidden;
        if (hidden || !std::ranges::all_of(parts[top].shapes, &ShapeDesign::hidden)) continue;
        for (ShapeDesign& shape : parts[top].shapes) shape.hidden = false;
    }
}

bool isMirrored(const Parts& parts, const Selection& selection) {
    return parts[indexOfPart(parts, selection.part)].mirror;
}

void setMirrored(Parts& parts, const Selection& selection, bool mirrored) {
    const bool was = isMirrored(parts, selection);
    for (const int part : blockOf(parts, indexOfPart(parts, selection.part), selection.scope))
        if (parts[part].mirror == was) parts[part].mirror = mirrored;
}

void setOp(PartDesign& part, int shape, ShapeOp op) {
    part.shapes[shape].op = op;
    if (canBegin(part, part.shapes.front())) return;
    part.merge = true;
    part.swing = 0;
    part.drape = false;
}

void setKind(ShapeDesign& shape, ShapeKind kind) {
    const vec3 s = shape.size;
    const float girth = std::max(s.x, s.z);
    const auto halfSides = [&]() -> vec3 {
        switch (shape.kind) {
            case ShapeKind::Cone: return {girth, s.y + (s.x + s.z) / 2, girth};
            case ShapeKind::Cylinder: return {girth, s.y, girth};
            case ShapeKind::Link: return {s.x + s.z, s.y + s.x + s.z, s.x + s.z};
            default: return s;
        }
    };
    const auto sizeFor = [kind](vec3 half) -> vec3 {
        const float across = (half.x + half.z) / 2, narrow = std::min(across, half.y);
        switch (kind) {
            case ShapeKind::Cone: return {0.7f * narrow, half.y - 0.45f * narrow, 0.2f * narrow};
            case ShapeKind::Cylinder: return {across, half.y, across};
            case ShapeKind::Link: return {0.78f * narrow, half.y - narrow, 0.22f * narrow};
            default: return half;
        }
    };
    if (kind == shape.kind) return;
    shape.size = glm::clamp(glm::round(sizeFor(halfSides()) * 1000.0f) / 1000.0f,
                            vec3(0.005f, kind == ShapeKind::Link ? 0 : 0.005f, 0.005f), vec3(100));
    shape.kind = kind;
}

std::string copySelected(const Parts& parts, const Selection& selection) {
    Scene copied;
    copied.parts = partsAt(parts, wholePartsOf(parts, selection));
    if (copied.parts.empty()) {
        PartDesign& lone = copied.parts.emplace_back(parts[indexOfPart(parts, selection.part)]);
        lone.shapes = {ShapeDesign(lone.shapes[selection.shape])};
        setOp(lone, 0, lone.shapes[0].op);
    }
    for (int i = 0; i < std::ssize(copied.parts); i++) {
        if (hostOf(copied.parts, i) >= 0) continue;
        // A part shares its frame with the one that it was on.
        const PartDesign& root = parts[rootOf(parts, indexOfPart(parts, copied.parts[i].name))];
        copied.parts[i].on = root.on;
        copied.parts[i].along = root.along;
    }
    return fmt::format("format = {}\n{}", kSceneFormat, listsToToml(copied));
}

Selection pasteParts(Parts& parts, const Selection& selection, std::string_view text) {
    Parts pasted = text.find("part") == text.npos ? Parts() : sceneFromToml(text, "The clipboard").parts;
    if (pasted.empty()) throw InputError("The clipboard holds no parts");
    const int into = indexOfPart(parts, selection.part);
    if (into >= 0 && pasted.size() == 1 && pasted[0].shapes.size() == 1 && parts[into].shapes.size() > 1 &&
        sameName(parts[rootOf(parts, into)].on, pasted[0].on))
        return appendShape(parts[into], pasted[0].shapes[0]);
    const std::string from = pasted[0].on;
    for (PartDesign& part : pasted)
        if (!selection.cone.empty() && sameName(part.on, from)) part.on = selection.cone;
    return appendParts(parts, std::move(pasted));
}

}  // namespace fieldwalk::viewer
