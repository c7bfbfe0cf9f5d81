#include "fieldwalk/io/platform.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fieldwalk/io/sudden_exit.hpp"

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

std::vector<std::string> environmentWith(const std::vector<std::string>& changes) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry; entry++) entries.emplace_back(*entry);
    for (const std::string& change : changes) {
        const std::string prefix = change.substr(0, change.find('=')) + '=';
        std::erase_if(entries, [&](const std::string& entry) { return entry.starts_with(prefix); });
        if (change.starts_with(prefix)) entries.push_back(change);
    }
    return entries;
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
int spawn(pid_t& id, const std::vector<std::string>& command, const ProcessOptions& options,
          const std::array<int, 3>& streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < std::ssize(streams); i++) posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (!options.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    const sigset_t none = signalSet({}),
                   restored = signalSet({kRestoredSignals.begin(), kRestoredSignals.end()});
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    const std::vector<std::string> environment = environmentWith(options.environment);
    const int error = posix_spawnp(&id, command.at(0).c_str(), &actions, &attributes,
                                   nullTerminated(command).data(), nullTerminated(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

bool flushToDisk(const std::filesystem::path& path) {
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    const bool flushed = ::fsync(file) == 0;
    ::close(file);
    return flushed;
}

bool standardErrorIsTerminal() { return ::isatty(STDERR_FILENO) == 1; }

ChildProcess::ChildProcess(const std::vector<std::string>& command, const ProcessOptions& options)
    : output_(makeCapture(), std::fclose), errors_(makeCapture(), std::fclose) {
    // Unlike a pipe, a socket can report a dead reader without raising SIGPIPE.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail("cannot make a pipe");
    input_ = ends[0];
    const Leftovers leftovers;
    const int error =
        spawn(id_, command, options, {ends[1], ::fileno(output_.get()), ::fileno(errors_.get())});
    ::close(ends[1]);
    if (error == 0) {
        leftovers.children.insert(id_);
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

bool ChildProcess::write(std::string_view bytes) {
    while (!bytes.empty())
        if (!writeSome(bytes, std::chrono::seconds(1))) return false;
    return true;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the child.
bool ChildProcess::writeSome(std::string_view& bytes, milliseconds patience) {
    if (input_ < 0) return false;
    pollfd room{input_, POLLOUT, 0};
    ::poll(&room, 1, int(patience.count()));
    const ssize_t sent = ::send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0) return errno == EAGAIN || errno == EINTR;
    bytes.remove_prefix(sent);
    return true;
}

void ChildProcess::closeInput() {
    if (input_ >= 0) ::close(input_);
    input_ = -1;
}

bool ChildProcess::reap(int flags) {
    if (status_) return true;
    int raw = 0;
    const pid_t ended = ::waitpid(id_, &raw, flags);
    if (ended == id_) status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : kSignalStatus + WTERMSIG(raw);
    if (ended < 0 && errno != EINTR) status_ = -1;
    if (status_) Leftovers().children.erase(id_);
    return status_.has_value();
}

int ChildProcess::wait() {
    closeInput();
    while (!reap(0)) {
    }
    return status_.value_or(-1);
}

std::optional<int> ChildProcess::waitFor(milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!reap(WNOHANG) && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(milliseconds(2));
    return status_;
}

void ChildProcess::sendSignal(int signal) const {
    if (!status_) ::kill(id_, signal);
}

std::string ChildProcess::output() const { return captured(output_.get()); }

std::string ChildProcess::errors() const { return captured(errors_.get()); }

}  // namespace fieldwalk

#ifdef FIELDWALK_SANITIZE
// GLFW unloads the OpenGL driver as it ends, and LeakSanitizer would count all that the driver's globals held
// as lost. Keeping libraries loaded lets it tell those from real leaks.
extern "C" int dlclose(void* /*library*/) { return 0; }
#endif
