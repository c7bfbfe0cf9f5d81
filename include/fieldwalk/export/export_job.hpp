#pragma once

#include <chrono>
#include <memory>

#include "fieldwalk/export/export.hpp"
#include "fieldwalk/export/pixel_preview.hpp"

namespace fieldwalk {

/// `runExport` on a thread of its own, or in a browser on a worker that ends with a download. Destroying the
/// job cancels it, and waits until it has tidied up.
class ExportJob {
public:
    ExportJob(Animation animation, ExportRequest request);
    ~ExportJob();

    /// A browser encodes only some kinds of video, and none with transparency.
    static bool canMake(ExportKind kind, bool transparent = false);

    /// From 0 to 1.
    double progress() const;
    void cancel();
    bool endsWithin(std::chrono::milliseconds patience) const;
    /// Waits for the end, and throws what the export threw. Call it once.
    ExportResult result();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// `previewPixelArt`, in the background in the same way.
class PixelPreviewJob {
public:
    PixelPreviewJob(const Animation& animation, const ExportRequest& request);
    ~PixelPreviewJob();

    void cancel();
    bool hasEnded() const;
    /// Throws what the preview threw. Call it once, after the end.
    PixelPreview result();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fieldwalk
