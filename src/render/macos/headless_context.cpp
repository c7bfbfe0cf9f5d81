// By CGL, which needs no window.
#define GL_SILENCE_DEPRECATION
#include <stdexcept>

#include <OpenGL/OpenGL.h>
#include <dlfcn.h>

#include "desktop/driver.hpp"
#include "fieldwalk/render/context.hpp"

namespace fieldwalk {

HeadlessContext::HeadlessContext() {
    const CGLPixelFormatAttribute wanted[] = {
        kCGLPFAOpenGLProfile, CGLPixelFormatAttribute(kCGLOGLPVersion_GL4_Core), CGLPixelFormatAttribute(0)};
    CGLPixelFormatObj format = nullptr;
    CGLContextObj context = nullptr;
    GLint screens = 0;
    if (CGLChoosePixelFormat(wanted, &format, &screens) != kCGLNoError || !format)
        throw std::runtime_error(kNoOpenGl);
    CGLCreateContext(format, nullptr, &context);
    CGLReleasePixelFormat(format);
    if (!context) throw std::runtime_error(kNoOpenGl);
    context_ = context;
    CGLSetCurrentContext(context);
    loadOpenGl([](const char* name) { return reinterpret_cast<GlFunction>(::dlsym(RTLD_DEFAULT, name)); });
}

HeadlessContext::~HeadlessContext() {
    CGLSetCurrentContext(nullptr);
    CGLReleaseContext(static_cast<CGLContextObj>(context_));
}

}  // namespace fieldwalk
