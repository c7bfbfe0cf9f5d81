#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {

/// A PNG file's bytes, with an alpha channel only where some pixel is not opaque. A `mark` goes in a
/// private chunk, of the kind that an editor must drop when it changes the pixels.
std::string encodePng(const Image& image, std::string_view mark = {});
/// Empty for a file with none.
std::string markOfPng(const std::filesystem::path& path);
/// For pictures of the project's own: it sets no limit on their size. Throws where the bytes are no PNG.
Image decodePng(std::string_view bytes);

/// A greyscale Portable Float Map's bytes.
std::string encodePfm(const DepthImage& image);

}  // namespace fieldwalk
