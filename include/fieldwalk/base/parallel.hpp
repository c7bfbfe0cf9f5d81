#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace fieldwalk {

/// Calls `work(i)` for each i below `count`, on every core and in any order. Throws what a call threw.
template <typename Work>
void forEachInParallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t i = next++; i < count; i = next++) work(i);
    };
    static const std::size_t kCores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(count, kCores))
        helpers.push_back(std::async(std::launch::async, takeTurns));
    takeTurns();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace fieldwalk
