#include "picture_source.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr std::size_t kMostKeptPixels = 64 << 20;  ///< 256 MiB, or over a second of 1280x720

}  // namespace

PictureSource::PictureSource(const ExportTask& task, std::vector<double> phases)
    : task_(task), animation_(task.animation), phases_(std::move(phases)), period_(int(phases_.size())) {
    if (task.request.pixelArt)
        pixels_.emplace(task, phases_);
    else
        darkroom_.emplace(task.request);
}

PictureSource::PictureSource(const ExportTask& task, const Timing& timing)
    : PictureSource(task, timing.phases()) {
    animation_ = closedFor(task.animation, timing);
    period_ = timing.period();
    frameSeconds_ = timing.plays * task.seconds() / timing.frames;
}

Image PictureSource::picture(int frame) {
    if (pixels_) return pixels_->picture(frame, task_.size());
    const double phase = phases_[frame];
    if (period_ == std::ssize(phases_) || blinksAround(phase)) return rendered(phase);
    if (const auto old = kept_.find(frame % period_); old != kept_.end()) return old->second;
    Image image = rendered(phase);
    if ((kept_.size() + 1) * image.pixels.size() <= kMostKeptPixels) kept_[frame % period_] = image;
    return image;
}

Image PictureSource::paletteSample(int sample, int count) {
    if (!pixels_) return rendered(double(sample) / count * animation_.circuit().plays);
    const std::vector<Rgba> colors = pixels_->palette();
    Image image(task_.size());
    for (std::size_t i = 0; i < image.pixels.size(); i++) image.pixels[i] = colors[i % colors.size()];
    return image;
}

std::string PictureSource::remarks() const { return pixels_ ? '\n' + remarksOn(pixels_->framing()) : ""; }

Image PictureSource::rendered(double phase) {
    const bool transparent =
        task_.request.transparent && formatOf(task_.request.kind).takes(kTransparentOption);
    return photograph(darkroom_.value().renderer, animation_, phase,
                      {.size = task_.size(), .transparent = transparent}, frameSeconds_,
                      [this] { task_.progress.check(); });
}

/// For as long as the shutter can be open.
bool PictureSource::blinksAround(double phase) const {
    return std::ranges::any_of(std::array{-0.5, -0.25, 0.0, 0.25, 0.5}, [&](double frames) {
        return animation_.frameAt(phase + frames * frameSeconds_ / task_.seconds()).face.blink > 0;
    });
}

}  // namespace fieldwalk
