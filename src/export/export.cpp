#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "destinations.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/image.hpp"
#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/palette_file.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "pixel_art/pictures.hpp"
#include "timing.hpp"

namespace fieldwalk {
namespace {

void checkRange(std::string_view name, double value, double least, double most) {
    if (!(value >= least && value <= most))
        throw InputError(fmt::format("{} must be from {} to {}, not {}", name, least, most, value));
}

void checkPixelArt(const ExportTask& task) {
    const ExportRequest& request = task.request;
    if (!formatOf(request.kind).takes(kPixelArtOption))
        throw InputError(fmt::format("cannot export {} as pixel art", request.path.string()));
    if (request.pixelSize) checkRange("the pixel size", *request.pixelSize, 1, kLargestPixelSize);
    const ivec2 art = request.kind == ExportKind::Sheet ? task.size() : artSizeOf(task);
    if (std::max(art.x, art.y) > kLargestPixelArt)
        request.refuse(fmt::format("pixel art is at most {} of its own pixels a side, not {}x{}",
                                   kLargestPixelArt, art.x, art.y));
}

void checkRequest(const ExportRequest& request) {
    if (request.heightMm) checkRange("height-mm", *request.heightMm, kShortestPrintMm, kTallestPrintMm);
    if (request.size) checkPictureSize(*request.size);
    if (request.frames) checkRange("frames", *request.frames, 1, kMostExportFrames);
    checkRange("triangles", request.triangles, kFewestTriangles, kMostTriangles);
    checkRange("directions", request.directions, 1, kMostDirections);
    if (request.seconds) checkRange("seconds", *request.seconds, 0.01, kMostExportFrames);
    if (request.fps) checkRange("fps", *request.fps, 1, kMostExportRate);
    if (request.pixelsPerMetre) checkRange("pixels per metre", *request.pixelsPerMetre, 1, kLargestPicture);
}

void checkMoves(const Animation& animation, const std::vector<std::string>& moves) {
    const std::vector<std::string> known = animation.moveNames();
    for (const std::string& name : moves) {
        if (std::ranges::count(known, name) == 0)
            throw InputError(fmt::format("moves: there is no move \"{}\"; the moves are {}", abridged(name),
                                         fmt::join(known, ", ")));
        if (std::ranges::count(moves, name) > 1)
            throw InputError(fmt::format("moves: \"{}\" is listed twice", abridged(name)));
    }
}

ExportResult exportBvh(const ExportTask& task) {
    PendingFile file(task.request.path);
    const Actor& actor = task.animation.actor();
    const BvhOptions options{task.request.frames, task.request.rootMotion,
                             [&](double share) { task.progress.report(share); }};
    return task.finish(file, formatBvh(actor, options), fmt::format("{:.2f} s of motion", actor.seconds()));
}

ExportResult exportScene(const ExportTask& task) {
    PendingFile file(task.request.path);
    const SceneOrigin origin = SceneOrigin::read(task.request.scenePath);
    return task.finish(file, formatScene(task.animation.scene(), task.request.path, origin), "every setting");
}

bool holdsOneCharacter(const ExportRequest& request) {
    const auto kinds = {ExportKind::Shader, ExportKind::Glb, ExportKind::Stl, ExportKind::Obj,
                        ExportKind::Bvh};
    return request.framesItself() || std::ranges::count(kinds, request.kind) > 0;
}

/// A line on what of the scene the export leaves out, or nothing.
std::string remarkOnCompany(const Animation& animation, const ExportRequest& request) {
    const Scene& scene = animation.scene();
    std::vector<std::string_view> omitted;
    if (scene.crowd.count > 1) omitted.emplace_back("the crowd");
    if (animation.isStaged()) omitted.emplace_back("the stage");
    if (scene.camera.move != CameraMove::Fixed &&
        (request.framesItself() || request.kind == ExportKind::Shader))
        omitted.emplace_back("the camera's move");
    if (omitted.empty() || !holdsOneCharacter(request)) return {};
    return fmt::format("\nIt holds one character, and leaves out {}.", fmt::join(omitted, " and "));
}

ExportResult dispatch(const ExportTask& task) {
    switch (task.request.kind) {
        case ExportKind::Still: return exportStill(task);
        case ExportKind::Gif:
        case ExportKind::Mp4:
        case ExportKind::Webm: return exportVideo(task);
        case ExportKind::Frames: return exportFrames(task);
        case ExportKind::Sheet: return exportSheet(task);
        case ExportKind::Shader: return exportShader(task);
        case ExportKind::Glb: return exportGlb(task);
        case ExportKind::Stl: return exportStl(task);
        case ExportKind::Obj: return exportObj(task);
        case ExportKind::Bvh: return exportBvh(task);
        case ExportKind::Scene: return exportScene(task);
    }
    throw std::logic_error("unknown kind of export");
}

}  // namespace

/// Pictures show the view and the lessons that are chosen. The rest is of the character, whatever is being
/// looked at.
Animation subjectOf(const Animation& animation, const ExportRequest& request, const std::stop_token& stop) {
    Scene scene = animation.scene();
    switch (request.pixelArt ? ExportKind::Sheet : request.kind) {
        case ExportKind::Scene: return animation;
        case ExportKind::Bvh: scene.lesson = {}; return animation.edited(scene);
        case ExportKind::Sheet: {
            const bool flat = scene.view.mode == ViewMode::Flat && request.directions == 1 &&
                              request.view == SpriteView::Camera;
            scene.view = {.mode = flat ? ViewMode::Flat : ViewMode::Scene};
            scene.lesson = {};
            break;
        }
        case ExportKind::Shader:
        case ExportKind::Glb:
        case ExportKind::Stl:
        case ExportKind::Obj:
            scene.view = {};
            scene.lesson = {};
            break;
        default: break;
    }
    if (holdsOneCharacter(request)) {
        scene.stage = {};
        scene.crowd = {};
        scene.camera.move = CameraMove::Fixed;
    }
    return animation.edited(scene).completed(stop);
}

void ExportProgress::check() const {
    if (stop.stop_requested()) throw ExportCancelled();
}

void ExportProgress::report(double share) const {
    if (listener) listener(share);
    check();
}

void ExportRequest::refuse(std::string_view why) const {
    throw InputError(fmt::format("cannot export {}: {}", path.string(), why));
}

ivec2 ExportRequest::pictureSize() const {
    constexpr ivec2 kPixelArtCell(64);
    return size.value_or(pixelArt && kind == ExportKind::Sheet ? kPixelArtCell : formatOf(kind).size);
}

ivec2 ExportTask::size() const {
    const ivec2 size = request.pictureSize();
    // The only H.264 that every player takes keeps colour by 2x2 blocks, and cannot crop half of one.
    return request.kind == ExportKind::Mp4 ? size + size % 2 : size;
}

std::vector<Rgba> ExportTask::palette() const {
    return request.palette.empty() ? std::vector<Rgba>() : readPalette(request.palette);
}

double ExportTask::seconds() const {
    constexpr double kOneStill = 0.02;  // for a clip of one frame
    return animation.seconds() > 0 ? animation.seconds() : kOneStill;
}

Animation ExportTask::move(std::size_t index) const {
    Animation played =
        request.moves.empty() ? animation : animation.withMove(request.moves[index], progress.stop);
    progress.check();
    return played;
}

std::vector<Animation> ExportTask::moves() const {
    std::vector<Animation> played(moveCount(), animation);
    forEachInParallel(played.size(), [&](std::size_t i) { played[i] = move(i); });
    return played;
}

std::vector<Animation> ExportTask::draftMoves() const {
    if (request.moves.empty()) return {animation};
    std::vector<Animation> played;
    for (const std::string& name : request.moves) {
        Scene scene = animation.scene();
        scene.moves.playing = name;
        played.push_back(animation.edited(std::move(scene)));
    }
    return played;
}

ExportResult ExportTask::finish(PendingFile& file, std::string_view bytes, std::string_view details) const {
    file.append(bytes);
    progress.report(1);
    file.commit();
    return wrote(details);
}

ExportResult ExportTask::wrote(std::string_view details) const {
    return {{request.path}, fmt::format("{}: {}", request.path.string(), details)};
}

std::string outlineExport(const Animation& animation, const ExportRequest& request) {
    checkRequest(request);
    checkMoves(animation, request.moves);
    const ExportProgress unwatched;
    const ExportTask task{animation, request, unwatched};
    if (request.pixelArt) checkPixelArt(task);
    if (formatOf(request.kind).takes(kSecondsOption)) return describe(timingOf(task), task.size());
    if (request.kind != ExportKind::Sheet) return {};
    const SheetPlan plan = planSheet(task, task.size());
    if (request.cellsFit()) return fmt::format("{} cells, sized to fit", plan.cellCount());
    return fmt::format("{} cells, on a sheet of {}x{}", plan.cellCount(), plan.size().x, plan.size().y);
}

void checkExport(const Animation& animation, const ExportRequest& request) {
    if (const std::string_view extension = formatOf(request.kind).extension;
        lowerCaseExtension(request.path) != extension)
        request.refuse(fmt::format("the name must end in {}", extension));
    outlineExport(animation, request);
    if (const std::string lost = lostClipFile(animation); !lost.empty() && request.kind != ExportKind::Scene)
        request.refuse(fmt::format("the clip {} is not loaded", lost));
    const ExportProgress unwatched;
    const ExportTask task{animation, request, unwatched};
    task.palette();
    checkSourcesSurvive(task);
    if (request.force) return;
    if (const auto foreign = foreignFiles(task); !foreign.empty()) throw ForeignFiles(foreign);
}

ExportResult runExport(const Animation& animation, const ExportRequest& request,
                       const ExportProgress& progress) {
    checkExport(animation, request);
    const Animation subject = subjectOf(animation, request, progress.stop);
    progress.report(0);
    ExportResult result = dispatch({subject, request, progress});
    result.summary += remarkOnCompany(animation, request);
    return result;
}

}  // namespace fieldwalk
