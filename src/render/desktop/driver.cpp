#include "desktop/driver.hpp"

#include <cstdio>
#include <stdexcept>

#include <glad/gl.h>

#include "fieldwalk/render/context.hpp"

namespace fieldwalk {
namespace {

void GLAD_API_PTR abortOnFault(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum severity,
                               GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    if (severity == GL_DEBUG_SEVERITY_NOTIFICATION || type == GL_DEBUG_TYPE_PERFORMANCE ||
        type == GL_DEBUG_TYPE_OTHER)
        return;
    std::fprintf(stderr, "OpenGL: %s\n", message);
    std::abort();
}

}  // namespace

void loadOpenGl(GlFunction (*getProcAddress)(const char*)) {
    // The entry points are the same for every context, and another thread may be calling through them.
    if (!GLAD_GL_VERSION_3_3 && gladLoadGL(getProcAddress) < GLAD_MAKE_VERSION(3, 3))
        throw std::runtime_error(kNoOpenGl);
    if (debugWanted() && GLAD_GL_KHR_debug) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(abortOnFault, nullptr);
        // Compiler messages are reported as ShaderError.
        glDebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr,
                              GL_FALSE);
    }
}

std::string rendererName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

bool rendersInSoftware() { return rendererName().starts_with("llvmpipe"); }

Dialect shaderDialect() { return rendersInSoftware() ? Dialect::Llvmpipe : Dialect::Desktop; }

void waitForDrawing() { glFinish(); }

}  // namespace fieldwalk
