#pragma once

#include <string>
#include <string_view>

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {

/// A PNG file's bytes, with an alpha channel only where some pixel is not opaque.
std::string encodePng(const Image& image);
/// For pictures of the project's own: it sets no limit on their size. Throws where the bytes are no PNG.
Image decodePng(std::string_view bytes);

/// A greyscale Portable Float Map's bytes.
std::string encodePfm(const DepthImage& image);

}  // namespace fieldwalk
