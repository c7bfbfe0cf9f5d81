#include "fieldwalk/export/export_job.hpp"

#include "fieldwalk/base/parallel.hpp"

namespace fieldwalk {

struct ExportJob::State {
    std::atomic<double> progress = 0;
    std::stop_source stop;
    std::future<ExportResult> result;  ///< last, since destroying it waits for the work
};

ExportJob::ExportJob(Animation animation, ExportRequest request) : state_(std::make_unique<State>()) {
    state_->result =
        inBackground([state = state_.get(), animation = std::move(animation), request = std::move(request)] {
            return runExport(animation, request,
                             {state->stop.get_token(), [state](double share) { state->progress = share; }});
        });
}

ExportJob::~ExportJob() { cancel(); }

bool ExportJob::canMake(ExportKind /*kind*/, bool /*transparent*/) { return true; }

double ExportJob::progress() const { return state_->progress; }

void ExportJob::cancel() { state_->stop.request_stop(); }

bool ExportJob::endsWithin(std::chrono::milliseconds patience) const {
    return state_->result.wait_for(patience) == std::future_status::ready;
}

ExportResult ExportJob::result() { return state_->result.get(); }

struct PixelPreviewJob::State {
    std::stop_source stop;
    std::future<PixelPreview> result;
};

PixelPreviewJob::PixelPreviewJob(const Animation& animation, const ExportRequest& request)
    : state_(std::make_unique<State>()) {
    state_->result = inBackground([animation, request, stop = state_->stop.get_token()] {
        return previewPixelArt(animation, request, stop);
    });
}

PixelPreviewJob::~PixelPreviewJob() { cancel(); }

void PixelPreviewJob::cancel() { state_->stop.request_stop(); }

bool PixelPreviewJob::hasEnded() const { return isDue(state_->result); }

PixelPreview PixelPreviewJob::result() { return state_->result.get(); }

}  // namespace fieldwalk
