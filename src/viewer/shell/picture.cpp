#include "shell/picture.hpp"

#include <chrono>

#include <glad/gl.h>

#include "fieldwalk/picture/shader_folder.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr double kStillAfter = 0.3;        ///< seconds without a change
constexpr double kRehearsalSeconds = 0.4;  ///< between looks for shaders that have come to pay
constexpr double kFrameTimeSmoothing = 0.15;

}  // namespace

void Picture::loadShaders(Studio& studio) {
    const bool first = !renderer_;
    const auto load = [this] {
        ShaderLibrary shaders = shaderFolder_.empty() ? ShaderLibrary() : readShaderFolder(shaderFolder_);
        if (!renderer_) renderer_.emplace();
        renderer_->replaceShaders(shaders);
        queue_ = ShaderQueue(std::move(shaders));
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

std::span<Shot> Picture::shotsOf(const Studio& studio, const Content& content) {
    const auto figures = studio.inLesson() ? studio.classroom.figures() : std::span(&studio.shown(), 1);
    return figures.size() == 2 ? maker_.sideBySide(figures[0], figures[1], content.phase, {content.size})
                               : maker_.shotsOf(figures[0], content.phase, {content.size});
}

bool Picture::update(const Studio& studio, ivec2 size, double now, bool dragging) {
    if (!renderer_) return false;
    const bool ofLesson = studio.inLesson();
    if (ofLesson && studio.classroom.figures().empty()) {
        shown_ = {};
        resolution_ = 1;
        awaitsShaders_ = false;
        return false;
    }
    const Playback& playback = ofLesson ? studio.classroom.playback : studio.playback;
    const Content wanted{ofLesson ? studio.classroom.revision() : studio.document.revision(),
                         playback.shownPhase(),
                         size,
                         shaderLoads_,
                         playback.still(),
                         studio.driver.isOn() ? studio.driver.drive().seconds() : -1,
                         ofLesson};
    const bool changed = wanted != shown_;
    // One change out of the blue, such as a step to the next frame, is a still.
    const bool moving = playback.playing() || dragging || now - lastChange_ < kStillAfter;
    if (changed) lastChange_ = now;
    if (!changed && !awaitsShaders_ && (resolution_ == 1 || now - lastChange_ < kStillAfter)) return false;

    const std::span<Shot> shots = shotsOf(studio, wanted);
    // The last picture stays until the next has its shaders. A drag seldom needs any, and has no time to
    // look.
    const bool isEdited = wanted.revision != shown_.revision || wanted.ofLesson != shown_.ofLesson;
    const bool looks = isEdited || queue_.isBusy() || now - lastRehearsal_ > kRehearsalSeconds;
    if (awaitsShaders_ || (looks && !dragging && shown_.size.x > 0)) {
        lastRehearsal_ = now;
        awaitsShaders_ = false;  // in case it throws
        awaitsShaders_ = !queue_.prepare(*renderer_, shots, drawnSize());
        if (awaitsShaders_) return false;
    }

    const bool governed = changed && moving && studio.adaptiveResolution;
    resolution_ = governed ? governor_.scale() : 1;
    shown_ = wanted;
    const PictureOptions options{.size = drawnSize(), .compiling = Compiling::Never};
    const auto start = std::chrono::steady_clock::now();
    if (timer_.timePicture([&] { renderer_->draw(shots, options); }))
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
    if (!renderer_ || shown_.size.x == 0) return;
    const ivec2 drawn = drawnSize(), end = corner + shown_.size;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer_->framebuffer());
    glBlitFramebuffer(0, 0, drawn.x, drawn.y, corner.x, corner.y, end.x, end.y, GL_COLOR_BUFFER_BIT,
                      resolution_ < 1 ? GL_LINEAR : GL_NEAREST);
}

}  // namespace fieldwalk::viewer
