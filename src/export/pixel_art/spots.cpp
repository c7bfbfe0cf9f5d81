#include "pixel_art/spots.hpp"

#include <algorithm>
#include <map>

namespace fieldwalk {
namespace {

// Lengths and areas are in pixels.
constexpr float kWidestSpot = 2.7f, kWidestStroke = 4.4f, kThickestStroke = 0.5f;
constexpr float kLeastDarkArea = 0.2f, kLeastLightArea = 0.65f;
constexpr float kLeastContrast = 0.2f;  ///< of lightness

/// Samples of one pigment that touch.
struct Patch {
    int pigment = 0;
    std::vector<ivec2> samples;
    ivec2 low{1 << 30}, high{0};
    std::map<int, int> border;  ///< how much of each other pigment touches it; -1 is the outside
};

Patch patchAt(const Raster<StampSample>& grid, ivec2 seed, Raster<char>& seen) {
    Patch patch{grid.at(seed.x, seed.y).pigment, {seed}};
    seen.at(seed.x, seed.y) = 1;
    for (std::size_t next = 0; next < patch.samples.size(); next++) {
        const ivec2 at = patch.samples[next];
        patch.low = glm::min(patch.low, at);
        patch.high = glm::max(patch.high, at + 1);
        for (int y = std::max(at.y - 1, 0); y < std::min(at.y + 2, grid.size.y); y++)
            for (int x = std::max(at.x - 1, 0); x < std::min(at.x + 2, grid.size.x); x++)
                if (const int pigment = grid.at(x, y).pigment; pigment != patch.pigment)
                    patch.border[pigment]++;
                else if (!std::exchange(seen.at(x, y), 1))
                    patch.samples.emplace_back(x, y);
    }
    return patch;
}

/// The pixels for a spot of this size. A mirror image gets the mirror image.
void placeSpot(Spot& spot, vec2 center, ivec2 size) {
    if (std::abs(center.x) < 0.1f) size.x += size.x % 2;
    const vec2 low = glm::floor(vec2(std::abs(center.x), center.y) - vec2(size) / 2.0f + 0.5f + 1e-3f);
    spot.low = {center.x < 0 ? -int(low.x) - size.x : int(low.x), int(low.y)};
    spot.high = spot.low + size;
}

}  // namespace

std::vector<Spot> liftSpots(std::span<const Pigment> pigments, StampSamples& samples) {
    if (samples.perPixel == 1) return {};
    const auto side = float(samples.perPixel);
    std::vector<Spot> spots;
    std::vector<std::pair<ivec2, int>> repainted;
    Raster<char> seen(samples.grid.size);
    for (int i = 0; i < std::ssize(seen.pixels); i++) {
        if (seen.pixels[i] || samples.grid.pixels[i].pigment < 0) continue;
        const Patch patch = patchAt(samples.grid, {i % seen.size.x, i / seen.size.x}, seen);
        const vec2 extent = vec2(patch.high - patch.low) / side;
        const float area = float(patch.samples.size()) / (side * side), length = std::max(extent.x, extent.y);
        const bool isStroke = length > 1.2f && area < kThickestStroke * length;
        if (length > (isStroke ? kWidestStroke : kWidestSpot) || patch.border.empty()) continue;
        const int ground =
            std::ranges::max_element(patch.border, {}, [](auto entry) { return entry.second; })->first;
        if (ground < 0) continue;
        const float contrast = pigments[patch.pigment].lightness - pigments[ground].lightness;
        if (std::abs(contrast) < kLeastContrast) continue;
        vec2 center(0);
        for (const ivec2 at : patch.samples) {
            center += vec2(samples.pointAt(at)) / float(patch.samples.size());
            repainted.emplace_back(at, ground);
        }
        if (area < (contrast < 0 ? kLeastDarkArea : kLeastLightArea) || (isStroke && contrast > 0)) continue;
        Spot spot{.pigment = patch.pigment, .area = area};
        // Eyes read best a little taller than they are.
        ivec2 size = glm::max(ivec2(extent + vec2(0.2f, contrast < 0 ? 0.7f : 0.4f)), 1);
        if (isStroke) {
            // A whole pixel of a fine line's own colour would be too heavy.
            size = extent.x >= extent.y ? ivec2(size.x, 1) : ivec2(1, size.y);
            if (extent.x >= extent.y) spot = {.pigment = ground, .tone = kDeep};
        }
        placeSpot(spot, center, size);
        spots.push_back(spot);
    }
    for (const auto& [at, pigment] : repainted) samples.grid.at(at.x, at.y).pigment = pigment;
    // Strokes have no area, and go under everything.
    std::ranges::stable_sort(spots, {}, [&](const Spot& spot) {
        return spot.area == 0 ? -2.0f : -pigments[spot.pigment].lightness;
    });
    return spots;
}

}  // namespace fieldwalk
