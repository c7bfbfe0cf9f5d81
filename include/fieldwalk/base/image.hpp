#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// A grid of pixels, top row first.
template <typename Pixel>
struct Raster {
    ivec2 size{0};
    std::vector<Pixel> pixels;

    Raster() = default;
    explicit Raster(ivec2 extent) : size(extent), pixels(std::size_t(extent.x) * extent.y, Pixel{}) {}
    Pixel& at(int x, int y) { return pixels[std::size_t(y) * size.x + x]; }
    const Pixel& at(int x, int y) const { return pixels[std::size_t(y) * size.x + x]; }
};

using Rgba = glm::vec<4, std::uint8_t>;  ///< sRGB, with alpha that is not premultiplied
using Image = Raster<Rgba>;
using DepthImage = Raster<float>;

inline constexpr int kLargestPicture = 8192;  ///< pixels a side

/// Throws InputError unless both sides are from 1 to kLargestPicture.
void checkPictureSize(ivec2 size);

/// Each pixel is the mean of a square of `factor` by `factor`, weighted by opacity.
Image shrunk(const Image& image, int factor);

/// sRGB in 0 to 1 to linear light, and back.
vec3 linearFromSrgb(vec3 srgb);
vec3 srgbFromLinear(vec3 linear);

}  // namespace fieldwalk
