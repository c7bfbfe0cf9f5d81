#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace fieldwalk::test {

/// Polls until the condition holds. The limit is only there to end a failing test.
inline bool eventually(const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

}  // namespace fieldwalk::test
