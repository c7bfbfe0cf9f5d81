// By WGL, in a window that is never shown.
#include <array>
#include <stdexcept>

#include <windows.h>

#include "desktop/driver.hpp"
#include "fieldwalk/render/context.hpp"

namespace fieldwalk {
namespace {

// From WGL_ARB_create_context.
constexpr int kMajorVersion = 0x2091, kMinorVersion = 0x2092, kContextFlags = 0x2094, kProfile = 0x9126;
constexpr int kCoreProfile = 1;
using CreateContext = HGLRC(WINAPI*)(HDC, HGLRC, const int*);

/// The driver gives only the functions that are newer than OpenGL 1.1.
GlFunction wglFunction(const char* name) {
    const PROC newer = ::wglGetProcAddress(name);
    return reinterpret_cast<GlFunction>(newer ? newer
                                              : ::GetProcAddress(::GetModuleHandleW(L"opengl32.dll"), name));
}

HGLRC coreContextFor(HDC surface) {
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof format,
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       .cColorBits = 24};
    if (!::SetPixelFormat(surface, ::ChoosePixelFormat(surface, &format), &format)) return nullptr;
    // The call that makes a modern context can be found only from within an old one.
    const HGLRC old = ::wglCreateContext(surface);
    if (!old) return nullptr;
    ::wglMakeCurrent(surface, old);
    const auto create = reinterpret_cast<CreateContext>(wglFunction("wglCreateContextAttribsARB"));
    const std::array wanted{kMajorVersion,      3, kMinorVersion, 3, kProfile, kCoreProfile, kContextFlags,
                            int(debugWanted()), 0};
    const HGLRC context = create ? create(surface, nullptr, wanted.data()) : nullptr;
    ::wglMakeCurrent(surface, context);
    ::wglDeleteContext(old);
    return context;
}

}  // namespace

HeadlessContext::HeadlessContext() {
    const WNDCLASSW kind{.style = CS_OWNDC,
                         .lpfnWndProc = ::DefWindowProcW,
                         .hInstance = ::GetModuleHandleW(nullptr),
                         .lpszClassName = L"fieldwalk context"};
    ::RegisterClassW(&kind);
    const HWND window = ::CreateWindowW(kind.lpszClassName, L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr,
                                        kind.hInstance, nullptr);
    display_ = window;
    context_ = window ? coreContextFor(::GetDC(window)) : nullptr;
    if (!context_) {
        ::DestroyWindow(window);
        throw std::runtime_error(kNoOpenGl);
    }
    loadOpenGl(wglFunction);
}

HeadlessContext::~HeadlessContext() {
    ::wglMakeCurrent(nullptr, nullptr);
    ::wglDeleteContext(static_cast<HGLRC>(context_));
    ::DestroyWindow(static_cast<HWND>(display_));
}

}  // namespace fieldwalk
