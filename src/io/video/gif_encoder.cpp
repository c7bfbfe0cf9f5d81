// GIF89a with one palette. An opaque frame holds only what differs from the one before.
#include <algorithm>
#include <array>
#include <utility>

#include "video/encoder.hpp"
#include "video/gif_palette.hpp"

namespace fieldwalk {
namespace {

using Indices = Raster<std::uint8_t>;

constexpr std::uint8_t kClearIndex = GifPalette::kColors;

void appendShorts(std::string& bytes, std::initializer_list<int> numbers) {
    for (const int number : numbers) bytes += {char(number), char(number >> 8)};
}

/// LZW as GIF has it: codes of 9 to 12 bits, low bit first.
std::string lzwOf(std::span<const std::uint8_t> indices) {
    constexpr std::uint32_t kRestart = 256, kEnd = 257, kCodes = 4096, kSlotBits = 14;
    std::string bytes;
    std::uint32_t bits = 0, held = 0, width = 9, next = kEnd + 1;
    const auto put = [&](std::uint32_t code) {
        bits |= code << held;
        for (held += width; held >= 8; held -= 8, bits >>= 8) bytes += char(bits);
        if (next >= 1u << width && next < kCodes) width++;
    };
    // A slot holds a run's code, the index that extends it, and the longer run's code; or 0.
    std::vector<std::uint32_t> slots(1 << kSlotBits);
    put(kRestart);
    std::uint32_t run = indices[0];
    for (const std::uint8_t index : indices.subspan(1)) {
        const std::uint32_t key = run << 8 | index;
        std::uint32_t at = key * 0x9E3779B1u >> (32 - kSlotBits);
        while (slots[at] != 0 && slots[at] >> 12 != key) at = (at + 1) % (1 << kSlotBits);
        if (slots[at] != 0) {
            run = slots[at] % kCodes;
            continue;
        }
        put(run);
        run = index;
        if (next < kCodes) {
            slots[at] = key << 12 | next++;
            continue;
        }
        put(kRestart);
        std::ranges::fill(slots, 0);
        width = 9;
        next = kEnd + 1;
    }
    put(run);
    put(kEnd);
    if (held > 0) bytes += char(bits);
    return bytes;
}

class GifEncoder : public VideoEncoder {
public:
    GifEncoder(PendingFile& file, const VideoSpec& spec)
        : file_(file), spec_(spec), next_(-spec.paletteSamples) {}

    void add(const Image& frame) override {
        if (next_ < 0 || spec_.paletteSamples + next_ == 0) palette_.sample(frame);
        if (next_ == 0) begin();
        if (next_ >= 0) write(indicesOf(frame));
        next_++;
    }
    void finish() override { file_.append(";"); }

private:
    void begin() {
        using namespace std::string_view_literals;
        palette_.choose();
        std::string bytes = "GIF89a";
        appendShorts(bytes, {spec_.size.x, spec_.size.y});
        bytes += "\xF7\xFF\0"sv;  // a table of 256 colours follows, and the background is the clear one
        for (const glm::ivec3 color : palette_.colors())
            bytes += {char(color.r), char(color.g), char(color.b)};
        bytes.append(3 * (kClearIndex + 1 - palette_.colors().size()), '\0');
        bytes += "!\xFF\x0BNETSCAPE2.0\3\1\0\0\0"sv;  // repeats for ever
        file_.append(bytes);
    }

    Indices indicesOf(const Image& frame) {
        // Ordered dithering stays put from frame to frame, where error diffusion would crawl.
        constexpr std::array<std::array<int, 2>, 2> kDither{{{-2, 0}, {1, -1}}};
        Indices indices(frame.size);
        for (int y = 0; y < frame.size.y; y++)
            for (int x = 0; x < frame.size.x; x++) {
                const Rgba pixel = frame.at(x, y);
                const int nudge = spec_.dithered ? kDither[y % 2][x % 2] : 0;
                const auto nudged = [nudge](int channel) { return std::clamp(channel + nudge, 0, 255); };
                indices.at(x, y) = isSolidInGif(pixel)
                                       ? palette_.nearest({nudged(pixel.r), nudged(pixel.g), nudged(pixel.b)})
                                       : kClearIndex;
            }
        return indices;
    }

    void write(Indices indices) {
        constexpr char kLeftInPlace = 1 << 2, kWipedAfter = 2 << 2, kHasClear = 1;
        constexpr std::size_t kLongestBlock = 255;
        if (!spec_.transparent && next_ == 0) shown_ = indices;
        if (!spec_.transparent && next_ > 0)
            for (std::size_t i = 0; i < indices.pixels.size(); i++)
                if (std::exchange(shown_.pixels[i], indices.pixels[i]) == indices.pixels[i])
                    indices.pixels[i] = kClearIndex;
        const auto startOf = [this](int frame) {
            return int(std::lround(100 * spec_.seconds * frame / spec_.frames));
        };
        std::string bytes{'!', '\xF9', 4, char((spec_.transparent ? kWipedAfter : kLeftInPlace) | kHasClear)};
        appendShorts(bytes, {std::clamp(startOf(next_ + 1) - startOf(next_), 2, 0xFFFF)});
        bytes += {char(kClearIndex), 0, ','};
        appendShorts(bytes, {0, 0, indices.size.x, indices.size.y});
        bytes += {0, 8};  // no table of its own, and indices of eight bits
        const std::string codes = lzwOf(indices.pixels);
        for (std::size_t at = 0; at < codes.size(); at += kLongestBlock) {
            bytes += char(std::min(kLongestBlock, codes.size() - at));
            bytes.append(codes, at, kLongestBlock);
        }
        file_.append(bytes + '\0');
    }

    PendingFile& file_;
    VideoSpec spec_;
    int next_;  ///< the coming frame's number; negative for the palette's samples
    GifPalette palette_;
    Indices shown_;
};

}  // namespace

std::unique_ptr<VideoEncoder> gifEncoder(PendingFile& file, const VideoSpec& spec) {
    return std::make_unique<GifEncoder>(file, spec);
}

}  // namespace fieldwalk
