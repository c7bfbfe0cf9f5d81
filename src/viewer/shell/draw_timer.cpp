#include "shell/draw_timer.hpp"

#include <utility>

#include <glad/gl.h>

#include "fieldwalk/render/context.hpp"

namespace fieldwalk::viewer {

double DrawTimer::lap() {
    waitForDrawing();
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::milli>(now - std::exchange(lapStart_, now)).count();
}

#ifdef __EMSCRIPTEN__

// Most browsers have no timer queries. Waiting costs a GPU its overlap with the page, so it is done seldom.
DrawTimer::DrawTimer(bool software) : software_(software), stride_(software ? 1 : 8) {}

DrawTimer::~DrawTimer() = default;

void DrawTimer::begin() { lap(); }

void DrawTimer::end() { pictureMs_ = lap(); }

std::optional<DrawTime> DrawTimer::take() {
    if (!std::exchange(pending_, false)) return std::nullopt;
    return DrawTime{pictureMs_, software_ ? lap() : 0};
}

#else

DrawTimer::DrawTimer(bool software) : software_(software) { glGenQueries(1, &query_); }

DrawTimer::~DrawTimer() { glDeleteQueries(1, &query_); }

void DrawTimer::begin() {
    if (software_)
        lap();
    else
        glBeginQuery(GL_TIME_ELAPSED, query_);
}

void DrawTimer::end() {
    if (software_)
        pictureMs_ = lap();
    else
        glEndQuery(GL_TIME_ELAPSED);
}

std::optional<DrawTime> DrawTimer::take() {
    if (!pending_) return std::nullopt;
    if (software_) {
        pending_ = false;
        return DrawTime{pictureMs_, lap()};
    }
    GLint ready = 0;
    glGetQueryObjectiv(query_, GL_QUERY_RESULT_AVAILABLE, &ready);
    if (!ready) return std::nullopt;
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(query_, GL_QUERY_RESULT, &nanoseconds);
    pending_ = false;
    return DrawTime{double(nanoseconds) / 1e6};
}

#endif

}  // namespace fieldwalk::viewer
