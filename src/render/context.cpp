#include "fieldwalk/render/context.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <vector>

#define EGL_NO_X11
#include <glad/gl.h>
// glad must come before EGL.
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace fieldwalk {
namespace {

constexpr const char* kNoOpenGl =
    "OpenGL 3.3 is not available. Install your GPU's driver, or Mesa's software renderer "
    "(on Debian and Ubuntu: libegl-mesa0 and libgl1-mesa-dri)";

bool debugWanted() { return std::getenv("FIELDWALK_GL_DEBUG") != nullptr; }

void GLAD_API_PTR abortOnFault(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum severity,
                               GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    if (severity == GL_DEBUG_SEVERITY_NOTIFICATION || type == GL_DEBUG_TYPE_PERFORMANCE ||
        type == GL_DEBUG_TYPE_OTHER)
        return;
    std::fprintf(stderr, "OpenGL: %s\n", message);
    std::abort();
}

/// Real GPUs first.
std::vector<EGLDeviceEXT> devicesByPreference() {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryString =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    EGLint count = 0;
    if (!queryDevices || !queryString || !queryDevices(0, nullptr, &count) || count == 0) return {};
    std::vector<EGLDeviceEXT> devices(count);
    queryDevices(count, devices.data(), &count);
    std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT device) {
        const char* extensions = queryString(device, EGL_EXTENSIONS);
        return extensions &&
               std::string_view(extensions).find("EGL_MESA_device_software") == std::string_view::npos;
    });
    return devices;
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

HeadlessContext::HeadlessContext() {
    const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                             3,
                             EGL_CONTEXT_MINOR_VERSION,
                             3,
                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                             EGL_CONTEXT_OPENGL_DEBUG,
                             debugWanted(),
                             EGL_NONE};
    for (EGLDeviceEXT device : devicesByPreference()) {
        display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (!eglInitialize(display_, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) continue;
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
        if (!context_) continue;
        if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_)) {
            loadOpenGl(eglGetProcAddress);
            return;
        }
        eglDestroyContext(display_, context_);
    }
    throw std::runtime_error(kNoOpenGl);
}

HeadlessContext::~HeadlessContext() {
    // The display stays initialised: it is one object for the whole process.
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

}  // namespace fieldwalk
