#include "fieldwalk/io/sudden_exit.hpp"

#include <cerrno>
#include <charconv>
#include <csignal>
#include <fstream>
#include <new>
#include <thread>

#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "ledger.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kMebibyte = 1 << 20;
constexpr std::string_view kOutOfMemory = "out of memory; try a smaller size, or raise the limit (ulimit -v)";

struct OutOfMemory : std::bad_alloc {
    const char* what() const noexcept override { return kOutOfMemory.data(); }
};

thread_local sigset_t blockedBefore;

bool memoryHolds(std::size_t bytes) {
    void* room =
        ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (room == MAP_FAILED) return false;
    ::munmap(room, bytes);
    return true;
}

bool memoryIsLimited() {
    rlimit space{}, data{};
    ::getrlimit(RLIMIT_AS, &space);
    ::getrlimit(RLIMIT_DATA, &data);
    return space.rlim_cur != RLIM_INFINITY || data.rlim_cur != RLIM_INFINITY;
}

/// Makes only calls that a signal handler may. Leaves the ledger busy, so that nothing new is begun.
void clearLeftovers() {
    // The thread that keeps it busy may be waiting for a lock that the interrupted one holds.
    constexpr int kMostMilliseconds = 10'000;
    for (int waited = 0; ledger().busy.test_and_set() && waited < kMostMilliseconds; waited++)
        ::poll(nullptr, 0, 1);
    for (const int child : ledger().children) {
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
    }
    for (const std::string& file : ledger().files) ::unlink(file.c_str());
}

void onFatalSignal(int signal) {
    constexpr std::size_t kLargestDriverBlock = 128 * kMebibyte;
    clearLeftovers();
    if ((signal == SIGSEGV || signal == SIGABRT) && !memoryHolds(kLargestDriverBlock)) {
        for (const std::string_view part : {std::string_view("fieldwalk: "), kOutOfMemory, {"\n"}})
            if (::write(STDERR_FILENO, part.data(), part.size()) < 0) break;
        ::_exit(1);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// Process numbers mean something within one boot and one container.
std::string machineTag() {
    std::string boot;
    std::ifstream("/proc/sys/kernel/random/boot_id") >> boot;
    std::error_code ignored;
    const std::string container = std::filesystem::read_symlink("/proc/self/ns/pid", ignored).string();
    return fmt::format("{:08x}-", std::uint32_t(std::hash<std::string>()(boot + container)));
}

}  // namespace

void tidyOnSuddenExit() {
    ledger();
    struct sigaction tidy {};
    tidy.sa_handler = onFatalSignal;
    sigfillset(&tidy.sa_mask);
    for (const int signal :
         {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE}) {
        struct sigaction old {};
        sigaction(signal, nullptr, &old);
        // One that is ignored, as under nohup, or that a sanitizer handles, stays so.
        if (old.sa_handler == SIG_DFL) sigaction(signal, &tidy, nullptr);
    }
    // Past a limit on a file's size, the write fails and says why.
    std::signal(SIGXFSZ, SIG_IGN);
    // Xlib calls `exit` when the display goes away.
    std::atexit([] {
        const Leftovers leftovers;
        for (const int child : leftovers.children) ::kill(child, SIGKILL);
        for (const std::string& file : leftovers.files) ::unlink(file.c_str());
    });
    std::set_new_handler([] { throw OutOfMemory(); });
#ifdef __GLIBC__
    // Each thread's own heap would take 64 MiB of the limit.
    if (memoryIsLimited()) ::mallopt(M_ARENA_MAX, 1);
#endif
}

Leftovers::Leftovers() : files(ledger().files), children(ledger().children) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &blockedBefore);
    while (ledger().busy.test_and_set()) ::poll(nullptr, 0, 1);
}

Leftovers::~Leftovers() {
    ledger().busy.clear();
    pthread_sigmask(SIG_SETMASK, &blockedBefore, nullptr);
}

void checkMemoryToDraw(ivec2 size) {
    // As measured on llvmpipe, whose buffers are all in main memory, with a little to spare.
    constexpr std::size_t kDriver = 300 * kMebibyte, kForEachCore = 20 * kMebibyte;
    constexpr std::size_t kLargestTile = std::size_t(2100) * 2100, kTileBytes = 40, kPictureBytes = 5;
    const std::size_t pixels = std::size_t(size.x) * size.y;
    const std::size_t needed = kDriver + kForEachCore * std::thread::hardware_concurrency() +
                               kTileBytes * std::min(4 * pixels, kLargestTile) + kPictureBytes * pixels;
    if (memoryIsLimited() && !memoryHolds(needed))
        throw std::runtime_error(fmt::format("{}: drawing {}x{} takes about {} MiB more", kOutOfMemory,
                                             size.x, size.y, needed / kMebibyte));
}

std::string processTag() {
    static const std::string kTag = fmt::format("{}{:x}", machineTag(), ::getpid());
    return kTag;
}

ProcessState stateOfProcess(std::string_view tag) {
    static const std::string kMachine = machineTag();
    int number = 0;
    if (tag.starts_with(kMachine))
        std::from_chars(tag.data() + kMachine.size(), tag.data() + tag.size(), number, 16);
    if (number <= 0) return ProcessState::Unknown;
    return ::kill(number, 0) == 0 || errno != ESRCH ? ProcessState::Running : ProcessState::Ended;
}

}  // namespace fieldwalk
