// The scene's picture in the window: drawn only when it changes, and more coarsely while that is too slow.
#pragma once

#include "fieldwalk/render/renderer.hpp"
#include "model/resolution_governor.hpp"
#include "model/studio.hpp"

namespace fieldwalk::viewer {

class Picture {
public:
    /// Loads the studio's shaders again where they have changed. The last good ones stay after an error.
    void watchShaders(Studio& studio);

    /// Brings the picture up to date. `now` is in seconds. Returns whether it was drawn again.
    bool update(const Studio& studio, ivec2 size, double now, bool dragging);
    /// Reports how long the whole frame took in which it was last drawn.
    void recordFrame(double milliseconds);
    /// Copies it to the window, with its bottom left at `corner`.
    void blit(ivec2 corner) const;

    /// Of each side; below 1, a sharp picture is still owed once things stop moving.
    float resolution() const { return resolution_; }
    int shaderLoads() const { return shaderLoads_; }

private:
    struct Content {
        std::uint64_t revision = 0;
        double phase = 0;
        ivec2 size{0};
        int shaderLoads = 0;

        bool operator==(const Content&) const = default;
    };

    void loadShaders(Studio& studio);
    ivec2 drawnSize() const;

    std::optional<Renderer> renderer_;
    std::filesystem::path shaderFolder_;
    FileWatch shaderWatch_;
    int shaderLoads_ = 0;
    ResolutionGovernor governor_;
    std::optional<double> governedMs_;  ///< how long the last picture took, if the governor chose its size
    Content shown_;
    float resolution_ = 1;
    double lastChange_ = 0;
};

}  // namespace fieldwalk::viewer
