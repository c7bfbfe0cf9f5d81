// WebGL 2. Its entry points are linked by name, so there is nothing to load.
#include "fieldwalk/render/context.hpp"

#include <array>
#include <stdexcept>

#include <emscripten/html5.h>
#include <glad/gl.h>

/// In src/web/bridge.js: makes a context current on a canvas that is not shown, or returns 0.
extern "C" std::uintptr_t fieldwalk_offscreen_context();

namespace fieldwalk {

std::string rendererName() {
    constexpr GLenum kUnmaskedRenderer = 0x9246;
    const bool unmasked = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                            "WEBGL_debug_renderer_info");
    const GLubyte* name = glGetString(unmasked ? kUnmaskedRenderer : GL_RENDERER);
    return name ? reinterpret_cast<const char*>(name) : "";
}

bool rendersInSoftware() {
    const std::string name = rendererName();
    for (const char* software : {"SwiftShader", "llvmpipe", "Basic Render"})
        if (name.find(software) != name.npos) return true;
    return false;
}

Dialect shaderDialect() { return Dialect::Web; }

void waitForDrawing() {
    // Browsers return from glFinish at once.
    std::array<GLubyte, 4> pixel{};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
}

HeadlessContext::HeadlessContext() : context_(reinterpret_cast<void*>(fieldwalk_offscreen_context())) {
    if (!context_)
        throw std::runtime_error("this browser cannot draw with WebGL 2 in the background; update it");
}

HeadlessContext::~HeadlessContext() {
    emscripten_webgl_destroy_context(reinterpret_cast<std::uintptr_t>(context_));
}

}  // namespace fieldwalk
