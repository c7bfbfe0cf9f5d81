#include "shell/layout.hpp"

#include <algorithm>

#include "lessons/board.hpp"
#include "shell/window.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kTopBarHeight = 44, kRailWidth = 64, kPanelWidth = 312;

}  // namespace

float interfaceScale(ivec2 windowSize, float displayScale, float zoom) {
    constexpr float kStep = 0.125f, kSmallest = 0.625f;
    constexpr float kRoomyHeight = 1000;  // a window half as high again as this gets the next half step
    const vec2 room = vec2(windowSize) / vec2(kSmallestLayout);
    const float forSize = std::floor(2 * float(windowSize.y) / kRoomyHeight) / 2;
    const float wanted = std::max({1.0f, displayScale, forSize}) * zoom;
    return std::max(kSmallest, std::floor(std::min({wanted, room.x, room.y}) / kStep + 0.01f) * kStep);
}

float boardScale(ivec2 windowSize, float interfaceScale) {
    constexpr float kStep = 1 / 16.0f;  // each new size bakes the fonts again
    const vec2 room =
        (vec2(windowSize) - interfaceScale * vec2(kRailWidth + kPanelWidth, kTopBarHeight)) / kBoardSize;
    return std::max(0.5f, std::round(std::min(room.x, room.y) / kStep) * kStep);
}

Layout layOut(vec2 windowSize, bool withPlots) {
    const vec2 room = windowSize / ui().theme.scale();
    Box rest{{0, 0}, windowSize};
    Layout layout;
    layout.topBar = rest.cutTop(px(kTopBarHeight));
    layout.rail = rest.cutLeft(px(kRailWidth));
    layout.panel = rest.cutLeft(px(room.x < 1200 ? 284 : kPanelWidth));
    layout.timeline = rest.cutBottom(px(!withPlots ? 70 : room.y < 760 ? 172 : 196));
    layout.picture = {rest.low, glm::max(rest.high, rest.low + 1.0f)};
    return layout;
}

}  // namespace fieldwalk::viewer
