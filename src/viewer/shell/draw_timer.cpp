#include "shell/draw_timer.hpp"

#include <utility>

#include <glad/gl.h>

namespace fieldwalk::viewer {

DrawTimer::DrawTimer(bool software) : software_(software) { glGenQueries(1, &query_); }

DrawTimer::~DrawTimer() { glDeleteQueries(1, &query_); }

double DrawTimer::lap() {
    glFinish();
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::milli>(now - std::exchange(lapStart_, now)).count();
}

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

}  // namespace fieldwalk::viewer
