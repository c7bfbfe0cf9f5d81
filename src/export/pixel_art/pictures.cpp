#include "pixel_art/pictures.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr int kUsualArtHeight = 128;   ///< pixels, at most
constexpr float kShadowRadius = 0.2f;  ///< in figure heights

int dividedUp(int number, int by) { return (number + by - 1) / by; }

/// How many of a picture's pixels make the side of one of the art's.
int pixelSizeOf(const ExportTask& task) {
    const ivec2 size = task.size();
    return task.request.pixelSize.value_or(
        std::max(dividedUp(size.y, kUsualArtHeight), dividedUp(size.x, kLargestPixelArt)));
}

}  // namespace

ivec2 artSizeOf(const ExportTask& task) {
    return {dividedUp(task.size().x, pixelSizeOf(task)), dividedUp(task.size().y, pixelSizeOf(task))};
}

PixelPictures::PixelPictures(const ExportTask& task, std::span<const double> phases)
    : task_(task),
      outlook_(outlookOf(task)),
      take_(takeOf(task.animation, phases, task.progress)),
      framing_(frameSprites(task, {&take_, 1}, outlook_, artSizeOf(task))),
      artist_(task.animation, framing_, task.palette(), task.request.transparent ? 0 : 1),
      strip_(artist_, take_, outlook_.yaws.front()) {
    if (task.request.transparent) return;
    const vec3 floor = task.animation.scene().color[Swatch::Floor], shade = floor * vec3(0.7f, 0.72f, 0.82f);
    const bool ownPalette = task.request.palette.empty();
    backdrop_ = ownPalette ? Rgba(glm::round(255.0f * floor), 255) : artist_.ramps().nearest(floor);
    shadow_ = ownPalette ? Rgba(glm::round(255.0f * shade), 255) : artist_.ramps().nearest(shade);
}

Image PixelPictures::art(int frame) {
    Image image = strip_.draw(frame).colors;
    const float radius = kShadowRadius * float(framing_.figurePixels);
    const vec2 radii(radius, radius * std::max(std::sin(glm::radians(outlook_.pitch)), 0.22f));
    for (int y = 0; y < image.size.y; y++)
        for (int x = 0; x < image.size.x; x++)
            if (Rgba& pixel = image.at(x, y); pixel.a == 0)
                pixel =
                    glm::length((vec2(x, y) + 0.5f - vec2(framing_.pivot)) / radii) < 1 ? shadow_ : backdrop_;
    return image;
}

Image PixelPictures::picture(int frame, ivec2 size) {
    const Image small = art(frame);
    const int factor = pixelSizeOf(task_);
    Image image(size);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            image.at(x, y) =
                small.at(std::min(x / factor, small.size.x - 1), std::min(y / factor, small.size.y - 1));
    return image;
}

std::vector<Rgba> PixelPictures::palette() const {
    std::vector<Rgba> colors = artist_.ramps().palette;
    for (const Rgba color : {backdrop_, shadow_})
        if (color.a > 0 && std::ranges::count(colors, color) == 0) colors.push_back(color);
    return colors;
}

}  // namespace fieldwalk
