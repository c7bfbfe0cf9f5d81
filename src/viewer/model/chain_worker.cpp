#include "model/chain_worker.hpp"

#include <utility>

namespace fieldwalk::viewer {
namespace {

/// A slider in motion outdates each request within a frame, so work starts only after this much quiet.
/// Where frames are slow it waits for two of them, so as not to slow the drag further.
constexpr std::chrono::milliseconds kQuiet(60), kSlowestFrame(300);

}  // namespace

ChainWorker::ChainWorker() : thread_([this](const std::stop_token& quit) { work(quit); }) {}

ChainWorker::~ChainWorker() {
    const std::lock_guard lock(mutex_);
    waiting_.reset();
    outdated_.request_stop();
}

void ChainWorker::request(const Animation& stale) {
    std::pair chain(actorSettings(stale.scene(), stale.clip()), stale.scene().chain);
    if (chain == wanted_) return;
    wanted_ = std::move(chain);
    const std::lock_guard lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    const auto gap = std::chrono::ceil<std::chrono::milliseconds>(now - std::exchange(lastRequest_, now));
    quiet_ = gap < kSlowestFrame ? std::max(kQuiet, 2 * gap) : kQuiet;
    std::exchange(outdated_, {}).request_stop();
    waiting_ = stale;
    finished_.reset();
    failure_ = nullptr;
    wake_.notify_one();
}

std::optional<Animation> ChainWorker::take() {
    const std::lock_guard lock(mutex_);
    if (finished_ || failure_) wanted_.reset();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return std::exchange(finished_, std::nullopt);
}

void ChainWorker::work(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    const auto hasWork = [this] { return waiting_.has_value(); };
    while (wake_.wait(lock, quit, hasWork)) {
        std::optional<Animation> job = std::exchange(waiting_, std::nullopt);
        const std::stop_token stop = outdated_.get_token();
        if (wake_.wait_for(lock, quit, quiet_, hasWork) || !job || stop.stop_requested()) continue;
        lock.unlock();
        std::exception_ptr failure;
        try {
            job = job->withFreshChain(stop);
            if (!stop.stop_requested()) job->frameAt(phase_);
        } catch (const std::exception&) {
            failure = std::current_exception();
            job.reset();
        }
        lock.lock();
        if (stop.stop_requested()) continue;
        finished_ = std::move(job);
        failure_ = failure;
    }
}

}  // namespace fieldwalk::viewer
