#pragma once

#include <array>
#include <span>

#include "view_space.hpp"

namespace fieldwalk {

/// A few rectangles, one above another, that between them cover those that were added. A pass over a figure
/// with a trailing chain touches half the pixels that one rectangle around both would hold.
class Bands {
public:
    explicit Bands(ivec2 tileSize = ivec2(0));

    /// What is outside the tile is dropped.
    void add(Tile area);
    /// Joins the bands that are not worth a call of their own. Nothing may be added afterwards.
    void close();

    std::span<const Tile> tiles() const { return std::span(tiles_).first(count_); }
    /// One rectangle around them all.
    Tile whole() const;

private:
    static constexpr int kMostBands = 16;

    ivec2 tileSize_;
    int height_;
    std::array<Tile, kMostBands> tiles_{};
    std::size_t count_ = 0;
};

}  // namespace fieldwalk
