#include "viewport/legends.hpp"

#include <functional>

#include <fmt/format.h>

#include "fieldwalk/picture/scene_renderer.hpp"
#include "ui/scales.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr int kLegendTicks = 7;

/// Both functions take a share of the bar, from its foot. Returns the corner for the next legend.
vec2 drawScale(const std::string& title, vec2 corner, Type type, const std::function<vec3(float)>& colorAt,
               const std::function<std::string(float)>& labelAt) {
    const float line = textSize(title, type).y, margin = std::round(0.6f * line);
    const vec2 inner(std::max(textSize(title, type).x, 4.2f * line), std::round(10.5f * line));
    const Box card = Box::at(corner, glm::round(inner) + 2 * margin);
    fill(card, kOverlayColor, px(8));
    announce("legend/" + title, card);
    Box rest = card.inset(vec2(margin));
    drawText(rest.cutTop(2 * line).low, {0, 0}, title, kTextColor, type);
    rest.cutBottom(std::round(line / 2));
    const Box bar = rest.cutLeft(line);
    const int rows = int(bar.size().y);
    for (int row = 0; row < rows; row++)
        fill(Box::at(bar.low + vec2(0, row), {line, 1}), rgb(colorAt(1 - (float(row) + 0.5f) / float(rows))));
    for (int tick = 0; tick < kLegendTicks; tick++) {
        const float share = float(tick) / (kLegendTicks - 1);
        const vec2 end = glm::round(bar.point({1, 1 - share}));
        fill(Box::at(end, {margin / 2, 1}), kLabelColor);
        drawText(end + vec2(margin, 0), kAlignLeft, labelAt(share), kTextColor, type);
    }
    return {corner.x, card.high.y + margin};
}

}  // namespace

void drawLegends(const Animation& animation, vec2 corner, Type type) {
    const ViewSettings& view = animation.scene().view;
    if (view.inspect == Inspection::Steps) {
        const auto stepsAt = [](float share) { return std::pow(scales::kHottestSteps, share); };
        corner = drawScale(
            "Steps", corner, type, [&](float share) { return scales::stepsColor(stepsAt(share)); },
            [&](float share) { return fmt::format("{:.0f}{}", stepsAt(share), share == 1 ? "+" : ""); });
    }
    if (view.slice != SliceAxis::Off) {
        const auto valueAt = [](float share) {
            return glm::mix(scales::kDeepestTint, scales::kFarthestTint, share);
        };
        const float perRow = (valueAt(1) - valueAt(0)) / (8 * textSize({}, type).y);
        const float centimetres = 100 * shownHeight(animation);
        drawScale(
            "Distance, cm", corner, type,
            [&](float share) { return scales::distanceColor(valueAt(share), perRow); },
            [&](float share) {
                const float distance = valueAt(share) * centimetres;
                return std::abs(distance) < 1e-3f ? "0" : fmt::format("{:.3g}", distance);
            });
    }
}

}  // namespace fieldwalk::viewer
