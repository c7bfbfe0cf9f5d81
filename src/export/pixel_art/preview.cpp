#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/export/pixel_preview.hpp"
#include "pixel_art/pictures.hpp"
#include "timing.hpp"

namespace fieldwalk {
namespace {

constexpr int kMostPreviewFrames = 360;

PixelPreview previewOfSheet(const ExportTask& task) {
    const std::vector<Animation> moves = task.moves();
    const Outlook outlook = outlookOf(task);
    const FramedSheet sheet = frameSheet(task, moves, outlook);
    auto take = std::ranges::find(sheet.takes, task.animation.actor().move().name(), &SpriteTake::name);
    if (take == sheet.takes.end()) take = sheet.takes.begin();
    const float yaw = std::ranges::min(outlook.yaws, {}, [&](float other) {
        return std::abs(std::remainder(other - task.animation.scene().camera.yaw, 360.0f));
    });
    const PixelArtist artist(task.animation, sheet.framing, task.palette());
    PixelStrip strip(artist, *take, yaw);
    PixelPreview preview{.palette = artist.ramps().palette, .remarks = remarksOn(sheet.framing)};
    if (task.request.cellsFit())
        preview.remarks =
            fmt::format("Cells of {}x{}. {}", sheet.plan.cell.x, sheet.plan.cell.y, preview.remarks);
    const int count = int(take->frames.size()), shown = std::min(count, kMostPreviewFrames);
    for (int i = 0; i < shown; i++) {
        task.progress.check();
        preview.frames.push_back(strip.draw(i * count / shown).colors);
    }
    return preview;
}

PixelPreview previewOfPictures(const ExportTask& task) {
    const double fps = task.request.kind == ExportKind::Still ? kSpriteRate : timingOf(task).fps;
    const Timing onePlay{std::min(framesIn(task.seconds(), fps), kMostPreviewFrames)};
    const std::vector<double> phases =
        task.request.kind == ExportKind::Still ? std::vector{task.request.phase} : onePlay.phases();
    PixelPictures pictures(task, phases);
    PixelPreview preview{.palette = pictures.palette(), .remarks = remarksOn(pictures.framing())};
    for (int i = 0; i < std::ssize(phases); i++) {
        task.progress.check();
        preview.frames.push_back(pictures.art(i));
    }
    return preview;
}

}  // namespace

PixelPreview previewPixelArt(const Animation& animation, const ExportRequest& request,
                             const std::stop_token& stop) {
    outlineExport(animation, request);
    const Animation subject = subjectOf(animation, request, stop);
    const ExportProgress progress{stop};
    progress.check();
    const ExportTask task{subject, request, progress};
    return request.kind == ExportKind::Sheet ? previewOfSheet(task) : previewOfPictures(task);
}

}  // namespace fieldwalk
