#include "ui/tile_painter.hpp"

#include <condition_variable>
#include <deque>
#include <thread>
#include <utility>

namespace fieldwalk::viewer {

struct TilePainter::State {
    std::mutex mutex;
    std::condition_variable_any wake;
    std::deque<TileJob> waiting;
    std::vector<TileJob> finished;
    std::jthread worker;

    void work(const std::stop_token& quit) {
        TileEasel easel;
        std::unique_lock lock(mutex);
        while (wake.wait(lock, quit, [this] { return !waiting.empty(); }) && !quit.stop_requested()) {
            TileJob job = std::move(waiting.front());
            waiting.pop_front();
            lock.unlock();
            easel.paint(job);
            lock.lock();
            finished.push_back(std::move(job));
        }
    }
};

TilePainter::TilePainter() : state_(std::make_unique<State>()) {}

TilePainter::~TilePainter() = default;

void TilePainter::add(TileJob job) {
    const std::lock_guard lock(state_->mutex);
    state_->waiting.push_back(std::move(job));
    if (!state_->worker.joinable())
        state_->worker =
            std::jthread([state = state_.get()](const std::stop_token& quit) { state->work(quit); });
    state_->wake.notify_one();
}

void TilePainter::dropWaiting(const std::function<bool(const TileJob&)>& unwanted) {
    const std::lock_guard lock(state_->mutex);
    std::erase_if(state_->waiting, unwanted);
}

std::vector<TileJob> TilePainter::takeFinished() {
    const std::lock_guard lock(state_->mutex);
    return std::exchange(state_->finished, {});
}

}  // namespace fieldwalk::viewer
