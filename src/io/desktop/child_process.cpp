// What every system's child processes share.
#include "fieldwalk/io/child_process.hpp"

#include <thread>

namespace fieldwalk {

int ChildProcess::wait() {
    closeInput();
    while (!reap(true)) {
    }
    return status_.value_or(-1);
}

std::optional<int> ChildProcess::waitFor(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!reap(false) && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return status_;
}

}  // namespace fieldwalk
