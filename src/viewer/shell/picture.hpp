// The scene's picture in the window: drawn only when it changes, and more coarsely while that is too slow.
#pragma once

#include "fieldwalk/picture/scene_renderer.hpp"
#include "fieldwalk/render/context.hpp"
#include "model/resolution_governor.hpp"
#include "model/studio.hpp"
#include "shell/draw_timer.hpp"
#include "shell/shader_queue.hpp"

namespace fieldwalk::viewer {

class Picture {
public:
    /// Loads the studio's shaders again where they have changed. The last good ones stay after an error.
    void watchShaders(Studio& studio);

    /// Brings the picture up to date. `now` is in seconds. Returns whether it was drawn again.
    bool update(const Studio& studio, ivec2 size, double now, bool dragging);
    /// Call once the rest of a frame is drawn, to learn how long frames take.
    void finishFrame();
    /// Copies it to the window, with its bottom left at `corner`.
    void blit(ivec2 corner) const;

    /// `watchShaders` makes another.
    void dropRenderer() {
        renderer_.reset();
        shown_ = {};
        awaitsShaders_ = false;
    }

    /// Of each side.
    float resolution() const { return resolution_; }
    /// Whether a newer or sharper picture is to come, though nothing more changes.
    bool isOwed() const { return resolution_ < 1 || awaitsShaders_; }
    /// Smoothed over the last few frames in which it was drawn.
    double frameMs() const { return frameMs_; }

private:
    struct Content {
        std::uint64_t revision = 0;
        double phase = 0;
        ivec2 size{0};
        int shaderLoads = 0;
        bool still = false;
        double driven = -1;  ///< seconds, in play mode
        bool ofLesson = false;

        bool operator==(const Content&) const = default;
    };

    std::span<Shot> shotsOf(const Studio& studio, const Content& content);
    void loadShaders(Studio& studio);
    ivec2 drawnSize() const;

    std::optional<Renderer> renderer_;
    ShotMaker maker_;
    ShaderQueue queue_;
    bool awaitsShaders_ = false;
    double lastRehearsal_ = 0;
    std::filesystem::path shaderFolder_;
    FileWatch shaderWatch_;
    int shaderLoads_ = 0;
    ResolutionGovernor governor_;
    DrawTimer timer_{rendersInSoftware()};
    float timedScale_ = 0;  ///< what the governor chose for the picture being timed, or 0
    double frameMs_ = 0;
    Content shown_;
    float resolution_ = 1;
    double lastChange_ = 0;
};

}  // namespace fieldwalk::viewer
