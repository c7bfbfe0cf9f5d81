#include "sheet/plan.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "fieldwalk/base/image.hpp"
#include "timing.hpp"

namespace fieldwalk {
namespace {

constexpr int kMostLoopFrames = 32;  ///< a long loop that is no capture is a slow one, such as the idle
constexpr int kSmoothLoopFrames = 16, kPixelLoopFrames = 8;  ///< at least
constexpr int kFewestFrames = 4;    ///< that a move is thinned to, where a sheet is full
constexpr float kFacingEast = -90;  ///< the camera's yaw
constexpr float kTopDownPitch = 50;
constexpr float kIsometricPitch = 30;  ///< a square of floor is then twice as wide as it is high

/// Where the figure faces on the screen, for a camera yaw of 0, 22.5 ... 337.5 degrees.
constexpr std::array kCompass{"south", "south_south_west", "south_west", "west_south_west",
                              "west",  "west_north_west",  "north_west", "north_north_west",
                              "north", "north_north_east", "north_east", "east_north_east",
                              "east",  "east_south_east",  "south_east", "south_south_east"};

std::string directionName(const std::vector<float>& yaws, int direction) {
    constexpr float kPoint = 360.0f / kCompass.size();
    if (std::ranges::all_of(yaws, [](float yaw) { return std::fmod(yaw, kPoint) == 0; }))
        return kCompass.at(std::size_t(yaws[direction] / kPoint));
    return fmt::format("{:03.0f}", yaws[direction]);
}

std::vector<float> yawsRound(int directions, bool isometric) {
    if (directions == 2) return isometric ? std::vector{45.0f, 315.0f} : std::vector{90.0f, 270.0f};
    std::vector<float> yaws(directions);
    for (int i = 0; i < directions; i++)
        yaws[i] = 360.0f * float(i) / float(directions) + (isometric && directions == 4 ? 45.0f : 0.0f);
    return yaws;
}

int naturalFrames(const ExportRequest& request, const Actor& actor) {
    const Move& move = actor.move();
    if (request.frames) return *request.frames;
    const int frames = framesIn(move.seconds(), request.fps.value_or(kSpriteRate));
    if (request.fps || !move.loops()) return frames;
    // An even number shows both steps of a stride alike.
    return std::clamp(frames + frames % 2, request.pixelArt ? kPixelLoopFrames : kSmoothLoopFrames,
                      actor.clipMotion() ? kMostExportFrames : kMostLoopFrames);
}

/// Each strip starts a new row where the sheet has room for that.
void layOut(SheetPlan& plan) {
    const ivec2 most = kLargestPicture / plan.cell;
    for (const bool rowEach : {true, false}) {
        plan.columns = std::min(rowEach ? std::ranges::max(plan.frames) : plan.cellCount(), most.x);
        int slot = 0;
        for (Strip& strip : plan.strips) {
            strip.firstSlot = slot;
            slot +=
                strip.frames + (rowEach ? (plan.columns - strip.frames % plan.columns) % plan.columns : 0);
        }
        plan.rows = (slot + plan.columns - 1) / plan.columns;
        if (plan.rows <= most.y) return;
    }
}

}  // namespace

Outlook outlookOf(const ExportTask& task) {
    const ExportRequest& request = task.request;
    const Scene& scene = task.animation.scene();
    const int directions = request.kind == ExportKind::Sheet ? request.directions : 1;
    const bool flat =
        scene.view.mode == ViewMode::Flat && directions == 1 && request.view == SpriteView::Camera;
    Outlook outlook;
    switch (flat ? SpriteView::Side : request.view) {
        case SpriteView::Camera: outlook = {{scene.camera.yaw}, scene.camera.pitch}; break;
        case SpriteView::Side: outlook = {{kFacingEast}, 0}; break;
        case SpriteView::TopDown: outlook = {{0}, kTopDownPitch}; break;
        case SpriteView::Isometric: outlook = {{-45}, kIsometricPitch}; break;
    }
    if (directions > 1) outlook.yaws = yawsRound(directions, request.view == SpriteView::Isometric);
    outlook.orthographic = scene.camera.projection == Projection::Orthographic || flat ||
                           request.view != SpriteView::Camera || request.pixelArt || request.pixelsPerMetre;
    return outlook;
}

SheetPlan planSheet(const ExportTask& task, ivec2 cell) {
    const ExportRequest& request = task.request;
    const std::vector<Animation> moves = task.draftMoves();
    SheetPlan plan{.cell = cell};
    for (const Animation& move : moves) plan.frames.push_back(naturalFrames(request, move.actor()));

    const ivec2 across = kLargestPicture / cell;
    const long most = std::min(kMostSheetCells, across.x * across.y);
    const long wanted = std::accumulate(plan.frames.begin(), plan.frames.end(), 0L) * request.directions;
    const auto fewest = [](int frames) { return std::min(frames, kFewestFrames); };
    const long least =
        std::transform_reduce(plan.frames.begin(), plan.frames.end(), 0L, std::plus(), fewest) *
        request.directions;
    if (wanted > most && (request.frames || request.fps || least > most))
        request.refuse(
            fmt::format("it would have {} cells, and a sheet holds {} of {}x{}; ask for "
                        "fewer frames, directions or moves{}",
                        wanted, most, cell.x, cell.y, most < kMostSheetCells ? ", or a smaller size" : ""));
    if (wanted > most)
        for (int& frames : plan.frames)
            frames = fewest(frames) + int((frames - fewest(frames)) * (most - least) / (wanted - least));

    const std::vector<float> yaws = outlookOf(task).yaws;
    for (int move = 0; move < std::ssize(moves); move++)
        for (int direction = 0; direction < request.directions; direction++) {
            std::string name = moves[move].actor().move().name();
            if (request.directions > 1) name += '_' + directionName(yaws, direction);
            plan.strips.push_back(
                {name, move, direction, plan.frames[move], plan.strips.empty() ? 0 : plan.cellCount()});
        }
    layOut(plan);
    return plan;
}

}  // namespace fieldwalk
