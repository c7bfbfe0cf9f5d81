#pragma once

#include <string>

namespace fieldwalk {

using GlFunction = void (*)();

/// Loads OpenGL 3.3's entry points for the current context, or throws with advice. With FIELDWALK_GL_DEBUG
/// set in the environment, any error that the driver reports aborts the program.
void loadOpenGl(GlFunction (*getProcAddress)(const char*));

/// GL_RENDERER.
std::string rendererName();
/// Whether that draws on the processor: Mesa's llvmpipe, or a browser's fallback.
bool rendersInSoftware();

/// GLSL 330, the same with llvmpipe's shortcuts, or GLSL ES 3.00.
enum class Dialect { Desktop, Llvmpipe, Web };
Dialect shaderDialect();

/// Returns once everything asked for so far has been drawn.
void waitForDrawing();

/// An OpenGL 3.3 core context that needs no display, on a real GPU where there is one. It is current on
/// the thread that made it for as long as it lives.
class HeadlessContext {
public:
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    [[maybe_unused]] void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace fieldwalk
