#include "model/pixel_previewer.hpp"

#include <utility>

namespace fieldwalk::viewer {

void PixelPreviewer::collect() {
    try {
        preview_ = std::exchange(job_, nullptr)->result();
        problem_.clear();
    } catch (const ExportCancelled&) {
        revision_ = 0;
    } catch (const std::exception& error) {
        preview_ = {};
        problem_ = error.what();
    }
}

void PixelPreviewer::follow(const Animation& animation, std::uint64_t revision,
                            const ExportRequest& request) {
    if (busy() && job_->hasEnded()) collect();
    if (busy()) {
        // A still's phase moves as a drag does.
        ExportRequest wanted = request;
        wanted.phase = request_.phase;
        if (wanted != request_) job_->cancel();
        return;
    }
    std::error_code ignored;
    const auto paletteTime = std::filesystem::last_write_time(request.palette, ignored);
    if (revision == revision_ && request == request_ && paletteTime == paletteTime_) return;
    revision_ = revision;
    request_ = request;
    paletteTime_ = paletteTime;
    job_ = std::make_unique<PixelPreviewJob>(animation, request);
}

}  // namespace fieldwalk::viewer
