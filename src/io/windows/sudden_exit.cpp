#include "fieldwalk/io/sudden_exit.hpp"

#include <charconv>
#include <csignal>
#include <cstdlib>

#include <fmt/format.h>

#include "ledger.hpp"
#include "windows/system.hpp"

namespace fieldwalk {
namespace {

/// Leaves the ledger busy, so that nothing new is begun. Children end with their job.
void clearLeftovers() {
    constexpr int kMostTries = 200, kTryMilliseconds = 10;
    for (int tries = 0; ledger().busy.test_and_set() && tries < kMostTries; tries++)
        ::Sleep(kTryMilliseconds);
    std::error_code ignored;
    for (const std::string& file : ledger().files) std::filesystem::remove(file, ignored);
}

BOOL WINAPI onConsoleEvent(DWORD /*event*/) {
    clearLeftovers();
    return FALSE;
}

LONG WINAPI onCrash(EXCEPTION_POINTERS* /*crash*/) {
    clearLeftovers();
    return EXCEPTION_CONTINUE_SEARCH;
}

/// Process numbers are soon used again, so a tag also holds when its process began.
std::string tagOf(HANDLE process, DWORD number) {
    FILETIME began{}, unused{};
    ::GetProcessTimes(process, &began, &unused, &unused, &unused);
    const auto machine =
        std::hash<std::string>()(std::getenv("COMPUTERNAME") ? std::getenv("COMPUTERNAME") : "");
    return fmt::format("{:08x}-{:08x}{:08x}", std::uint32_t(machine), number, began.dwLowDateTime);
}

}  // namespace

void tidyOnSuddenExit() {
    ::SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    ::SetUnhandledExceptionFilter(onCrash);
    std::signal(SIGABRT, [](int) { clearLeftovers(); });
}

Leftovers::Leftovers() : files(ledger().files), children(ledger().children) {
    while (ledger().busy.test_and_set()) ::Sleep(1);
}

Leftovers::~Leftovers() { ledger().busy.clear(); }

// Windows puts no limit on one process's memory.
void checkMemoryToDraw(ivec2 /*size*/) {}

std::string processTag() { return tagOf(::GetCurrentProcess(), ::GetCurrentProcessId()); }

ProcessState stateOfProcess(std::string_view tag) {
    constexpr std::size_t kNumberAt = 9, kDigits = 8;
    const std::string own = processTag();
    if (tag.size() < own.size() || !tag.starts_with(own.substr(0, kNumberAt))) return ProcessState::Unknown;
    DWORD number = 0, status = 0;
    std::from_chars(&tag[kNumberAt], &tag[kNumberAt + kDigits], number, 16);
    const OwnedHandle process(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, number));
    if (!process)
        return ::GetLastError() == ERROR_ACCESS_DENIED ? ProcessState::Unknown : ProcessState::Ended;
    ::GetExitCodeProcess(process.get(), &status);
    return status == STILL_ACTIVE && tag.starts_with(tagOf(process.get(), number)) ? ProcessState::Running
                                                                                   : ProcessState::Ended;
}

}  // namespace fieldwalk
