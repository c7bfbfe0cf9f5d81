#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace fieldwalk {

/// No program of that name is on the PATH.
class MissingProgram : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Another program, started without a shell. It is killed if it still runs when this is destroyed.
/// A browser has none, and Windows has no signals.
class ChildProcess {
public:
    /// `command` is the program, looked up on the PATH, and its arguments. Throws MissingProgram.
    explicit ChildProcess(const std::vector<std::string>& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Sends its standard input as much as it takes within `patience`, and drops that from the front of
    /// `bytes`. Returns false where it has stopped reading for good.
    bool writeSome(std::string_view& bytes, std::chrono::milliseconds patience);
    void closeInput();

    /// Closes its input and waits for its exit status, which is 128 + N after death by signal N.
    int wait();
    /// The exit status, if it ends within `patience`. Its input stays open.
    std::optional<int> waitFor(std::chrono::milliseconds patience);
    void sendSignal(int signal) const;

    /// What it has written so far to standard output, and to standard error.
    std::string output() const;
    std::string errors() const;

private:
    struct System;
    bool reap(bool waiting);

    std::unique_ptr<System> system_;
    std::optional<int> status_;
};

}  // namespace fieldwalk
