#include "fieldwalk/io/video_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

using Words = std::vector<std::string>;

constexpr std::chrono::milliseconds kPatience(20);

void extend(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

Words gifOptions(const VideoSpec& spec) {
    // One palette from the leading samples: made from the frames themselves, it would hold them all back.
    // Ordered dithering stays put from frame to frame, where error diffusion would crawl.
    const std::string filters = fmt::format(
        "split[a][b];[a]trim=end_frame={0},palettegen=reserve_transparent=1[palette];"
        "[b]trim=start_frame={0},setpts=PTS-STARTPTS[frames];"
        "[frames][palette]paletteuse=dither={1}",
        spec.paletteSamples, spec.dithered ? "bayer:bayer_scale=4" : "none");
    // The last frame takes up the rounding of the others' times.
    const long lastStart = std::lround(100 * spec.seconds * (spec.frames - 1) / spec.frames);
    const long lastDelay = std::max(std::lround(100 * spec.seconds) - lastStart, 2L);
    return {"-filter_complex", filters, "-loop", "0", "-final_delay", std::to_string(lastDelay), "-f", "gif"};
}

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
    if (spec.format == VideoFormat::Gif) return gifOptions(spec);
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

}  // namespace

VideoWriter::VideoWriter(const std::filesystem::path& path, const VideoSpec& spec,
                         std::function<void()> whileWaiting)
    : path_(path), whileWaiting_(std::move(whileWaiting)), file_(path) {
    try {
        ffmpeg_.emplace(ffmpegCommand(spec, path, file_.temporaryPath()));
    } catch (const MissingProgram&) {
        throw MissingProgram(fmt::format(
            "cannot write {}: ffmpeg is not installed (on Debian and Ubuntu: sudo apt install ffmpeg)",
            path.string()));
    }
}

void VideoWriter::add(const Image& frame) {
    std::string_view bytes(reinterpret_cast<const char*>(frame.pixels.data()),
                           frame.pixels.size() * sizeof(Rgba));
    while (!bytes.empty()) {
        whileWaiting_();
        if (!ffmpeg_->writeSome(bytes, kPatience)) fail();
    }
}

int VideoWriter::waitForExit() {
    ffmpeg_->closeInput();
    for (;;) {
        const std::optional<int> status = ffmpeg_->waitFor(kPatience);
        whileWaiting_();
        if (status) return *status;
    }
}

void VideoWriter::finish() {
    // Some versions exit with 0 after failing to write the end of the file, and only say so.
    if (waitForExit() != 0 || ffmpeg_->errors().find("Error") != std::string::npos ||
        std::filesystem::is_empty(file_.temporaryPath()))
        fail();
    file_.commit();
}

void VideoWriter::fail() {
    const int status = waitForExit();
    const std::string errors = ffmpeg_->errors();
    const std::string_view said = trimmed(errors), firstLine = said.substr(0, said.find('\n'));
    throw std::runtime_error(fmt::format("cannot write {}: ffmpeg stopped with status {}{}{}", path_.string(),
                                         status, said.empty() ? "" : ": ", firstLine));
}

}  // namespace fieldwalk
