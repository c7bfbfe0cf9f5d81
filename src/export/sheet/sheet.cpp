// A sprite sheet, its normal map, and the files that describe them.
#include <algorithm>
#include <mutex>

#include <fmt/format.h>

#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "pixel_art/artist.hpp"
#include "sheet/description.hpp"
#include "sheet/smooth_cells.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kMostRenderers = kHasThreads ? 2 : 1;

/// Clear pixels take a covered neighbour's colour, or else `empty`: an engine's filtering mixes them in.
Rgba paddedPixel(const Image& image, ivec2 at, Rgba empty) {
    if (image.at(at.x, at.y).a > 0) return image.at(at.x, at.y);
    const ivec2 low = glm::max(at - 1, 0), high = glm::min(at + 1, image.size - 1);
    Rgba strongest = empty;
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++)
            if (image.at(x, y).a > strongest.a) strongest = image.at(x, y);
    strongest.a = 0;
    return strongest;
}

void paste(const Image& cell, ivec2 corner, Rgba empty, bool padded, Image& sheet) {
    for (int y = 0; y < cell.size.y; y++)
        for (int x = 0; x < cell.size.x; x++)
            sheet.at(corner.x + x, corner.y + y) = padded ? paddedPixel(cell, {x, y}, empty) : cell.at(x, y);
}

/// Threads may add cells at once.
class SheetCanvas {
public:
    SheetCanvas(const ExportTask& task, const SheetPlan& plan)
        : task_(task), plan_(plan), sheets_{Image(plan.size()), Image(plan.size())} {}

    void add(const Strip& strip, int frame, const Sprite& cell) {
        const ivec2 corner = plan_.corner(strip, frame);
        // Pixel art is never filtered, and its colours are counted.
        paste(cell.colors, corner, Rgba(0), !task_.request.pixelArt, sheets_.colors);
        paste(cell.normals, corner, kFacingNormal, true, sheets_.normals);
        const std::scoped_lock lock(counting_);
        task_.progress.report(0.95 * ++added_ / plan_.cellCount());
    }
    const Sprite& sheets() const { return sheets_; }

private:
    const ExportTask& task_;
    const SheetPlan& plan_;
    Sprite sheets_;
    std::mutex counting_;
    int added_ = 0;
};

void drawPixelArt(const PixelArtist& artist, std::span<const SpriteTake> takes, const Outlook& outlook,
                  std::span<const Strip> strips, SheetCanvas& canvas) {
    // A long strip is shared out in runs, each of which draws stamps of its own.
    constexpr int kFramesInRun = 128;
    std::vector<PixelStrip> undrawn;
    std::vector<std::pair<std::size_t, int>> runs;
    for (const Strip& strip : strips) {
        for (int first = 0; first < strip.frames; first += kFramesInRun)
            runs.emplace_back(undrawn.size(), first);
        undrawn.emplace_back(artist, takes[strip.move], outlook.yaws[strip.direction]);
    }
    forEachInParallel(runs.size(), [&](std::size_t run) {
        const auto [i, first] = runs[run];
        PixelStrip strip = undrawn[i];
        for (int frame = first; frame < std::min(first + kFramesInRun, strips[i].frames); frame++)
            canvas.add(strips[i], frame, strip.draw(frame));
    });
}

/// A small cell cannot keep llvmpipe's threads busy, so a long sheet's directions are shared between
/// renderers.
void drawSmooth(const ExportRequest& request, const FramedSheet& sheet, std::span<const Animation> moves,
                const Outlook& outlook, SheetCanvas& canvas) {
    const std::span<const Strip> strips = sheet.plan.strips;
    const std::size_t directions = outlook.yaws.size();
    SmoothCells ownCells(request, sheet.framing, sheet.plan.cellCount());
    const std::size_t shares = ownCells.isLongJob() ? std::min<std::size_t>(directions, kMostRenderers) : 1;
    // In order of time, since a clip's chain is simulated as it goes.
    const auto drawShare = [&](SmoothCells& cells, std::size_t share) {
        for (std::size_t first = 0; first < strips.size(); first += directions)
            for (int frame = 0; frame < strips[first].frames; frame++)
                for (std::size_t direction = share; direction < directions; direction += shares) {
                    const Strip& strip = strips[first + direction];
                    canvas.add(strip, frame,
                               cells.draw(moves[strip.move], double(frame) / strip.frames,
                                          outlook.yaws[strip.direction]));
                }
    };
    std::vector<std::future<void>> others(shares - 1);
    for (std::size_t share = 1; share < shares; share++)
        others[share - 1] = inBackground([&, share] {
            SmoothCells cells(request, sheet.framing, sheet.plan.cellCount());
            drawShare(cells, share);
        });
    drawShare(ownCells, 0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace

ExportResult exportSheet(const ExportTask& task) {
    const SheetPaths paths(task.request.path);
    const std::vector<std::filesystem::path> names = paths.all();
    std::vector<PendingFile> files(names.begin(), names.end());

    const std::vector<Animation> moves = task.moves();
    const Outlook outlook = outlookOf(task);
    const FramedSheet sheet = frameSheet(task, moves, outlook);
    const SheetPlan& plan = sheet.plan;
    SheetCanvas canvas(task, plan);
    if (task.request.pixelArt) {
        drawPixelArt(PixelArtist(task.animation, sheet.framing, task.palette()), sheet.takes, outlook,
                     plan.strips, canvas);
    } else {
        drawSmooth(task.request, sheet, moves, outlook, canvas);
    }

    auto normals = inBackground([&] { return encodePng(canvas.sheets().normals, kNormalMapMark); });
    const SheetDescription description{moves, plan, sheet.framing, paths, task.request.pixelArt};
    files[0].append(encodePng(canvas.sheets().colors));
    files[1].append(normals.get());
    files[2].append(sheetJson(description));
    files[3].append(spriteFramesResource(description));
    task.progress.report(1);
    PendingFile::commitTogether(files);
    return {names, fmt::format("{}: {} cells of {}x{}, with {}, {} and {}\n{}", paths.colors.string(),
                               plan.cellCount(), plan.cell.x, plan.cell.y, paths.normals.filename().string(),
                               paths.json.filename().string(), paths.godot.filename().string(),
                               remarksOn(sheet.framing))};
}

}  // namespace fieldwalk
