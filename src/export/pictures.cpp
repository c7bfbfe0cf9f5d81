// Stills, videos and numbered frames.
#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "destinations.hpp"
#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "fieldwalk/io/video_file.hpp"
#include "picture_source.hpp"

namespace fieldwalk {
namespace {

constexpr int kLoopPaletteSamples = 4, kClipPaletteSamples = 16;

/// How many pictures are encoded while the next is drawn. A GPU draws many times as fast as a core encodes.
std::size_t encodersFor(ivec2 size) {
    constexpr std::size_t kMostWaitingPixels = 32 << 20;
    return std::min<std::size_t>(std::thread::hardware_concurrency(), kMostWaitingPixels / size.x / size.y);
}

VideoSpec videoSpec(const ExportTask& task, const Timing& timing) {
    const ExportKind kind = task.request.kind;
    VideoSpec spec{.format = kind == ExportKind::Mp4 ? VideoFormat::Mp4 : VideoFormat::Webm,
                   .size = task.size(),
                   .frames = timing.frames,
                   .seconds = timing.seconds(),
                   .transparent = task.request.transparent && kind != ExportKind::Mp4};
    if (kind != ExportKind::Gif) return spec;
    spec.format = VideoFormat::Gif;
    spec.dithered = !task.request.pixelArt;
    const int samples = timing.loops && timing.circuit == 1 ? kLoopPaletteSamples : kClipPaletteSamples;
    spec.paletteSamples = task.request.pixelArt ? 1 : std::min(spec.frames, samples);
    return spec;
}

}  // namespace

ExportResult exportStill(const ExportTask& task) {
    PendingFile file(task.request.path);
    PictureSource source(task, std::vector{task.request.phase});
    const Image image = source.picture(0);
    task.progress.report(0.7);
    return task.finish(file, encodePng(image),
                       fmt::format("{}x{}{}", image.size.x, image.size.y, source.remarks()));
}

ExportResult exportVideo(const ExportTask& task) {
    const Timing timing = timingOf(task);
    const VideoSpec spec = videoSpec(task, timing);
    VideoWriter video(task.request.path, spec, [&] { task.progress.check(); });
    PictureSource source(task, timing);
    // Each picture is encoded while the next is drawn.
    std::future<void> adding;
    for (int i = -spec.paletteSamples; i < spec.frames; i++) {
        Image image = i < 0 ? source.paletteSample(-1 - i, spec.paletteSamples) : source.picture(i);
        if (adding.valid()) adding.get();
        adding = inBackground([&video, image = std::move(image)] { video.add(image); });
        task.progress.report(double(spec.paletteSamples + i + 1) / (spec.paletteSamples + spec.frames));
    }
    adding.get();
    video.finish();
    return task.wrote(describe(timing, spec.size) + source.remarks());
}

ExportResult exportFrames(const ExportTask& task) {
    const Timing timing = timingOf(task);
    const int frames = timing.frames;
    PictureSource source(task, timing);
    ExportResult result;
    std::vector<PendingFile> files;
    std::deque<std::future<std::string>> encoding;
    for (int i = 0; i < frames; i++) {
        files.emplace_back(result.files.emplace_back(numberedPath(task.request.path, i)));
        encoding.push_back(
            inBackground([image = source.picture(i)] { return encodePng(image, kFrameMark); }));
        for (; encoding.size() > (i + 1 < frames ? encodersFor(task.size()) : 0); encoding.pop_front())
            files[files.size() - encoding.size()].append(encoding.front().get());
        task.progress.report(double(i + 1) / frames);
    }
    PendingFile::commitTogether(files);
    result.summary = fmt::format("{} to {}: {}", result.files.front().string(),
                                 result.files.back().filename().string(), describe(timing, task.size()));
    if (const int removed = removeFramesFrom(task.request.path, frames); removed > 0)
        result.summary += fmt::format("; removed {} more from an earlier export", removed);
    if (const auto next = numberedPath(task.request.path, frames); std::filesystem::exists(next))
        result.summary +=
            fmt::format("; {} is not part of them, and was left alone", next.filename().string());
    result.summary += source.remarks();
    return result;
}

}  // namespace fieldwalk
