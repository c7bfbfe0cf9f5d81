#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "view_space.hpp"

namespace fieldwalk {

/// The part of a tile that a pass keeps to, in coarse cells. A figure with a trailing chain, or a few props,
/// fill far fewer of them than one rectangle around it all would.
class Cover {
public:
    explicit Cover(ivec2 tileSize = ivec2(0));

    /// What is outside the tile is dropped.
    void add(Tile area);
    void add(const Cover& other);
    /// The same area, in a tile whose pixels are `scale` times as wide and lie up to `shift` of them further
    /// on.
    Cover coarser(float scale, int shift) const;
    bool isEmpty() const { return rows_ == decltype(rows_){}; }

    /// Replaces `found` with rectangles that do not overlap and between them cover the cells.
    void listRectangles(std::vector<Tile>& found) const;

private:
    static constexpr int kColumns = 64, kRows = 48;

    ivec2 tileSize_, cell_;
    std::array<std::uint64_t, kRows> rows_{};  ///< a bit for each cell
};

}  // namespace fieldwalk
