#include <random>

#include "fieldwalk/io/child_process.hpp"
#include "fieldwalk/io/video_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

TEST_CASE("a GIF of few colours reads back exactly, however its codes fall") {
    const bool transparent = GENERATE(false, true);
    // From one code to several full tables, and widths that end a frame just as codes grow by a bit.
    const ivec2 size = GENERATE(ivec2(1), ivec2(255, 1), ivec2(256, 1), ivec2(301, 203));
    CAPTURE(transparent, size.x);
    std::mt19937 random(size.x);
    std::vector frames(3, Image(size));
    for (Image& frame : frames)
        for (Rgba& pixel : frame.pixels) {
            const unsigned shade = random() % 255;
            pixel = transparent && shade % 5 == 0 ? Rgba(0) : Rgba(shade, 255 - shade, shade * 7, 255);
        }
    Image everyColor({255, 1});
    for (int shade = 0; shade < 255; shade++)
        everyColor.at(shade, 0) = Rgba(shade, 255 - shade, shade * 7, 255);

    const ScratchFolder folder;
    VideoWriter gif(folder / "a.gif", {VideoFormat::Gif, size, 3, 0.3, transparent, 1, false}, [] {});
    gif.add(everyColor);
    for (const Image& frame : frames) gif.add(frame);
    gif.finish();

    ChildProcess reader({"ffmpeg", "-i", folder / "a.gif", "-f", "rawvideo", "-pix_fmt", "rgba", "-"});
    REQUIRE(reader.wait() == 0);
    const std::string raw = reader.output();
    REQUIRE(raw.size() == frames.size() * frames[0].pixels.size() * sizeof(Rgba));
    const Rgba* read = reinterpret_cast<const Rgba*>(raw.data());
    int wrong = 0;
    for (const Image& frame : frames)
        for (const Rgba pixel : frame.pixels) {
            wrong += pixel.a == 0 ? read->a != 0 : *read != pixel;
            read++;
        }
    CHECK(wrong == 0);
}
