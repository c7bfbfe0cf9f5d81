// Keeps compiling from freezing the window. Another thread compiles each shader first, which leaves it in the
// driver's cache, and the window's renderer then takes them from there, one a frame.
#pragma once

#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/render/renderer.hpp"

namespace fieldwalk::viewer {

class ShaderQueue {
public:
    explicit ShaderQueue(ShaderLibrary shaders = {}) : shaders_(std::move(shaders)) {}

    /// Moves the work on, and returns whether the renderer has all that it needs to draw the shots.
    /// `size` must be that of its last picture.
    bool prepare(Renderer& renderer, std::span<const Shot> shots, ivec2 size);
    /// Whether `prepare` has more to do at once, though the shots are the same.
    bool isBusy() const { return isBusy_ || (job_.valid() && isDue(job_)); }

private:
    void start(std::span<const Shot> shots, ShaderIds wanted, ivec2 size);

    ShaderLibrary shaders_;
    ShaderIds cached_;
    std::future<ShaderIds> job_;
    bool isBusy_ = false;
};

}  // namespace fieldwalk::viewer
