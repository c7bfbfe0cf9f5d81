#include "ui/thumbnails.hpp"

#include <algorithm>
#include <utility>

namespace fieldwalk::viewer {
namespace {

constexpr float kTileLabelHeight = 20, kTileGap = 6;
constexpr double kTilePhase = 0.08;  ///< just after the heel strikes, with the limbs apart

}  // namespace

void TileEasel::paint(TileJob& job) try {
    if (!context_) context_.emplace();
    if (!renderer_) renderer_.emplace();
    job.image =
        renderer_->picture(job.tile.subject(), kTilePhase,
                           {.size = job.size, .transparent = job.tile.cutOut, .compiling = Compiling::Never});
} catch (const std::exception&) {
    // The tile still has its label, and choosing it tells what is wrong.
    job.image = {};
}

void Thumbnails::collect() {
    for (const TileJob& job : painter_.takeFinished()) {
        Entry& entry = entries_[job.tile.name];
        entry = {job.image.pixels.empty() ? Texture() : Texture(job.image), job.tile.version, job.size};
    }
    // What has scrolled out of sight waits until it is seen again.
    painter_.dropWaiting([this](const TileJob& job) {
        return !(entries_[job.tile.name].owed = std::ranges::count(seen_, job.tile.name) > 0);
    });
    seen_.clear();
}

const Thumbnails::Entry& Thumbnails::entryFor(const Tile& tile, ivec2 size) {
    if (std::exchange(lastFrame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) collect();
    seen_.push_back(tile.name);
    Entry& entry = entries_[tile.name];
    if (entry.version == tile.version && entry.size == size && !entry.texture.wasLost()) return entry;
    ui().wantsFrame = true;
    // A drag needs the processor, and would outdate the picture at once.
    if (entry.owed || ImGui::IsAnyMouseDown()) return entry;
    entry.owed = true;
    painter_.add({tile, size});
    return entry;
}

bool Thumbnails::tile(const Tile& tile, Box box) {
    const Touch state = touch(tile.name, box);
    if (!ImGui::IsItemVisible()) return false;
    const Box words = box.cutBottom(px(kTileLabelHeight));
    const vec2 density = ImGui::GetIO().DisplayFramebufferScale;
    const Entry& entry = entryFor(tile, glm::max(ivec2(glm::round(box.size() * density)), 1));
    fill(box, state.hovered ? rgb(0xaebbcc) : entry.texture.isEmpty() ? kRaisedColor : rgb(0x93a2b8), px(8));
    if (!entry.texture.isEmpty())
        pen().AddImageRounded(entry.texture.id(), box.low, box.high, {0, 0}, {1, 1}, rgb(0xffffff), px(8));
    if (tile.chosen || state.hovered)
        pen().AddRect(box.low, box.high, tile.chosen ? kAccentColor : kTextColor, px(8), 0, px(2));
    if (tile.chosen) {
        const vec2 badge = box.point({1, 0}) + px(-11, 11);
        pen().AddCircleFilled(badge, px(7), kAccentColor);
        drawIcon(Icon::Tick, badge, px(9), kOnAccentColor);
    }
    drawText(words.center() + px(0, 1), kAlignCenter, fitted(tile.label, words.size().x + px(4), Type::Small),
             tile.chosen     ? kAccentColor
             : state.hovered ? kTextColor
                             : kLabelColor,
             Type::Small);
    return state.clicked;
}

Box TileGrid::next() {
    if (used_++ % columns_ == 0) {
        width_ =
            std::floor((ImGui::GetContentRegionAvail().x + px(kTileGap)) / float(columns_)) - px(kTileGap);
        row_ = takeRow(std::round(width_ * aspect_) + px(kTileLabelHeight));
    }
    const Box cell = row_.cutLeft(width_);
    row_.cutLeft(px(kTileGap));
    return cell;
}

}  // namespace fieldwalk::viewer
