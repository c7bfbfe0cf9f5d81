// MP4 and WebM, by piping frames to ffmpeg.
#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/child_process.hpp"
#include "video/encoder.hpp"

namespace fieldwalk {
namespace {

using Words = std::vector<std::string>;

constexpr std::chrono::milliseconds kPatience(20);
#if defined(_WIN32)
constexpr std::string_view kHowToInstall =
    "run winget install ffmpeg, or put ffmpeg.exe beside fieldwalk.exe";
#elif defined(__APPLE__)
constexpr std::string_view kHowToInstall = "with Homebrew: brew install ffmpeg";
#else
constexpr std::string_view kHowToInstall = "on Debian and Ubuntu: sudo apt install ffmpeg";
#endif

void extend(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

/// Converts with the matrix that the file names, or players would guess and shift the colours. From ffmpeg
/// 7.1 the frames' own tags win over the stream's, so the filter sets them too.
Words yuvOptions(std::string_view pixelFormat) {
    return {"-vf",
            fmt::format("scale=out_color_matrix=bt709:out_range=tv,format={},"
                        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
                        pixelFormat),
            "-colorspace",
            "bt709",
            "-color_primaries",
            "bt709",
            "-color_trc",
            "iec61966-2-1",
            "-color_range",
            "tv"};
}

/// x264 is the better, but builds of ffmpeg without GPL code have only OpenH264.
Words h264Options(const VideoSpec& spec, const std::filesystem::path& path) {
    ChildProcess listing({"ffmpeg", "-hide_banner", "-encoders"});
    const bool listed = listing.wait() == 0;
    const std::string encoders = listing.output();
    if (!listed || encoders.find(" libx264 ") != std::string::npos)
        return {"-c:v", "libx264", "-preset", "veryfast", "-crf", "17"};
    if (encoders.find(" libopenh264 ") == std::string::npos)
        throw std::runtime_error(
            fmt::format("cannot write {}: this ffmpeg has neither libx264 nor libopenh264; install one that "
                        "has, or export a .webm",
                        path.string()));
    // It has no mode of constant quality, so it is given more bits than it needs and a floor on the
    // quantiser.
    constexpr double kBitsPerPixel = 1, kFewestBits = 1e6, kMostBits = 2e8;
    const double rate = kBitsPerPixel * spec.size.x * spec.size.y * spec.frames / spec.seconds;
    return {"-c:v",  "libopenh264", "-b:v",  fmt::format("{:.0f}", std::clamp(rate, kFewestBits, kMostBits)),
            "-qmin", "18",          "-qmax", "22"};
}

Words outputOptions(const VideoSpec& spec, const std::filesystem::path& path) {
    Words words = yuvOptions(spec.transparent ? "yuva420p" : "yuv420p");
    if (spec.format == VideoFormat::Mp4) {
        extend(words, h264Options(spec, path));
        extend(words, {"-movflags", "+faststart", "-f", "mp4"});
    } else {
        extend(words, {"-c:v", "libvpx-vp9", "-crf", "24", "-b:v", "0", "-deadline", "realtime", "-cpu-used",
                       "6", "-row-mt", "1", "-f", "webm"});
    }
    return words;
}

Words ffmpegCommand(const VideoSpec& spec, const std::filesystem::path& path,
                    const std::filesystem::path& output) {
    Words words{"ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgba"};
    extend(words, {"-video_size", fmt::format("{}x{}", spec.size.x, spec.size.y)});
    extend(words, {"-framerate", fmt::format("{:.9f}", spec.frames / spec.seconds), "-i", "pipe:0"});
    extend(words, outputOptions(spec, path));
    // With the prefix, no name can pass for an option or a protocol.
    words.push_back("file:" + output.string());
    return words;
}

class Ffmpeg : public VideoEncoder {
public:
    Ffmpeg(const PendingFile& file, const std::filesystem::path& path, const VideoSpec& spec,
           std::function<void()> whileWaiting)
        : path_(path),
          draft_(file.temporaryPath()),
          whileWaiting_(std::move(whileWaiting)),
          ffmpeg_(ffmpegCommand(spec, path, draft_)) {}

    void add(const Image& frame) override;
    void finish() override;

private:
    int waitForExit();
    [[noreturn]] void giveUp();

    std::filesystem::path path_, draft_;
    std::function<void()> whileWaiting_;
    ChildProcess ffmpeg_;
};

void Ffmpeg::add(const Image& frame) {
    std::string_view bytes(reinterpret_cast<const char*>(frame.pixels.data()),
                           frame.pixels.size() * sizeof(Rgba));
    while (!bytes.empty()) {
        whileWaiting_();
        if (!ffmpeg_.writeSome(bytes, kPatience)) giveUp();
    }
}

int Ffmpeg::waitForExit() {
    ffmpeg_.closeInput();
    for (;;) {
        const std::optional<int> status = ffmpeg_.waitFor(kPatience);
        whileWaiting_();
        if (status) return *status;
    }
}

void Ffmpeg::finish() {
    // Some versions exit with 0 after failing to write the end of the file, and only say so.
    if (waitForExit() != 0 || ffmpeg_.errors().find("Error") != std::string::npos ||
        std::filesystem::is_empty(draft_))
        giveUp();
}

void Ffmpeg::giveUp() {
    const int status = waitForExit();
    const std::string errors = ffmpeg_.errors();
    const std::string_view said = trimmed(errors), firstLine = said.substr(0, said.find('\n'));
    throw std::runtime_error(fmt::format("cannot write {}: ffmpeg stopped with status {}{}{}", path_.string(),
                                         status, said.empty() ? "" : ": ", firstLine));
}

}  // namespace

std::unique_ptr<VideoEncoder> systemEncoder(PendingFile& file, const std::filesystem::path& path,
                                            const VideoSpec& spec, std::function<void()> whileWaiting) try {
    return std::make_unique<Ffmpeg>(file, path, spec, std::move(whileWaiting));
} catch (const MissingProgram&) {
    throw MissingProgram(
        fmt::format("cannot write {}: ffmpeg is not installed ({})", path.string(), kHowToInstall));
}

}  // namespace fieldwalk
