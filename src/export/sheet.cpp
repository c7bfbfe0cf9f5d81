// A sprite sheet, its normal map, and their JSON in Aseprite's layout.
#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "destinations.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "sheet_camera.hpp"
#include "studio.hpp"

namespace fieldwalk {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kLoopFrames = 16;        ///< at least
constexpr double kSheetClipRate = 12;  ///< frames a second
constexpr float kFlatYaw = -90;
constexpr Rgba kFacingNormal(128, 128, 255, 0);

/// Where the figure faces on the screen, for a camera yaw of 0, 45 ... 315 degrees.
constexpr std::array kCompass{"south", "south_west", "west", "north_west",
                              "north", "north_east", "east", "south_east"};

/// Each direction starts a new row, and wraps where one row would be too wide.
struct Layout {
    ivec2 cell;
    int frames, directions;

    int columns() const { return std::min(frames, kLargestPicture / cell.x); }
    int rowsPerDirection() const { return (frames + columns() - 1) / columns(); }
    ivec2 size() const { return cell * ivec2(columns(), rowsPerDirection() * directions); }
    ivec2 corner(int direction, int frame) const {
        return cell * ivec2(frame % columns(), direction * rowsPerDirection() + frame / columns());
    }
};

Layout layoutOf(const ExportTask& task) {
    const ivec2 cell = task.size();
    const int directions = task.request.directions;
    const int most = kLargestPicture / cell.x * (kLargestPicture / cell.y / directions);
    const int natural =
        std::max(task.animation.actor().loops() ? kLoopFrames : 1, task.framesAt(kSheetClipRate));
    const int frames = task.request.frames.value_or(std::max(1, std::min(natural, most)));
    if (frames > most)
        throw InputError(
            fmt::format("cannot export {}: a sheet of {} pixels a side holds {} frames of {}x{} in {} "
                        "direction{}, not {}",
                        task.request.path.string(), kLargestPicture, most, cell.x, cell.y, directions,
                        directions > 1 ? "s" : "", frames));
    return {cell, frames, directions};
}

std::vector<float> yawsOf(const ExportTask& task) {
    if (task.animation.scene().view.mode == ViewMode::Flat) return {kFlatYaw};
    if (task.request.directions == 1) return {task.animation.scene().camera.yaw};
    std::vector<float> yaws(task.request.directions);
    for (std::size_t i = 0; i < yaws.size(); i++) yaws[i] = 360.0f * float(i) / float(yaws.size());
    return yaws;
}

/// The light turns with the camera, so that on screen the figure turns under a light that stays.
Animation seenFrom(const Animation& animation, const CameraSettings& camera, double phase) {
    Scene scene = animation.scene();
    if (scene.view.mode != ViewMode::Flat) scene.light.yaw += camera.yaw - scene.camera.yaw;
    scene.camera = camera;
    // The viewer's camera rises with a jump, but the pivot must stay on the floor.
    scene.camera.panY -= animation.actor().focus(phase).y / animation.actor().body().height;
    return animation.edited(scene);
}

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

void paste(const Image& cell, ivec2 corner, Rgba empty, Image& sheet) {
    for (int y = 0; y < cell.size.y; y++)
        for (int x = 0; x < cell.size.x; x++)
            sheet.at(corner.x + x, corner.y + y) = paddedPixel(cell, {x, y}, empty);
}

/// The two passes can round an edge differently.
void copyOutline(const Image& colors, Image& normals) {
    for (std::size_t i = 0; i < colors.pixels.size(); i++) {
        Rgba& normal = normals.pixels[i];
        if (normal.a == 0) normal = kFacingNormal;
        normal.a = colors.pixels[i].a;
    }
}

struct Sheets {
    Image colors, normals;
};

/// In order of time, since a clip's chain is simulated as it goes.
Sheets drawSheets(const ExportTask& task, const Layout& layout, const SheetFraming& framing) {
    Studio studio(task.request);
    Sheets sheets{Image(layout.size()), Image(layout.size())};
    for (int i = 0; i < layout.frames; i++)
        for (int direction = 0; direction < layout.directions; direction++) {
            const double phase = double(i) / layout.frames;
            const Animation view = seenFrom(task.animation, framing.cameras[direction], phase);
            const auto draw = [&](Pass pass) {
                return studio.renderer.picture(view, phase,
                                               {.size = layout.cell, .pass = pass, .transparent = true});
            };
            const Image colors = draw(Pass::Color);
            Image normals = draw(Pass::Normal);
            copyOutline(colors, normals);
            paste(colors, layout.corner(direction, i), Rgba(0), sheets.colors);
            paste(normals, layout.corner(direction, i), kFacingNormal, sheets.normals);
            task.progress.report((i + (direction + 0.5) / layout.directions) / layout.frames);
        }
    return sheets;
}

Json sizeJson(ivec2 size) { return {{"w", size.x}, {"h", size.y}}; }
Json boxJson(ivec2 corner, ivec2 size) {
    return {{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}};
}

/// How far the pivot goes over the floor between two phases.
float distanceBetween(const Actor& actor, double from, double to) {
    const vec3 moved = actor.focus(to) - actor.focus(from);
    return std::hypot(moved.x, moved.z + float((to - from) * actor.strideLength()));
}

Json framesJson(const Actor& actor, const Layout& layout, float pixelsPerMetre) {
    const auto phase = [&](int frame) { return double(frame) / layout.frames; };
    // Rounding the starts and not the durations keeps the total right.
    const auto startMs = [&](int frame) { return std::lround(1000 * actor.seconds() * phase(frame)); };
    Json frames = Json::array();
    for (int direction = 0; direction < layout.directions; direction++)
        for (int i = 0; i < layout.frames; i++) {
            const float distance = distanceBetween(actor, phase(i), phase(i + 1));
            frames.push_back({{"filename", std::to_string(frames.size())},
                              {"frame", boxJson(layout.corner(direction, i), layout.cell)},
                              {"rotated", false},
                              {"trimmed", false},
                              {"spriteSourceSize", boxJson({0, 0}, layout.cell)},
                              {"sourceSize", sizeJson(layout.cell)},
                              {"duration", std::max(startMs(i + 1) - startMs(i), 1L)},
                              {"distance", distance},
                              {"distancePixels", distance * pixelsPerMetre}});
        }
    return frames;
}

Json tagsJson(const Actor& actor, const Layout& layout) {
    Json tags = Json::array();
    for (int i = 0; i < layout.directions; i++) {
        std::string name = actor.move().name();
        if (layout.directions > 1)
            name += fmt::format("_{}", kCompass[i * kCompass.size() / layout.directions]);
        tags.push_back({{"name", name},
                        {"from", i * layout.frames},
                        {"to", (i + 1) * layout.frames - 1},
                        {"direction", "forward"},
                        {"color", "#000000ff"}});
        if (!actor.loops()) tags.back()["repeat"] = "1";
    }
    return tags;
}

std::string sheetJson(const Actor& actor, const Layout& layout, const SheetFraming& framing,
                      const std::filesystem::path& colors, const std::filesystem::path& normals) {
    const Json pivotKey{{"frame", 0},
                        {"bounds", boxJson({0, 0}, layout.cell)},
                        {"pivot", {{"x", framing.pivot.x}, {"y", framing.pivot.y}}}};
    const Json pivot{{"name", "pivot"}, {"color", "#0000ffff"}, {"keys", Json::array({pivotKey})}};
    const Json layer{{"name", "figure"}, {"opacity", 255}, {"blendMode", "normal"}};
    const Json meta{{"app", "fieldwalk"},
                    {"version", "1"},
                    {"image", colors.filename().string()},
                    {"normalMap", normals.filename().string()},
                    {"format", "RGBA8888"},
                    {"size", sizeJson(layout.size())},
                    {"scale", "1"},
                    {"pixelsPerMetre", framing.pixelsPerMetre},
                    {"frameTags", tagsJson(actor, layout)},
                    {"layers", Json::array({layer})},
                    {"slices", Json::array({pivot})}};
    const Json sheet{{"frames", framesJson(actor, layout, framing.pixelsPerMetre)}, {"meta", meta}};
    return sheet.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

ExportResult exportSheet(const ExportTask& task) {
    const Layout layout = layoutOf(task);
    const std::filesystem::path& path = task.request.path;
    const SheetPaths named(path);
    const std::vector paths{named.colors, named.normals, named.json};
    std::vector<PendingFile> files(paths.begin(), paths.end());

    const SheetFraming framing = frameSheet(task, layout.frames, yawsOf(task), layout.cell);
    const Sheets sheets = drawSheets(task, layout, framing);
    files[0].append(encodePng(sheets.colors));
    files[1].append(encodePng(sheets.normals, kNormalMapMark));
    files[2].append(sheetJson(task.animation.actor(), layout, framing, paths[0], paths[1]));
    task.progress.report(1);
    PendingFile::commitTogether(files);
    return {paths, fmt::format("{}: {} cells of {}x{}, with {} and {}", path.string(),
                               layout.frames * layout.directions, layout.cell.x, layout.cell.y,
                               paths[1].filename().string(), paths[2].filename().string())};
}

}  // namespace fieldwalk
