#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk::viewer {

/// Simulates chains on a thread of its own. Only the latest request matters.
class ChainWorker {
public:
    ChainWorker();
    ~ChainWorker();

    /// Stops the work on earlier requests, unless they ask for the same chain.
    void request(const Animation& stale);
    /// A clip's chain is simulated where it is asked for, so the worker asks for the phase on show.
    void aimAt(double phase) { phase_ = phase; }
    /// True from a request until its result is taken.
    bool busy() const { return wanted_.has_value(); }
    /// The requested animation with its chain simulated, once it is ready. Throws what the simulation threw.
    std::optional<Animation> take();

private:
    void work(const std::stop_token& quit);

    std::optional<std::pair<ActorSettings, ChainSettings>> wanted_;
    std::atomic<double> phase_ = 0;
    std::mutex mutex_;  ///< guards the members below
    std::condition_variable_any wake_;
    std::optional<Animation> waiting_, finished_;
    std::chrono::steady_clock::time_point lastRequest_;
    std::chrono::milliseconds quiet_{0};
    std::exception_ptr failure_;
    std::stop_source outdated_;
    std::jthread thread_;
};

}  // namespace fieldwalk::viewer
