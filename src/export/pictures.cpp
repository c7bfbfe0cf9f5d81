// Stills, videos and numbered frames.
#include "pixel_art/pictures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "darkroom.hpp"
#include "destinations.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "fieldwalk/io/video_file.hpp"
#include "fieldwalk/picture/film.hpp"
#include "timing.hpp"

namespace fieldwalk {
namespace {

constexpr int kLoopPaletteSamples = 4, kClipPaletteSamples = 16;

/// The pictures at some phases: the renderer's, or pixel art.
class PictureSource {
public:
    PictureSource(const ExportTask& task, std::vector<double> phases)
        : task_(task), animation_(task.animation), phases_(std::move(phases)) {
        if (task.request.pixelArt)
            pixels_.emplace(task, phases_);
        else
            darkroom_.emplace(task.request);
    }

    PictureSource(const ExportTask& task, const Timing& timing) : PictureSource(task, timing.phases()) {
        animation_ = closedFor(task.animation, timing);
        frameSeconds_ = timing.plays * task.seconds() / timing.frames;
    }

    Image picture(int frame) {
        if (pixels_) return pixels_->picture(frame, task_.size());
        return rendered(phases_[frame]);
    }

    /// One of a few pictures that between them hold the colours of all.
    Image paletteSample(int sample, int count) {
        if (!pixels_) return rendered(double(sample) / count * animation_.circuit().plays);
        const std::vector<Rgba> colors = pixels_->palette();
        Image image(task_.size());
        for (std::size_t i = 0; i < image.pixels.size(); i++) image.pixels[i] = colors[i % colors.size()];
        return image;
    }

    /// With its own line, or empty.
    std::string remarks() const { return pixels_ ? '\n' + remarksOn(pixels_->framing()) : ""; }

private:
    Image rendered(double phase) {
        const bool transparent =
            task_.request.transparent && formatOf(task_.request.kind).takes(kTransparentOption);
        return photograph(darkroom_.value().renderer, animation_, phase,
                          {.size = task_.size(), .transparent = transparent}, frameSeconds_,
                          [this] { task_.progress.check(); });
    }

    const ExportTask& task_;
    Animation animation_;
    std::vector<double> phases_;
    double frameSeconds_ = kStillFrameSeconds;
    std::optional<PixelPictures> pixels_;
    std::optional<Darkroom> darkroom_;
};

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
    const int samples =
        task.animation.actor().loops() && timing.circuit == 1 ? kLoopPaletteSamples : kClipPaletteSamples;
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
    for (int i = -spec.paletteSamples; i < spec.frames; i++) {
        video.add(i < 0 ? source.paletteSample(-1 - i, spec.paletteSamples) : source.picture(i));
        task.progress.report(double(spec.paletteSamples + i + 1) / (spec.paletteSamples + spec.frames));
    }
    video.finish();
    return task.wrote(describe(timing, spec.size) + source.remarks());
}

ExportResult exportFrames(const ExportTask& task) {
    const Timing timing = timingOf(task);
    const int frames = timing.frames;
    PictureSource source(task, timing);
    ExportResult result;
    std::vector<PendingFile> files;
    for (int i = 0; i < frames; i++) {
        PendingFile& file = files.emplace_back(result.files.emplace_back(numberedPath(task.request.path, i)));
        file.append(encodePng(source.picture(i), kFrameMark));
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
