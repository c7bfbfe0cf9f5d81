// Small pictures of scenes. They are rendered on a worker, so that the window never waits for one.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <thread>

#include "fieldwalk/base/image.hpp"
#include "fieldwalk/scene/animation.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

struct Tile {
    std::string name;  ///< of its control, and of its picture among all others
    std::string label;
    bool chosen = false;
    bool cutOut = true;  ///< the figure alone, with no floor or backdrop
    /// Called on the worker, once for each version and size. The old picture stays until the new is ready.
    std::function<Animation()> subject;
    int version = 0;
};

class Thumbnails {
public:
    Thumbnails() = default;
    Thumbnails(const Thumbnails&) = delete;
    Thumbnails& operator=(const Thumbnails&) = delete;
    ~Thumbnails();

    /// A picture over its label. Returns whether it was clicked.
    bool tile(const Tile& tile, Box box);

private:
    struct Job {
        Tile tile;
        ivec2 size;
        Image image;  ///< empty where it could not be drawn
    };
    struct Entry {
        unsigned texture = 0;
        int version = -1;
        ivec2 size{0};
        bool owed = false;
    };

    const Entry& entryFor(const Tile& tile, ivec2 size);
    void collect();
    void work(const std::stop_token& quit);

    std::map<std::string, Entry> entries_;
    int lastFrame_ = 0;
    std::vector<std::string> seen_;  ///< in that frame
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<Job> waiting_, finished_;
    std::jthread worker_;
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
