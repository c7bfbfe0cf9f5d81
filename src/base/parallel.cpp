#include "fieldwalk/base/parallel.hpp"

#include <condition_variable>
#include <mutex>

namespace fieldwalk {
namespace {

/// Threads that wait to help, since starting them would take longer than a frame's work.
class Helpers {
public:
    void share(const std::function<void()>& task, std::size_t wanted) {
        Job job{task, wanted};
        std::unique_lock lock(mutex_);
        for (; started_ < wanted; started_++) std::thread([this] { help(); }).detach();
        open_.push_back(&job);
        offered_.notify_all();
        take(job, lock);
        std::erase(open_, &job);
        ended_.wait(lock, [&job] { return job.running == 0; });
        if (job.failure) std::rethrow_exception(job.failure);
    }

private:
    struct Job {
        const std::function<void()>& task;
        std::size_t places;
        int running = 0;
        std::exception_ptr failure;
    };

    static void take(Job& job, std::unique_lock<std::mutex>& lock) {
        job.running++;
        lock.unlock();
        std::exception_ptr failure;
        try {
            job.task();
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (!job.failure) job.failure = std::move(failure);
        job.running--;
    }

    void help() {
        std::unique_lock lock(mutex_);
        for (;;) {
            offered_.wait(lock, [this] { return !open_.empty(); });
            Job& job = *open_.back();
            if (--job.places == 0) open_.pop_back();
            take(job, lock);
            if (job.running == 0) ended_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable offered_, ended_;
    std::vector<Job*> open_;
    std::size_t started_ = 0;
};

}  // namespace

void runOnManyCores(const std::function<void()>& task, std::size_t helpers) {
    static const std::size_t kOtherCores =
        kHasThreads ? std::max(std::thread::hardware_concurrency(), 1u) - 1 : 0;
    if (helpers == 0 || kOtherCores == 0) return task();
    // Never destroyed: its threads wait in it until the program ends.
    static Helpers& waiting = *new Helpers;
    waiting.share(task, std::min(helpers, kOtherCores));
}

}  // namespace fieldwalk
