#pragma once

#include <string>

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {

/// A PNG file's bytes, with an alpha channel only where some pixel is not opaque.
std::string encodePng(const Image& image);

/// A greyscale Portable Float Map's bytes.
std::string encodePfm(const DepthImage& image);

}  // namespace fieldwalk
