#pragma once

#include <array>
#include <span>

#include "view_space.hpp"

namespace fieldwalk {

/// A few rectangles, in rows, that do not overlap and between them cover those that were added. A pass over a
/// figure with a trailing chain touches half the pixels that one rectangle around both would hold.
class Bands {
public:
    /// The pixels that llvmpipe skips in the time that it takes to start a call.
    static constexpr int kPixelsInACall = 8000;

    /// Two rectangles become one where that takes in fewer than `spare` more pixels.
    explicit Bands(ivec2 tileSize = ivec2(0), int spare = kPixelsInACall);

    /// What is outside the tile is dropped.
    void add(Tile area);
    /// Joins the bands that are not worth a call of their own. Nothing may be added afterwards.
    void close();

    std::span<const Tile> tiles() const { return std::span(tiles_).first(count_); }
    /// One rectangle around them all.
    Tile whole() const;

private:
    static constexpr int kMostBands = 16, kMostInBand = 6;

    void addToBand(int band, Tile area);

    ivec2 tileSize_;
    int height_, spare_;
    std::array<Tile, std::size_t(kMostBands) * kMostInBand> tiles_{};
    std::array<int, kMostBands> inBand_{};
    std::size_t count_ = 0;
};

}  // namespace fieldwalk
