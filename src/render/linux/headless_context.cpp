// By EGL, which needs no display.
#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <vector>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <malloc.h>

#include "desktop/driver.hpp"
#include "fieldwalk/render/context.hpp"

namespace fieldwalk {
namespace {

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
#ifdef __GLIBC__
    // Its shaders were tens of megabytes in small blocks, which glibc would keep for this thread alone.
    malloc_trim(0);
#endif
}

}  // namespace fieldwalk
