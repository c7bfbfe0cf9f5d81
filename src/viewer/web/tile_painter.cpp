// A worker knows only what was asked for before it began, so tiles go to one worker after another in batches.
#include "ui/tile_painter.hpp"

#include <deque>
#include <utility>

#include "fieldwalk/io/browser.hpp"

namespace fieldwalk::viewer {

struct TilePainter::State {
    std::deque<TileJob> waiting, begun;
    std::optional<ForkedWork> worker;

    void begin() {
        begun = std::exchange(waiting, {});
        worker.emplace([this] {
            TileEasel easel;
            for (TileJob& job : begun) {
                easel.paint(job);
                ForkedWork::sendImage(job.image);
            }
        });
    }
};

TilePainter::TilePainter() : state_(std::make_unique<State>()) {}

TilePainter::~TilePainter() = default;

void TilePainter::add(TileJob job) { state_->waiting.push_back(std::move(job)); }

void TilePainter::dropWaiting(const std::function<bool(const TileJob&)>& unwanted) {
    std::erase_if(state_->waiting, unwanted);
}

std::vector<TileJob> TilePainter::takeFinished() {
    std::vector<TileJob> finished;
    std::deque<TileJob>& begun = state_->begun;
    while (!begun.empty()) {
        std::optional<Image> image = state_->worker->receiveImage();
        if (!image && !state_->worker->status().ended) return finished;
        finished.emplace_back(std::move(begun.front())).image = std::move(image).value_or(Image());
        begun.pop_front();
    }
    state_->worker.reset();
    if (!state_->waiting.empty()) state_->begin();
    return finished;
}

}  // namespace fieldwalk::viewer
