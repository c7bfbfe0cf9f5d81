#include "fieldwalk/export/export_job.hpp"

#include "fieldwalk/io/browser.hpp"

namespace fieldwalk {
namespace {

bool isVideo(ExportKind kind) { return kind == ExportKind::Mp4 || kind == ExportKind::Webm; }

/// Work that may have been cancelled.
struct Errand {
    std::optional<ForkedWork> work;

    bool hasEnded() const { return !work || work->status().ended; }
    ForkedWork& succeeded() {
        if (!work) throw ExportCancelled();
        if (const std::string failure = work->status().failure; !failure.empty())
            throw std::runtime_error(failure);
        return *work;
    }
};

}  // namespace

struct ExportJob::State : Errand {};

ExportJob::ExportJob(Animation animation, ExportRequest request) : state_(std::make_unique<State>()) {
    const auto work = [&] {
        // The host reports the rest of a video's progress as it encodes.
        const double part = isVideo(request.kind) ? 0.8 : 1;
        const ExportResult result =
            runExport(animation, request, {{}, [part](double share) { ForkedWork::report(part * share); }});
        download(result.files, request.path);
        ForkedWork::send(result.summary);
    };
    state_->work.emplace(work, std::array{request.scenePath, request.palette});
}

ExportJob::~ExportJob() = default;

bool ExportJob::canMake(ExportKind kind, bool transparent) {
    return !isVideo(kind) || (!transparent && callHost("canEncode", formatOf(kind).extension).get<bool>());
}

double ExportJob::progress() const { return state_->work ? state_->work->status().progress : 0; }

void ExportJob::cancel() { state_->work.reset(); }

// A page may not wait.
bool ExportJob::endsWithin(std::chrono::milliseconds /*patience*/) const { return state_->hasEnded(); }

ExportResult ExportJob::result() { return {{}, state_->succeeded().receive().value_or("")}; }

struct PixelPreviewJob::State : Errand {};

PixelPreviewJob::PixelPreviewJob(const Animation& animation, const ExportRequest& request)
    : state_(std::make_unique<State>()) {
    const auto work = [&] {
        const PixelPreview preview = previewPixelArt(animation, request);
        ForkedWork::send(preview.remarks);
        Image swatches(ivec2(preview.palette.size(), 1));
        swatches.pixels = preview.palette;
        ForkedWork::sendImage(swatches);
        for (const Image& frame : preview.frames) ForkedWork::sendImage(frame);
    };
    state_->work.emplace(work, std::array{request.palette});
}

PixelPreviewJob::~PixelPreviewJob() = default;

void PixelPreviewJob::cancel() { state_->work.reset(); }

bool PixelPreviewJob::hasEnded() const { return state_->hasEnded(); }

PixelPreview PixelPreviewJob::result() {
    ForkedWork& work = state_->succeeded();
    PixelPreview preview;
    preview.remarks = work.receive().value();
    preview.palette = work.receiveImage().value().pixels;
    while (std::optional<Image> frame = work.receiveImage()) preview.frames.push_back(std::move(*frame));
    return preview;
}

}  // namespace fieldwalk
