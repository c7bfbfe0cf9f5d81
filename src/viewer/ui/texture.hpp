#pragma once

#include "fieldwalk/base/image.hpp"

namespace fieldwalk::viewer {

/// A new OpenGL texture for the interface to show. The caller deletes it.
unsigned textureOf(const Image& image);

}  // namespace fieldwalk::viewer
