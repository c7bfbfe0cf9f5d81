// Colours are split into boxes, always the one with the most squared error and across its widest channel.
#include "video/gif_palette.hpp"

#include <algorithm>
#include <limits>

namespace fieldwalk {
namespace {

struct WeightedColor {
    glm::dvec3 color;
    double weight;
};

struct ColorBox {
    std::span<WeightedColor> members;
    glm::dvec3 mean{0}, error{0};

    explicit ColorBox(std::span<WeightedColor> colors) : members(colors) {
        double weight = 0;
        for (const WeightedColor& member : members) {
            weight += member.weight;
            mean += member.weight * member.color;
        }
        mean /= weight;
        if (members.size() == 1) return;
        for (const WeightedColor& member : members)
            error += member.weight * (member.color - mean) * (member.color - mean);
    }
    double totalError() const { return error.r + error.g + error.b; }
    int widestChannel() const { return error.r > std::max(error.g, error.b) ? 0 : error.g > error.b ? 1 : 2; }
};

}  // namespace

void GifPalette::sample(const Image& image) {
    for (const Rgba pixel : image.pixels)
        if (isSolidInGif(pixel)) counts_[pixel.r << 16 | pixel.g << 8 | pixel.b]++;
}

void GifPalette::choose() {
    if (counts_.empty()) counts_[0] = 1;
    // Sorted, so that every standard library gives the same palette.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> counts(counts_.begin(), counts_.end());
    std::ranges::sort(counts);
    std::vector<WeightedColor> all;
    all.reserve(counts.size());
    for (const auto& [rgb, count] : counts)
        all.push_back({{rgb >> 16, rgb >> 8 & 255, rgb & 255}, double(count)});

    std::vector boxes{ColorBox(all)};
    while (boxes.size() < kColors) {
        ColorBox& worst = *std::ranges::max_element(boxes, {}, &ColorBox::totalError);
        if (worst.members.size() == 1) break;
        const std::span<WeightedColor> members = worst.members;
        const int channel = worst.widestChannel();
        const auto isLow = [&](const WeightedColor& member) {
            return member.color[channel] < worst.mean[channel];
        };
        const std::size_t low =
            std::stable_partition(members.begin(), members.end(), isLow) - members.begin();
        worst = ColorBox(members.first(low));
        boxes.emplace_back(members.subspan(low));
    }
    for (const ColorBox& box : boxes) colors_.emplace_back(glm::round(box.mean));
    counts_ = {};
    nearestPlusOne_.assign(1 << 24, 0);
}

int GifPalette::search(glm::ivec3 color) const {
    // The index rides in the low byte, which leaves a plain minimum.
    int best = std::numeric_limits<int>::max();
    for (int i = 0; i < std::ssize(colors_); i++) {
        const glm::ivec3 off = colors_[i] - color;
        best = std::min(best, (off.r * off.r + off.g * off.g + off.b * off.b) << 8 | i);
    }
    return best & 255;
}

}  // namespace fieldwalk
