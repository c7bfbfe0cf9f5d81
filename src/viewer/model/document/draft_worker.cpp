#include "model/document/draft_worker.hpp"

#include <utility>

namespace fieldwalk::viewer {
namespace {

/// A slider in motion outdates each request within a frame, so work starts only after this much quiet.
/// Where frames are slow it waits for two of them, so as not to slow the drag further.
constexpr std::chrono::milliseconds kQuiet(60), kSlowestFrame(300);

}  // namespace

void DraftWorker::request(const Animation& draft) {
    std::tuple work(actorSettings(draft.scene(), draft.clip()), draft.scene().chain, draft.scene().crowd);
    if (work == wanted_) return;
    wanted_ = std::move(work);
    const auto now = std::chrono::steady_clock::now();
    const auto gap = std::chrono::ceil<std::chrono::milliseconds>(now - std::exchange(lastRequest_, now));
    startAt_ = now + (gap < kSlowestFrame ? std::max(kQuiet, 2 * gap) : kQuiet);
    outdated_.request_stop();
    waiting_ = draft;
}

std::optional<Animation> DraftWorker::take() {
    if (running_.valid()) {
        if (!isDue(running_)) return std::nullopt;
        std::future<Animation> ended = std::move(running_);
        if (!waiting_) {
            wanted_.reset();
            return ended.get();
        }
    }
    if (!waiting_ || std::chrono::steady_clock::now() < startAt_) return std::nullopt;
    outdated_ = {};
    running_ = inBackground([this, draft = std::move(*waiting_), stop = outdated_.get_token()] {
        Animation fresh = draft.completed(stop);
        if (!stop.stop_requested()) fresh.frameAt(phase_);
        return fresh;
    });
    waiting_.reset();
    return std::nullopt;
}

}  // namespace fieldwalk::viewer
