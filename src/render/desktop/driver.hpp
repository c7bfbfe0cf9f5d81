#pragma once

#include <cstdlib>

namespace fieldwalk {

#ifdef __linux__
inline constexpr const char* kNoOpenGl =
    "OpenGL 3.3 is not available. Install your GPU's driver, or Mesa's software renderer "
    "(on Debian and Ubuntu: libegl-mesa0 and libgl1-mesa-dri)";
#else
inline constexpr const char* kNoOpenGl = "OpenGL 3.3 is not available. Install your GPU's driver";
#endif

inline bool debugWanted() { return std::getenv("FIELDWALK_GL_DEBUG") != nullptr; }

}  // namespace fieldwalk
