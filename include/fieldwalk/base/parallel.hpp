#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace fieldwalk {

/// A page has threads only where its server sends special headers.
#ifdef __EMSCRIPTEN__
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

/// Starts the work on a thread of its own. Where there are none, it runs when its result is asked for.
template <typename Work>
auto inBackground(Work work) {
    return std::async(kHasThreads ? std::launch::async : std::launch::deferred, std::move(work));
}

/// Whether it is time to ask for the result of `inBackground`.
template <typename Result>
bool isDue(const std::future<Result>& result) {
    return result.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
}

/// Runs the task on this thread, and on up to `helpers` others that come free before it ends.
void runOnManyCores(const std::function<void()>& task, std::size_t helpers);

/// Calls `work(i)` for each i below `count`, on every core and in any order. Throws what a call threw.
template <typename Work>
void forEachInParallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t i = next++; i < count; i = next++) work(i);
    };
    if (count > 0) runOnManyCores(std::cref(takeTurns), count - 1);
}

/// The same for work so light that it is handed out `inGroup` items at a time. `work` also gets the group's
/// number.
template <typename Work>
void forEachInGroups(std::size_t count, std::size_t inGroup, const Work& work) {
    forEachInParallel((count + inGroup - 1) / inGroup, [&](std::size_t group) {
        for (std::size_t i = group * inGroup; i < std::min((group + 1) * inGroup, count); i++) work(i, group);
    });
}

}  // namespace fieldwalk
