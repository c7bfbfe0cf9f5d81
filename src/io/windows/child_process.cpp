#include "fieldwalk/io/child_process.hpp"

#include <algorithm>
#include <system_error>

#include "fieldwalk/io/sudden_exit.hpp"
#include "windows/system.hpp"

namespace fieldwalk {
namespace {

constexpr DWORD kPipeBytes = 1 << 18;
constexpr DWORD kLongestPath = 32'767;

[[noreturn]] void failWithLastError(const std::string& what) {
    throw std::system_error(int(::GetLastError()), std::system_category(), what);
}

/// Output goes to a file that is gone once closed: unlike a pipe, that never fills up while we are writing.
OwnedHandle makeCapture() {
    std::wstring name(MAX_PATH, L'\0');
    ::GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"fwk", 0, name.data());
    OwnedHandle file(::CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, kAnySharing, nullptr,
                                   OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (file.get() == INVALID_HANDLE_VALUE) failWithLastError("cannot make a temporary file");
    return file;
}

std::string captured(const OwnedHandle& file) {
    std::string text(::GetFileSize(file.get(), nullptr), '\0');
    OVERLAPPED fromTheStart{};
    DWORD count = 0;
    ::ReadFile(file.get(), text.data(), DWORD(text.size()), &count, &fromTheStart);
    text.resize(count);
    return text;
}

/// Beside our own program or on the PATH, but not in the current folder, which may be a stranger's.
std::wstring findProgram(const std::string& name) {
    std::wstring own(kLongestPath, L'\0'), found(kLongestPath, L'\0');
    own.resize(::GetModuleFileNameW(nullptr, own.data(), kLongestPath));
    const std::wstring folders =
        std::filesystem::path(own).parent_path().wstring() + L';' + pathInEnvironment(L"PATH").wstring();
    found.resize(::SearchPathW(folders.c_str(), std::filesystem::path(name).c_str(), L".exe", kLongestPath,
                               found.data(), nullptr));
    if (found.empty()) throw MissingProgram(name + " is not installed");
    return found;
}

/// Quoted so that the C library splits it into the same words: backslashes double only before a quote.
std::wstring commandLineOf(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\') += '"';
    }
    return std::filesystem::path(line).wstring();
}

}  // namespace

struct ChildProcess::System {
    OwnedHandle output = makeCapture(), errors = makeCapture(), input, process;
    /// Closing it ends the child, and the system closes it however we end.
    OwnedHandle job{::CreateJobObjectW(nullptr, nullptr)};
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) : system_(std::make_unique<System>()) {
    const std::wstring program = findProgram(command.at(0));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    ::SetInformationJobObject(system_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // While this is held, no other thread starts a child that would inherit the handles.
    const Leftovers oneAtATime;
    HANDLE reading = nullptr, writing = nullptr;
    if (!::CreatePipe(&reading, &writing, nullptr, kPipeBytes)) failWithLastError("cannot make a pipe");
    const OwnedHandle childsEnd(reading);
    system_->input.reset(writing);
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = reading,
                       .hStdOutput = system_->output.get(),
                       .hStdError = system_->errors.get()};
    for (const HANDLE stream : {start.hStdInput, start.hStdOutput, start.hStdError})
        ::SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION started{};
    std::wstring line = commandLineOf(command);
    if (!::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr,
                          nullptr, &start, &started))
        failWithLastError("cannot start " + command[0]);
    ::CloseHandle(started.hThread);
    system_->process.reset(started.hProcess);
    ::AssignProcessToJobObject(system_->job.get(), started.hProcess);
}

ChildProcess::~ChildProcess() {
    if (!status_) ::TerminateProcess(system_->process.get(), 1);
    wait();
}

// These pipes cannot be waited on, so it writes no more than one holds.
bool ChildProcess::writeSome(std::string_view& bytes, std::chrono::milliseconds /*patience*/) {
    DWORD sent = 0;
    if (!::WriteFile(system_->input.get(), bytes.data(),
                     DWORD(std::min<std::size_t>(bytes.size(), kPipeBytes)), &sent, nullptr))
        return false;
    bytes.remove_prefix(sent);
    return true;
}

void ChildProcess::closeInput() { system_->input.reset(); }

bool ChildProcess::reap(bool waiting) {
    if (status_) return true;
    if (::WaitForSingleObject(system_->process.get(), waiting ? INFINITE : 0) == WAIT_TIMEOUT) return false;
    DWORD code = 0;
    status_ = ::GetExitCodeProcess(system_->process.get(), &code) ? int(code) : -1;
    return true;
}

std::string ChildProcess::output() const { return captured(system_->output); }

std::string ChildProcess::errors() const { return captured(system_->errors); }

}  // namespace fieldwalk
