#include "panels/export/pixel_card.hpp"

#include <algorithm>

#include "ui/canvas.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr ImU32 kClearPixelColor = IM_COL32(128, 142, 156, 255);
constexpr int kSwatchesInARow = 16;

ImU32 packed(Rgba color) { return IM_COL32(color.r, color.g, color.b, 255); }

/// One rectangle for each run of a colour.
void drawPixels(const Image& image, vec2 corner, float zoom) {
    for (int y = 0; y < image.size.y; y++)
        for (int x = 0, end = 0; x < image.size.x; x = end) {
            while (end < image.size.x && image.at(end, y) == image.at(x, y)) end++;
            if (image.at(x, y).a > 0)
                fill({corner + vec2(x, y) * zoom, corner + vec2(end, y + 1) * zoom}, packed(image.at(x, y)));
        }
}

}  // namespace

void drawPixelCard(const PixelPreview& preview, double phase) {
    if (preview.frames.empty()) return;
    const int count = int(preview.frames.size());
    const Image& image = preview.frames[std::clamp(int(phase * count), 0, count - 1)];
    const Box panel = Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    const float widest = 0.36f * (ImGui::GetIO().DisplaySize.x - panel.high.x);
    const float fit = std::min(widest / float(image.size.x), 0.42f * panel.size().y / float(image.size.y));
    const float zoom = fit >= 1 ? std::floor(fit) : fit;
    const Box art =
        Box::at(glm::round(vec2(panel.high.x, panel.low.y) + px(20, 60)), vec2(image.size) * zoom);

    const int inARow = std::max(kSwatchesInARow, int(preview.palette.size() + 3) / 4);
    const vec2 swatch(art.size().x / float(inARow), px(9));
    const int rows = (int(preview.palette.size()) + inARow - 1) / inARow;
    const vec2 swatches(art.low.x, art.high.y + px(6));
    pen().PushClipRectFullScreen();
    fill({art.low - px(8, 8), vec2(art.high.x, swatches.y + float(rows) * swatch.y) + px(8, 8)}, kPanelColor,
         px(8));
    fill(art, kClearPixelColor);
    drawPixels(image, art.low, zoom);
    for (int i = 0; i < std::ssize(preview.palette); i++)
        fill(Box::at(swatches + vec2(ivec2(i % inARow, i / inARow)) * swatch, swatch),
             packed(preview.palette[i]));
    pen().PopClipRect();
    announce("export.preview", art);
}

}  // namespace fieldwalk::viewer
