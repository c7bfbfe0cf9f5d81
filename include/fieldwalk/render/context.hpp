#pragma once

#include <string>

namespace fieldwalk {

using GlFunction = void (*)();

/// Loads OpenGL 3.3's entry points for the current context, or throws with advice. With FIELDWALK_GL_DEBUG
/// set in the environment, any error that the driver reports aborts the program.
void loadOpenGl(GlFunction (*getProcAddress)(const char*));

/// GL_RENDERER.
std::string rendererName();
/// Whether that is Mesa's llvmpipe, which draws on the processor.
bool rendersInSoftware();

/// An OpenGL 3.3 core context that needs no display, on a real GPU where there is one. It is current on
/// the thread that made it for as long as it lives.
class HeadlessContext {
public:
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace fieldwalk
