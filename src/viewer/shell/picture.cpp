#include "shell/picture.hpp"

#include <chrono>

#include <glad/gl.h>

#include "fieldwalk/picture/shader_folder.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr double kStillAfter = 0.3;  ///< seconds without a change
constexpr double kFrameTimeSmoothing = 0.15;

}  // namespace

void Picture::loadShaders(Studio& studio) {
    const bool first = !renderer_;
    const auto load = [this] {
        ShaderLibrary shaders = shaderFolder_.empty() ? ShaderLibrary() : readShaderFolder(shaderFolder_);
        if (!renderer_) renderer_.emplace();
        renderer_->replaceShaders(std::move(shaders));
    };
    if (!(first && shaderFolder_.empty()) && studio.attempt(load, Topic::Shaders)) {
        shaderLoads_++;
        studio.notices.tell(shaderFolder_.empty() ? "Using the built-in shaders" : "Shaders loaded",
                            Topic::Shaders);
    }
    if (!renderer_) renderer_.emplace();
}

void Picture::watchShaders(Studio& studio) {
    if (!renderer_ || studio.shaderFolder != shaderFolder_) {
        shaderFolder_ = studio.shaderFolder;
        shaderWatch_ = FileWatch(shaderFolder_);
        loadShaders(studio);
    } else if (shaderWatch_.poll()) {
        loadShaders(studio);
    }
}

ivec2 Picture::drawnSize() const { return glm::max(ivec2(glm::round(vec2(shown_.size) * resolution_)), 1); }

bool Picture::update(const Studio& studio, ivec2 size, double now, bool dragging) {
    if (!renderer_) return false;
    const Content wanted{studio.document.revision(),
                         studio.playback.shownPhase(),
                         size,
                         shaderLoads_,
                         studio.playback.still(),
                         studio.driver.isOn() ? studio.driver.drive().seconds() : -1};
    const bool changed = wanted != shown_;
    // One change out of the blue, such as a step to the next frame, is a still.
    const bool moving = studio.playback.playing() || dragging || now - lastChange_ < kStillAfter;
    if (changed) lastChange_ = now;
    if (!changed && (resolution_ == 1 || now - lastChange_ < kStillAfter)) return false;

    const bool governed = changed && moving && studio.adaptiveResolution;
    resolution_ = governed ? governor_.scale() : 1;
    shown_ = wanted;
    const PictureOptions options{.size = drawnSize(),
                                 .compiling = dragging ? Compiling::Never : Compiling::OneAFrame};
    const auto start = std::chrono::steady_clock::now();
    if (timer_.timePicture([&] { renderer_->draw(studio.shown(), wanted.phase, options); }))
        timedScale_ = governed ? resolution_ : 0;
    if (changed)
        lastChange_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return true;
}

void Picture::finishFrame() {
    const auto time = timer_.take();
    if (!time) return;
    if (timedScale_ == governor_.scale()) governor_.record(time->pictureMs, time->restMs, shown_.size.y);
    const double took = time->pictureMs + time->restMs;
    frameMs_ = frameMs_ > 0 && frameMs_ < 4 * took ? glm::mix(frameMs_, took, kFrameTimeSmoothing) : took;
}

void Picture::blit(ivec2 corner) const {
    if (!renderer_) return;
    const ivec2 drawn = drawnSize(), end = corner + shown_.size;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer_->framebuffer());
    glBlitFramebuffer(0, 0, drawn.x, drawn.y, corner.x, corner.y, end.x, end.y, GL_COLOR_BUFFER_BIT,
                      resolution_ < 1 ? GL_LINEAR : GL_NEAREST);
}

}  // namespace fieldwalk::viewer
