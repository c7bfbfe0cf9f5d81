#include "fieldwalk/io/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fieldwalk/io/sudden_exit.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace fieldwalk {
namespace {

using std::chrono::milliseconds;

constexpr int kSignalStatus = 128;
constexpr std::array kRestoredSignals{SIGINT, SIGTERM, SIGHUP, SIGXFSZ};

[[noreturn]] void fail(const std::string& what, int why = errno) {
    throw std::system_error(why, std::generic_category(), what);
}

/// Output goes to a file with no name: unlike a pipe, that never fills up while we are busy writing.
std::FILE* makeCapture() {
    std::FILE* file = std::tmpfile();
    if (!file) fail("cannot make a temporary file");
    ::fcntl(::fileno(file), F_SETFD, FD_CLOEXEC);
    return file;
}

std::string captured(std::FILE* file) {
    struct stat about {};
    ::fstat(::fileno(file), &about);
    std::string text(about.st_size, '\0');
    text.resize(std::max<ssize_t>(0, ::pread(::fileno(file), text.data(), text.size(), 0)));
    return text;
}

std::vector<char*> nullTerminated(const std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    return pointers;
}

sigset_t signalSet(const std::vector<int>& signals) {
    sigset_t set;
    sigemptyset(&set);
    for (const int signal : signals) sigaddset(&set, signal);
    return set;
}

/// `streams` become standard input, output and error. Returns 0 or an errno value.
int spawn(pid_t& id, const std::vector<std::string>& command, const std::array<int, 3>& streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < std::ssize(streams); i++) posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    const sigset_t none = signalSet({}),
                   restored = signalSet({kRestoredSignals.begin(), kRestoredSignals.end()});
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    const int error = posix_spawnp(&id, command.at(0).c_str(), &actions, &attributes,
                                   nullTerminated(command).data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

struct ChildProcess::System {
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
    File output{makeCapture(), std::fclose}, errors{makeCapture(), std::fclose};
    int input = -1;
    pid_t id = 0;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) : system_(std::make_unique<System>()) {
    // Unlike a pipe, a socket can report a dead reader without raising SIGPIPE.
    std::array<int, 2> ends{};
    // While this is held, no other thread starts a child that would inherit the ends.
    const Leftovers leftovers;
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) fail("cannot make a pipe");
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    system_->input = ends[0];
    const int error = spawn(system_->id, command,
                            {ends[1], ::fileno(system_->output.get()), ::fileno(system_->errors.get())});
    ::close(ends[1]);
    if (error == 0) {
        leftovers.children.insert(system_->id);
        return;
    }
    closeInput();
    if (error == ENOENT) throw MissingProgram(command[0] + " is not installed");
    fail("cannot start " + command[0], error);
}

ChildProcess::~ChildProcess() {
    sendSignal(SIGKILL);
    wait();
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the child.
bool ChildProcess::writeSome(std::string_view& bytes, milliseconds patience) {
    if (system_->input < 0) return false;
    pollfd room{system_->input, POLLOUT, 0};
    ::poll(&room, 1, int(patience.count()));
    const ssize_t sent = ::send(system_->input, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0) return errno == EAGAIN || errno == EINTR;
    bytes.remove_prefix(sent);
    return true;
}

void ChildProcess::closeInput() {
    if (system_->input >= 0) ::close(system_->input);
    system_->input = -1;
}

bool ChildProcess::reap(bool waiting) {
    if (status_) return true;
    int raw = 0;
    const pid_t ended = ::waitpid(system_->id, &raw, waiting ? 0 : WNOHANG);
    if (ended == system_->id) status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : kSignalStatus + WTERMSIG(raw);
    if (ended < 0 && errno != EINTR) status_ = -1;
    if (status_) Leftovers().children.erase(system_->id);
    return status_.has_value();
}

void ChildProcess::sendSignal(int signal) const {
    if (!status_) ::kill(system_->id, signal);
}

std::string ChildProcess::output() const { return captured(system_->output.get()); }

std::string ChildProcess::errors() const { return captured(system_->errors.get()); }

}  // namespace fieldwalk
