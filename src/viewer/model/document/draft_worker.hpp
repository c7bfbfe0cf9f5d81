#pragma once

#include <atomic>
#include <optional>

#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/scene/completion.hpp"

namespace fieldwalk::viewer {

/// Completes drafts of an animation in the background. Only the latest request matters.
class DraftWorker {
public:
    ~DraftWorker() { outdated_.request_stop(); }

    /// Stops the work on earlier requests, unless they need the same work.
    void request(const Animation& draft);
    /// A clip's chain is simulated where it is asked for, so the worker asks for the phase on show.
    void aimAt(double phase) { phase_ = phase; }
    /// True from a request until its result is taken.
    bool busy() const { return wanted_.has_value(); }
    /// The share of the requested crowd that is made.
    double progress() const { return waiting_ ? 0 : progress_.load(); }
    /// The requested animation completed, once it is ready. Throws what that threw.
    /// Call it often: it also starts the work.
    std::optional<Animation> take();

private:
    void start(Completion work);

    std::optional<std::tuple<ActorSettings, ChainSettings, CrowdSettings>> wanted_;
    std::atomic<double> phase_ = 0, progress_ = 0;
    std::optional<Animation> waiting_;
    std::chrono::steady_clock::time_point lastRequest_, startAt_;
    std::stop_source outdated_;
    std::future<Completion> running_;
};

}  // namespace fieldwalk::viewer
