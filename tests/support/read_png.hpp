#pragma once

#include <filesystem>

#include <png.h>

#include "fieldwalk/base/image.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

inline Image readPng(const std::filesystem::path& path) {
    png_image png{.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_file(&png, path.c_str()));
    png.format = PNG_FORMAT_RGBA;
    Image image(ivec2(png.width, png.height));
    REQUIRE(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr));
    return image;
}

}  // namespace fieldwalk::test
