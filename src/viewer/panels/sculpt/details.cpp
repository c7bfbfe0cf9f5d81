#include <algorithm>
#include <set>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/field/figure.hpp"
#include "fieldwalk/scene/cone_settings.hpp"
#include "fieldwalk/scene/setting_lists.hpp"
#include "model/sculpt/part_commands.hpp"
#include "model/sculpt/part_edits.hpp"
#include "panels/sculpt/sculpt_panel.hpp"

namespace fieldwalk::viewer {
namespace {

/// The rows of one item of a list.
class ItemRows {
public:
    ItemRows(Studio& studio, const ListItem& item) : studio_(studio), item_(item) {}

    Setting take(std::string_view key) {
        taken_.emplace(key);
        return item_.setting(studio_.scene(), key);
    }

    void slider(std::string_view key, double most, std::string_view label = {}) {
        settingRow(studio_, withUsualRange(take(key), studio_.scene(), most), label);
    }
    void skip(std::initializer_list<std::string_view> keys) { taken_.insert(keys.begin(), keys.end()); }
    void rest() {
        for (const Setting& row : item_.list().rows)
            if (!taken_.contains(row.key)) settingRow(studio_, take(row.key));
    }

private:
    Studio& studio_;
    ListItem item_;
    std::set<std::string_view> taken_;
};

void nameRow(Studio& studio, const Selection& selection) {
    const std::string own(
        nameWithinItem(studio.scene().parts[indexOfPart(studio.scene().parts, selection.part)]));
    const std::string item = selection.part.substr(0, selection.part.size() - own.size());
    const auto name = typedRow("part name", "Name", own);
    tip("Click to rename the part");
    if (name && !trimmed(*name).empty())
        changeParts(studio, "Rename " + selection.part,
                    [&](Parts& parts, const Selection& old) { return renamePart(parts, old, item + *name); });
}

void kindAndOp(Studio& studio, int part, int index) {
    const ShapeDesign shape = studio.scene().parts[part].shapes[index];
    Box row = takeRow(px(28));
    const std::vector<std::string> ops = titlesOf(kShapeOpNames);
    std::vector<std::string> kinds;
    for (std::size_t i = 0; i < kShapeKindNames.size(); i++) kinds.emplace_back(titleOf(ShapeKind(i)));

    const auto kind = dropDown("shape kind", kinds, int(shape.kind), row.cutLeft(px(92)),
                               "Turns it into another kind of shape");
    row.cutLeft(px(4));
    const auto op =
        segmented("shape op", ops, int(shape.op), row, findSetting("op", findList("part.shape").rows).help);
    if (!kind && !op) return;
    changeParts(studio, kind ? "Kind of shape" : ops[op.value_or(0)],
                [&](Parts& parts, const Selection& selection) {
                    ShapeDesign& changed = parts[part].shapes[index];
                    if (kind) setKind(changed, ShapeKind(*kind));
                    if (op) setOp(parts[part], index, ShapeOp(*op));
                    // In its host's colour, paint would not show.
                    if (changed.op == ShapeOp::Paint && !changed.color) changed.color = studio.tool.paint;
                    return selection;
                });
}

void shapeDetails(Studio& studio, int part, int index) {
    kindAndOp(studio, part, index);
    const PartDesign design = studio.scene().parts[part];
    const ShapeDesign& shape = design.shapes[index];
    const ListItem item(findList("part"), part);
    ItemRows rows(studio, item.within(findList("part.shape"), index));
    // The card in the picture has the colour and material, and the list the rest.
    rows.skip({"kind", "op", "color", "material", "hidden", "blend", "round"});
    // A part's first shape has only the host to blend with.
    if (index == 0 && !design.merge)
        ItemRows(studio, item).slider("blend", 1, "Melt in");
    else
        rows.slider("blend", 1, shape.op == ShapeOp::Add ? "Melt in" : "Soft edge");
    const double least = std::min({shape.size.x, shape.size.y, shape.size.z});
    if (traitsOf(shape.kind).hasEdges()) rows.slider("round", std::ceil(least * 100) / 100, "Round edges");
    settingRow(studio, rows.take("at"));
    settingRow(studio, rows.take("turn"));
    Setting size = rows.take("size");
    size.help = traitsOf(shape.kind).sizeHelp;
    settingRow(studio, size);
    rows.rest();
}

void hostRow(Studio& studio, int part) {
    const Parts& parts = studio.scene().parts;
    std::vector<std::string> names, labels;
    for (const std::string_view cone : coneNames()) {
        names.emplace_back(cone);
        labels.push_back(coneSettings(cone).value_or(ConeSettings{std::string(cone)}).label);
    }
    for (int earlier = 0; earlier < part; earlier++)
        labels.push_back(names.emplace_back(parts[earlier].name));
    const auto current =
        std::ranges::find_if(names, [&](const std::string& name) { return sameName(name, parts[part].on); });
    Box row = takeRow(px(28));
    drawText(row.cutLeft(px(64)).point(kAlignLeft), kAlignLeft, "On", kLabelColor);
    if (const auto picked =
            dropDown("part host", labels, int(current - names.begin()), row, "What carries the part"))
        changeParts(studio, "Host", [&](Parts& changed, const Selection& selection) {
            changed[part].on = names[*picked];
            return selection;
        });
}

void partDetails(Studio& studio, int part, bool showsBlend) {
    hostRow(studio, part);
    ItemRows rows(studio, {findList("part"), std::size_t(part)});
    rows.skip({"name", "on", "mirror", "hidden", "blend"});
    if (hostOf(studio.scene().parts, part) >= 0) rows.skip({"along"});
    if (showsBlend && !studio.scene().parts[part].merge) rows.slider("blend", 1, "Melt in");
    rows.rest();
}

}  // namespace

void drawPartDetails(Studio& studio) {
    const Selection selection = studio.selected();
    const int part = indexOfPart(studio.scene().parts, selection.part);
    if (part < 0) return;
    if (selection.scope == Scope::Item)
        return note(
            "The handles move, turn and size the whole item. Click it again, or a line of the list, for one "
            "of its pieces.");
    nameRow(studio, selection);
    const bool isShape = selection.scope == Scope::Shape;
    if (isShape) shapeDetails(studio, part, selection.shape);
    if (!isShape || fold("Host and swing")) partDetails(studio, part, !isShape || selection.shape > 0);
}

}  // namespace fieldwalk::viewer
