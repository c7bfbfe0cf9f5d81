#include "model/document/draft_worker.hpp"

#include <utility>

namespace fieldwalk::viewer {
namespace {

/// A slider in motion outdates each request within a frame, so work starts only after this much quiet.
/// Where frames are slow it waits for two of them, so as not to slow the drag further.
constexpr std::chrono::milliseconds kQuiet(60), kSlowestFrame(300);
constexpr std::chrono::milliseconds kShortestTurn(30), kLongestTurn(250);
constexpr std::size_t kMembersInStep = kHasThreads ? 128 : 2;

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

void DraftWorker::start(Completion work) {
    using Clock = std::chrono::steady_clock;
    running_ = inBackground([this, work = std::move(work), stop = outdated_.get_token(),
                             pausedAt = Clock::now()]() mutable {
        // Without threads this takes turns with the window's frames, and gets two thirds of the time.
        const auto now = Clock::now();
        const auto end = now + std::clamp<Clock::duration>(2 * (now - pausedAt), kShortestTurn, kLongestTurn);
        do {
            work.advance(kMembersInStep, stop);
            progress_ = work.progress();
        } while (!work.isDone() && (kHasThreads || Clock::now() < end));
        if (work.isDone() && !stop.stop_requested()) work.result().frameAt(phase_);
        return std::move(work);
    });
}

std::optional<Animation> DraftWorker::take() {
    if (running_.valid()) {
        if (!isDue(running_)) return std::nullopt;
        std::future<Completion> ended = std::move(running_);
        if (!waiting_) {
            // Put aside, so that a failure ends the request.
            auto wanted = std::exchange(wanted_, std::nullopt);
            Completion work = ended.get();
            if (work.isDone()) return work.result();
            wanted_ = std::move(wanted);
            start(std::move(work));
        }
    }
    if (!waiting_ || std::chrono::steady_clock::now() < startAt_) return std::nullopt;
    outdated_ = {};
    progress_ = 0;
    start(Completion(*std::exchange(waiting_, std::nullopt)));
    return std::nullopt;
}

}  // namespace fieldwalk::viewer
