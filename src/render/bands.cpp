#include "bands.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr int kPixelsInACall = 8000;  ///< that llvmpipe skips in the time that it takes to start one
constexpr int kBlock = 4;             ///< pixels a side that it shades together

int areaOf(Tile tile) { return tile.size.x * tile.size.y; }

Tile joined(Tile a, Tile b) {
    if (areaOf(a) == 0 || areaOf(b) == 0) return areaOf(a) == 0 ? b : a;
    const ivec2 origin = glm::min(a.origin, b.origin);
    return {origin, glm::max(a.origin + a.size, b.origin + b.size) - origin};
}

}  // namespace

Bands::Bands(ivec2 tileSize)
    : tileSize_(tileSize), height_((tileSize.y / kMostBands / kBlock + 1) * kBlock) {}

void Bands::add(Tile area) {
    const ivec2 low = glm::max(area.origin, 0), high = glm::min(area.origin + area.size, tileSize_);
    for (int band = low.y / height_; band * height_ < high.y && low.x < high.x && low.y < high.y; band++) {
        const int bottom = std::max(low.y, band * height_), top = std::min(high.y, (band + 1) * height_);
        tiles_[band] = joined(tiles_[band], {{low.x, bottom}, {high.x - low.x, top - bottom}});
    }
}

void Bands::close() {
    int wasted = 0;
    for (const Tile band : tiles_) {
        if (areaOf(band) == 0) continue;
        if (count_ > 0) {
            Tile& last = tiles_[count_ - 1];
            wasted += areaOf(joined(last, band)) - areaOf(last) - areaOf(band);
            if (wasted < kPixelsInACall) {
                last = joined(last, band);
                continue;
            }
        }
        tiles_[count_++] = band;
        wasted = 0;
    }
}

Tile Bands::whole() const {
    Tile all{};
    for (const Tile band : tiles()) all = joined(all, band);
    return all;
}

}  // namespace fieldwalk
