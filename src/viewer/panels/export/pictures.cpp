#include "panels/export/pictures.hpp"

#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/palette_file.hpp"
#include "panels/export/pixel_card.hpp"
#include "panels/export/rows.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr std::array kOfferedDirections{1, 2, 4, 8, 16};

void drawSize(Studio& studio, ExportRequest& request) {
    if (request.kind == ExportKind::Sheet) {
        bool fits = !request.size;
        switchRow("Cells to fit", fits, "Makes the cells large enough for every frame.");
        request.size = fits ? std::nullopt : std::optional(request.pictureSize());
        if (fits) return;
    }
    ivec2 size = request.pictureSize();
    for (const int axis : {0, 1})
        size[axis] = numberRow(studio, axis == 0 ? "Width" : "Height", std::to_string(size[axis]), "px",
                               {1, kLargestPicture})
                         .value_or(size[axis]);
    if (size != request.pictureSize()) request.size = size;
}

void drawPalette(Studio& studio, ExportRequest& request) {
    Box row = labelledRow("Palette");
    if (!request.palette.empty() && iconButton("export.own palette", Icon::Close, row.cutRight(px(26))))
        request.palette.clear();
    const std::string name =
        request.palette.empty() ? "Its own colours" : request.palette.filename().string();
    if (button(fitted(name, row.size().x - px(16)), row))
        studio.fileRequest = {.title = "Choose a palette",
                              .verb = "Use",
                              .extensions = {".gpl", ".hex"},
                              .then = [&request](const std::filesystem::path& path) {
                                  readPalette(path);
                                  request.palette = path;
                              }};
    tip("Takes the colours from a .gpl or .hex file.");
}

/// Any two of the length, the rate and the frames give the third, so typing one may clear another.
void drawTiming(Studio& studio, ExportRequest& request) {
    const bool isSheet = request.kind == ExportKind::Sheet;
    if (!isSheet) {
        if (autoNumberRow(studio, "Length", request.seconds, "s", 0.01, kMostExportFrames))
            request.frames.reset();
        tip("The move repeats to fill it.", "auto plays it once.");
    }
    if (autoNumberRow(studio, "Rate", request.fps, "a second", 1, kMostExportRate) &&
        (isSheet || request.seconds))
        request.frames.reset();
    tip("Frames a second.", "auto chooses a rate that suits the format.");
    if (autoNumberRow(studio, "Frames", request.frames, "", 1, kMostExportFrames)) {
        request.seconds.reset();
        if (isSheet) request.fps.reset();
    }
    tip(isSheet ? "Of each move." : "In all.", "auto follows from the rate.");
}

void drawOutlook(Studio& studio, ExportRequest& request) {
    if (const auto view = dropDown("export.view", titlesOf(kSpriteViewNames), int(request.view),
                                   labelledRow("View"), "The camera's own angle, or an orthographic view."))
        request.view = SpriteView(*view);
    if (formatOf(request.kind).takes(kDirectionsOption)) {
        const auto current =
            int(std::ranges::find(kOfferedDirections, request.directions) - kOfferedDirections.begin());
        if (const auto clicked =
                segmented("export.directions", {"1", "2", "4", "8", "16"}, current, labelledRow("Directions"),
                          "One is the view itself; more go round the compass."))
            request.directions = kOfferedDirections.at(*clicked);
    }
    autoNumberRow(studio, "Scale", request.pixelsPerMetre, "px a metre", 1, kLargestPicture);
    tip("Give several characters one scale, and they stand in proportion.", "auto fills the cell.");
}

}  // namespace

void drawPictureOptions(Studio& studio, ExportRequest& request) {
    switchRow("Pixel art", request.pixelArt, "Hard edges, an outline and few colours.");
    if (request.pixelArt) drawPalette(studio, request);
    drawSize(studio, request);
    if (request.pixelArt && request.kind != ExportKind::Sheet) {
        autoNumberRow(studio, "Pixel size", request.pixelSize, "px", 1, kLargestPixelSize);
        tip("The side of one of the art's pixels.");
    }
    if (request.framesItself()) drawOutlook(studio, request);
    if (formatOf(request.kind).takes(kFpsOption)) drawTiming(studio, request);
}

ExportRequest asShown(ExportRequest request) {
    if (!request.pixelArt) request.palette.clear();
    return request;
}

void ExportForecast::updateOutline(const Animation& animation, const ExportRequest& request) {
    const std::tuple timing(animation.seconds(), animation.circuit().plays, animation.isStaged());
    if (request == request_ && animation.actor().settings() == actor_ && timing == timing_) return;
    request_ = request;
    actor_ = animation.actor().settings();
    timing_ = timing;
    try {
        outline_ = outlineExport(animation, request);
        refused_ = false;
    } catch (const InputError& error) {
        outline_ = error.what();
        refused_ = true;
    }
}

void ExportForecast::draw(const Studio& studio, ExportRequest request) {
    request.path = "this";  // as messages name it
    updateOutline(studio.animation(), request);
    if (!outline_.empty()) note(outline_, refused_ ? kProblemColor : kTextColor);
    if (refused_ || !request.pixelArt) return;

    if (request.kind == ExportKind::Still) request.phase = studio.playback.lappedPhase();
    previewer_.follow(studio.animation(), studio.document.revision(), request);
    ui().wantsFrame |= previewer_.busy();
    drawPixelCard(previewer_.preview(), studio.playback.phase());
    if (previewer_.problem().empty())
        note(previewer_.preview().remarks);
    else
        note(previewer_.problem(), kProblemColor);
}

}  // namespace fieldwalk::viewer
