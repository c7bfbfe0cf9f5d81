#pragma once

#include <functional>

#include "fieldwalk/picture/scene_renderer.hpp"
#include "fieldwalk/render/context.hpp"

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

struct TileJob {
    Tile tile;
    ivec2 size;
    Image image;  ///< empty where it could not be drawn
};

/// Draws in an OpenGL context of its own, which it makes on first use.
class TileEasel {
public:
    void paint(TileJob& job);

private:
    std::optional<HeadlessContext> context_;
    std::optional<SceneRenderer> renderer_;
};

/// Paints tiles in the order asked for, on a thread or a browser's worker.
class TilePainter {
public:
    TilePainter();
    ~TilePainter();

    void add(TileJob job);
    /// Drops those not yet begun for which `unwanted` is true.
    void dropWaiting(const std::function<bool(const TileJob&)>& unwanted);
    /// Call it often.
    std::vector<TileJob> takeFinished();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fieldwalk::viewer
