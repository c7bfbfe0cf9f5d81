// Small pictures of scenes. They are rendered on a worker, so that the window never waits for one.
#pragma once

#include <map>

#include "ui/texture.hpp"
#include "ui/tile_painter.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

class Thumbnails {
public:
    /// A picture over its label. Returns whether it was clicked.
    bool tile(const Tile& tile, Box box);

private:
    struct Entry {
        Texture texture;
        int version = -1;
        ivec2 size{0};
        bool owed = false;
    };

    const Entry& entryFor(const Tile& tile, ivec2 size);
    void collect();

    std::map<std::string, Entry> entries_;
    int lastFrame_ = 0;
    std::vector<std::string> seen_;  ///< in that frame
    TilePainter painter_;
};

/// Deals out the cells of a grid of tiles, taking rows from the window as it needs them.
class TileGrid {
public:
    /// `aspect` is a picture's height over its width.
    TileGrid(int columns, float aspect) : columns_(columns), aspect_(aspect) {}
    Box next();

private:
    int columns_, used_ = 0;
    float aspect_, width_ = 0;
    Box row_;
};

}  // namespace fieldwalk::viewer
