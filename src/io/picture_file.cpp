#include "fieldwalk/io/picture_file.hpp"

#include <algorithm>
#include <bit>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>
#include <png.h>

namespace fieldwalk {

namespace {

constexpr std::string_view kMarkChunk = "fwLK";

}  // namespace

std::string encodePng(const Image& image, std::string_view mark) {
    std::string bytes;
    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, png_const_charp why) { throw std::runtime_error(why); }, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(
        png, &bytes,
        [](png_structp self, png_bytep data, std::size_t size) {
            static_cast<std::string*>(png_get_io_ptr(self))
                ->append(reinterpret_cast<const char*>(data), size);
        },
        [](png_structp) {});
    const bool opaque = std::ranges::all_of(image.pixels, [](Rgba pixel) { return pixel.a == 255; });
    png_set_IHDR(png, info, image.size.x, image.size.y, 8, opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Several times quicker than libpng's defaults, for a slightly larger file.
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_level(png, 2);
    png_write_info(png, info);
    if (!mark.empty())
        png_write_chunk(png, reinterpret_cast<png_const_bytep>(kMarkChunk.data()),
                        reinterpret_cast<png_const_bytep>(mark.data()), mark.size());
    if (opaque) png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < image.size.y; y++) png_write_row(png, &image.at(0, y).r);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

std::string markOfPng(const std::filesystem::path& path) {
    // The chunk follows the header: four bytes of length, big-endian, then its name.
    constexpr std::size_t kChunkAt = 33, kMarkAt = kChunkAt + 8;
    std::string head(kMarkAt + 255, '\0');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    if (head.compare(kChunkAt + 4, 4, kMarkChunk) != 0) return {};
    return head.substr(kMarkAt, std::uint8_t(head[kChunkAt + 3]));
}

Image decodePng(std::string_view bytes) {
    png_image png{.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()))
        throw std::runtime_error(png.message);
    png.format = PNG_FORMAT_RGBA;
    Image image(ivec2(png.width, png.height));
    if (!png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr))
        throw std::runtime_error(png.message);
    return image;
}

std::string encodePfm(const DepthImage& image) {
    const char* scale = std::endian::native == std::endian::little ? "-1.0" : "1.0";
    std::string bytes = fmt::format("Pf\n{} {}\n{}\n", image.size.x, image.size.y, scale);
    for (int y = image.size.y - 1; y >= 0; y--)
        bytes.append(reinterpret_cast<const char*>(&image.at(0, y)), image.size.x * sizeof(float));
    return bytes;
}

}  // namespace fieldwalk
