#include "model/pixel_previewer.hpp"

#include "fieldwalk/base/parallel.hpp"

namespace fieldwalk::viewer {

void PixelPreviewer::collect() {
    try {
        preview_ = pending_.get();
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
    if (busy() && isDue(pending_)) collect();
    if (busy()) {
        // A still's phase moves as a drag does.
        ExportRequest wanted = request;
        wanted.phase = request_.phase;
        if (wanted != request_) stop_.request_stop();
        return;
    }
    std::error_code ignored;
    const auto paletteTime = std::filesystem::last_write_time(request.palette, ignored);
    if (revision == revision_ && request == request_ && paletteTime == paletteTime_) return;
    revision_ = revision;
    request_ = request;
    paletteTime_ = paletteTime;
    stop_ = {};
    pending_ = inBackground(
        [animation, request, stop = stop_.get_token()] { return previewPixelArt(animation, request, stop); });
}

}  // namespace fieldwalk::viewer
