#pragma once

#include "fieldwalk/export/export_job.hpp"

namespace fieldwalk::viewer {

/// Keeps a pixel-art preview up to date, in the background.
class PixelPreviewer {
public:
    /// Call for each frame that shows it. `revision` changes whenever the animation does. A preview that is
    /// under way is finished first, so that a drag shows its steps, unless the request has changed.
    void follow(const Animation& animation, std::uint64_t revision, const ExportRequest& request);

    bool busy() const { return job_ != nullptr; }
    /// The last one finished. It has no frames at first, or after a failure.
    const PixelPreview& preview() const { return preview_; }
    const std::string& problem() const { return problem_; }

private:
    void collect();

    std::uint64_t revision_ = 0;
    ExportRequest request_;
    std::filesystem::file_time_type paletteTime_;
    PixelPreview preview_;
    std::string problem_;
    std::unique_ptr<PixelPreviewJob> job_;
};

}  // namespace fieldwalk::viewer
