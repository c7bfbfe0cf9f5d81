#include "lessons/code_card.hpp"

#include <algorithm>

#include "lessons/sketch.hpp"

namespace fieldwalk::viewer {

void drawCodeCard(const Excerpt& excerpt, Box& rest) {
    const std::vector<SourceLine> lines = linesOf(excerpt);
    const float pitch = onBoard(25), margin = onBoard(8), gutter = onBoard(58);
    const Box card = rest.cutBottom(pitch * float(lines.size() + 1) + 2 * margin);
    fill(card, kSunkenColor, onBoard(8));
    Box rows = card.inset({0, margin});
    drawText(rows.cutTop(pitch).point(kAlignLeft) + vec2(gutter, 0), kAlignLeft, excerpt.path, kMutedColor,
             Type::Listing);

    // The typeface's spaces are too narrow to show an indent.
    const auto indentOf = [](std::string_view text) {
        return onBoard(3) * float(std::min({text.find_first_not_of(' '), text.size(), std::size_t(8)}));
    };
    const float room = card.size().x - gutter - margin;
    float widest = room;
    for (const SourceLine& line : lines)
        widest = std::max(widest, indentOf(line.text) + textSize(line.text, Type::Listing).x);
    const Font font = ui().theme.font(Type::Listing);
    for (const SourceLine& line : lines) {
        const Box row = rows.cutTop(pitch);
        if (line.isLit) fill(row, withAlpha(kAccentColor, 40));
        drawText(row.point(kAlignLeft) + vec2(gutter - onBoard(14), 0), kAlignRight,
                 std::to_string(line.number), kFaintColor, Type::Listing);
        const float size = font.size * room / widest;
        const vec2 corner =
            row.point(kAlignLeft) + vec2(gutter + indentOf(line.text) * room / widest, -size / 2);
        pen().AddText(font.face, size, glm::round(corner), line.isLit ? kChalkColor : kLabelColor,
                      line.text.data(), line.text.data() + line.text.size());
    }
}

}  // namespace fieldwalk::viewer
