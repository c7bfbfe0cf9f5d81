#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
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

/// Calls `work(i)` for each i below `count`, on every core and in any order. Throws what a call threw.
template <typename Work>
void forEachInParallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t i = next++; i < count; i = next++) work(i);
    };
    static const std::size_t kCores = kHasThreads ? std::thread::hardware_concurrency() : 1;
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(count, kCores)) helpers.push_back(inBackground(takeTurns));
    takeTurns();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace fieldwalk
