#include "bands.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr int kBlock = 4;  ///< pixels a side that llvmpipe shades together

int areaOf(Tile tile) { return tile.size.x * tile.size.y; }

Tile joined(Tile a, Tile b) {
    if (areaOf(a) == 0 || areaOf(b) == 0) return areaOf(a) == 0 ? b : a;
    const ivec2 origin = glm::min(a.origin, b.origin);
    return {origin, glm::max(a.origin + a.size, b.origin + b.size) - origin};
}

/// The columns between them; less than 0 where they share some.
int gapBetween(Tile a, Tile b) {
    return std::max(a.origin.x - b.origin.x - b.size.x, b.origin.x - a.origin.x - a.size.x);
}

}  // namespace

Bands::Bands(ivec2 tileSize, int spare)
    : tileSize_(tileSize), height_((tileSize.y / kMostBands / kBlock + 1) * kBlock), spare_(spare) {}

void Bands::add(Tile area) {
    const ivec2 low = glm::max(area.origin, 0), high = glm::min(area.origin + area.size, tileSize_);
    for (int band = low.y / height_; band * height_ < high.y && low.x < high.x && low.y < high.y; band++) {
        const int bottom = std::max(low.y, band * height_), top = std::min(high.y, (band + 1) * height_);
        addToBand(band, {{low.x, bottom}, {high.x - low.x, top - bottom}});
    }
}

void Bands::addToBand(int band, Tile area) {
    const std::span<Tile> row = std::span(tiles_).subspan(std::size_t(band) * kMostInBand, kMostInBand);
    int& count = inBand_[band];
    while (count > 0) {
        Tile& nearest = *std::ranges::min_element(row.first(count), {},
                                                  [area](Tile tile) { return gapBetween(tile, area); });
        if (count < kMostInBand && gapBetween(nearest, area) * height_ >= spare_) break;
        area = joined(area, nearest);
        nearest = row[--count];
    }
    row[count++] = area;
}

void Bands::close() {
    int wasted = 0;
    bool lastIsAlone = false;  // in its rows, so that it can grow without meeting another
    for (int band = 0; band < kMostBands; band++) {
        for (int i = 0; i < inBand_[band]; i++) {
            const Tile tile = tiles_[std::size_t(band) * kMostInBand + i];
            if (lastIsAlone && inBand_[band] == 1) {
                Tile& last = tiles_[count_ - 1];
                wasted += areaOf(joined(last, tile)) - areaOf(last) - areaOf(tile);
                if (wasted < spare_) {
                    last = joined(last, tile);
                    continue;
                }
            }
            tiles_[count_++] = tile;
            lastIsAlone = inBand_[band] == 1;
            wasted = 0;
        }
    }
}

Tile Bands::whole() const {
    Tile all{};
    for (const Tile band : tiles()) all = joined(all, band);
    return all;
}

}  // namespace fieldwalk
