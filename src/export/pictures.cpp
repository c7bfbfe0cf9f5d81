// Stills, videos and numbered frames.
#include <algorithm>

#include <fmt/format.h>

#include "destinations.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "fieldwalk/io/video_file.hpp"
#include "studio.hpp"

namespace fieldwalk {
namespace {

// Frames a second.
constexpr double kWalkRate = 60, kClipRate = 30, kClipGifRate = 25;

constexpr int kWalkPaletteSamples = 4, kClipPaletteSamples = 16;

int defaultFrames(const ExportTask& task) {
    return task.framesAt(task.animation.actor().loops() ? kWalkRate : kClipRate);
}

int gifFrames(const ExportTask& task) {
    const Actor& actor = task.animation.actor();
    const int most = std::max(1, int(task.seconds() * kMostGifRate));
    if (task.request.frames.value_or(0) > most)
        throw InputError(fmt::format(
            "{} frames are too many for {}: a GIF shows at most {} a second, which is {} in these {:.2f} s. "
            "MP4 and WebM have no such limit",
            *task.request.frames, task.request.path.string(), kMostGifRate, most, task.seconds()));
    return std::min(most, task.framesAt(actor.loops() ? kMostGifRate : kClipGifRate));
}

VideoSpec videoSpec(const ExportTask& task) {
    const Actor& actor = task.animation.actor();
    VideoSpec spec{.format = VideoFormat::Webm,
                   .size = task.size(),
                   .frames = defaultFrames(task),
                   .seconds = task.seconds(),
                   .transparent = task.request.transparent};
    if (task.request.kind == ExportKind::Gif) {
        spec.format = VideoFormat::Gif;
        spec.frames = gifFrames(task);
        spec.paletteSamples =
            std::min(spec.frames, actor.loops() ? kWalkPaletteSamples : kClipPaletteSamples);
    } else if (task.request.kind == ExportKind::Mp4) {
        spec.format = VideoFormat::Mp4;
        spec.transparent = false;
        // The only H.264 that every player takes keeps colour by 2x2 blocks, and cannot crop half of one.
        spec.size += spec.size % 2;
    }
    return spec;
}

std::string describe(int frames, ivec2 size) {
    return fmt::format("{} frames of {}x{}", frames, size.x, size.y);
}

}  // namespace

ExportResult exportStill(const ExportTask& task) {
    PendingFile file(task.request.path);
    const ivec2 size = task.size();
    const Image image = Studio(task.request)
                            .renderer.picture(task.animation, task.request.phase,
                                              {.size = size, .transparent = task.request.transparent});
    task.progress.report(0.7);
    return task.finish(file, encodePng(image), fmt::format("{}x{}", size.x, size.y));
}

ExportResult exportVideo(const ExportTask& task) {
    const VideoSpec spec = videoSpec(task);
    VideoWriter video(task.request.path, spec, [&] { task.progress.check(); });
    Studio studio(task.request);
    int drawn = 0;
    for (const int count : {spec.paletteSamples, spec.frames})
        for (int i = 0; i < count; i++) {
            video.add(studio.renderer.picture(task.animation, double(i) / count,
                                              {.size = spec.size, .transparent = spec.transparent}));
            task.progress.report(double(++drawn) / (spec.paletteSamples + spec.frames));
        }
    video.finish();
    return task.wrote(fmt::format("{} over {:.2f} s", describe(spec.frames, spec.size), spec.seconds));
}

int numberedFrameCount(const ExportTask& task) { return defaultFrames(task); }

ExportResult exportFrames(const ExportTask& task) {
    const int frames = numberedFrameCount(task);
    const PictureOptions options{.size = task.size(), .transparent = task.request.transparent};
    Studio studio(task.request);
    ExportResult result;
    std::vector<PendingFile> files;
    for (int i = 0; i < frames; i++) {
        PendingFile& file = files.emplace_back(result.files.emplace_back(numberedPath(task.request.path, i)));
        file.append(
            encodePng(studio.renderer.picture(task.animation, double(i) / frames, options), kFrameMark));
        task.progress.report(double(i + 1) / frames);
    }
    PendingFile::commitTogether(files);
    result.summary = fmt::format("{} to {}: {}", result.files.front().string(),
                                 result.files.back().filename().string(), describe(frames, options.size));
    if (const int removed = removeFramesFrom(task.request.path, frames); removed > 0)
        result.summary += fmt::format("; removed {} more from an earlier export", removed);
    if (const auto next = numberedPath(task.request.path, frames); std::filesystem::exists(next))
        result.summary +=
            fmt::format("; {} is not part of them, and was left alone", next.filename().string());
    return result;
}

}  // namespace fieldwalk
