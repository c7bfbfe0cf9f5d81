#include "viewport/coat_card.hpp"

#include <algorithm>

#include "model/sculpt/coats.hpp"
#include "model/sculpt/part_commands.hpp"
#include "model/sculpt/part_drag.hpp"
#include "ui/color_widgets.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr vec2 kCardSize{232, 150};
constexpr float kClearOfHandles = 112;

/// Beside the figure, level with the selection and on its side.
vec2 cardCorner(const Studio& studio, const View& view, const Frame& frame, const Selection& selection) {
    const Field& field = frame.field;
    const Box room{view.box.low + px(10, 52), view.box.high - px(10, 10)};
    const auto cone = std::ranges::find(field.cones, selection.cone, &Cone::name);
    const auto place = handlePlace(studio.shown(), frame, selection);
    const vec3 subject = place                       ? place->origin
                         : cone != field.cones.end() ? (cone->a + cone->b) / 2.0f
                         : field.links.empty()       ? view.camera.target
                                                     : field.links.front().center;
    const vec2 at = view.place(subject).value_or(room.center()), size = px(kCardSize.x, kCardSize.y);
    float left = at.x - px(kClearOfHandles), right = at.x + px(kClearOfHandles);
    for (const Cone& other : field.cones) {
        const vec3 reach = view.camera.axes()[0] * 1.5f * other.ra;
        left = std::min(left, view.place(other.a - reach).value_or(at).x);
        right = std::max(right, view.place(other.a + reach).value_or(at).x);
    }
    const bool fitsLeft = at.x - px(kClearOfHandles) - size.x >= room.low.x;
    const bool fitsRight = at.x + px(kClearOfHandles) + size.x <= room.high.x;
    const bool onLeft = fitsLeft && (!fitsRight || at.x < room.center().x - px(20));
    const vec2 wanted(onLeft ? left - px(16) - size.x : right + px(16), at.y - size.y / 2);
    return glm::round(glm::max(glm::min(wanted, room.high - size), room.low));
}

void cardTitle(Studio& studio, const Selection& selection, Box row) {
    const std::string label = titled(titleOf(studio.scene().parts, selection));
    const auto action = [&row](const char* name, Icon icon, const char* help, const char* keys) {
        const bool clicked = iconButton(std::string("card/") + name, icon, row.cutRight(px(26)));
        tip(help, keys);
        return clicked;
    };
    if (action("close", Icon::Close, "Deselect", "Esc")) studio.selection = {};
    if (!selection.part.empty()) {
        if (action("delete", Icon::Delete, "Delete", "Del")) deleteSelection(studio);
        if (action("duplicate", Icon::Duplicate, "Duplicate", "Ctrl D")) duplicateSelection(studio);
    } else if (selection.cone.empty() && action("delete", Icon::Delete, "Put the chain away", "")) {
        Scene scene = studio.scene();
        scene.chain.links = 0;
        studio.selection = {};
        studio.edit(std::move(scene), "Put the chain away");
    }
    drawText(row.point(kAlignLeft) + px(2, 0), kAlignLeft, fitted(label, row.size().x - px(4), Type::Strong),
             kTextColor, Type::Strong);
}

}  // namespace

void CoatCard::draw(Studio& studio, const View& view, const Frame& frame) {
    const Selection selection = studio.selected();
    const bool outdated =
        selection != selection_ || studio.scene().camera != camera_ || view.box.high != picture_.high;
    if (outdated && !selection.empty()) corner_ = cardCorner(studio, view, frame, selection);
    selection_ = selection;
    camera_ = studio.scene().camera;
    picture_ = view.box;
    if (selection.empty()) return;

    const Box card = Box::at(corner_, px(kCardSize.x, kCardSize.y));
    fill(card.inset(-px(1, 1)), rgb(0x08090c, 70), px(11));
    fill(card, kPanelColor, px(10));
    Box rest = card.inset(px(10, 7));
    const Box title = rest.cutTop(px(28));
    const Coat coat = coatOf(studio.shown(), selection);
    const Box materials = rest.cutBottom(px(29)).cutTop(px(26));
    if (const auto tint = colorChooser("colour", coat.tint, studio.scene().color, rest.inset(px(0, 3))))
        studio.attempt(
            [&] { studio.document.drag(withTint(studio.animation(), selection, *tint), "Colour"); });

    if (selection.part.empty() && selection.cone.empty())
        drawText(materials.center(), kAlignCenter, "Always metal", kMutedColor, Type::Small);
    else if (const auto picked =
                 segmented("material", titlesOf(kMaterialNames), int(coat.material), materials))
        studio.attempt(
            [&] { studio.edit(withMaterial(studio.animation(), selection, Material(*picked)), "Material"); });
    cardTitle(studio, selection, title);
    touch("card", card);
}

}  // namespace fieldwalk::viewer
