#include "destinations.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "fieldwalk/picture/shader_folder.hpp"
#include "timing.hpp"

namespace fieldwalk {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestSheetText = std::size_t(1) << 28;

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

fs::path beside(const fs::path& path, const char* ending) {
    return path.parent_path() / (path.stem().string() + ending);
}

bool isSheetJson(const fs::path& path) {
    if (!isThere(path) || fs::file_size(path) > kLargestSheetText) return false;
    const auto json = nlohmann::json::parse(readFile(path, kLargestSheetText), nullptr, false);
    const nlohmann::json::json_pointer app("/meta/app");
    return json.is_object() && json.contains(app) && json[app] == "fieldwalk";
}

bool isOwnSpriteFrames(const fs::path& path) {
    return fs::file_size(path) <= kLargestSheetText &&
           readFile(path, kLargestSheetText).find(kSpriteFramesMark) != std::string::npos;
}

std::vector<fs::path> foreignSheetFiles(const SheetPaths& paths) {
    const bool ownJson = isSheetJson(paths.json);
    std::vector<fs::path> foreign;
    if (isThere(paths.normals)) {
        // Where the mark is missing, a map that is no newer than our JSON was written with it.
        const bool unmarkedOwn =
            ownJson && fs::last_write_time(paths.normals) <= fs::last_write_time(paths.json);
        if (markOfPng(paths.normals) != kNormalMapMark && !unmarkedOwn) foreign.push_back(paths.normals);
    }
    if (isThere(paths.json) && !ownJson) foreign.push_back(paths.json);
    if (isThere(paths.godot) && !isOwnSpriteFrames(paths.godot)) foreign.push_back(paths.godot);
    return foreign;
}

std::vector<fs::path> foreignFrames(const fs::path& pattern, int frames) {
    std::vector<fs::path> foreign;
    // One that follows the last would pass for part of the run.
    for (int i = 0; i <= frames; i++)
        if (fs::path path = numberedPath(pattern, i); isThere(path) && markOfPng(path) != kFrameMark)
            foreign.push_back(std::move(path));
    return foreign;
}

std::vector<fs::path> destinationsOf(const ExportTask& task) {
    const fs::path& path = task.request.path;
    if (task.request.kind == ExportKind::Sheet) return SheetPaths(path).all();
    if (task.request.kind != ExportKind::Frames) return {path};
    std::vector<fs::path> frames(timingOf(task).frames);
    for (int i = 0; i < std::ssize(frames); i++) frames[i] = numberedPath(path, i);
    return frames;
}

std::vector<fs::path> sourcesOf(const ExportTask& task) {
    const ExportRequest& request = task.request;
    std::vector<fs::path> sources = filesReadBy(task.animation.scene());
    if (request.kind != ExportKind::Scene) sources.push_back(request.scenePath);
    sources.push_back(request.palette);
    if (request.shaderFolder.empty()) return sources;
    const ShaderLibrary builtIn;
    for (const fs::path& file : shaderFilesIn(request.shaderFolder))
        if (builtIn.has(file.filename().string())) sources.push_back(file);
    return sources;
}

std::string describeForeign(const std::vector<fs::path>& files) {
    constexpr std::size_t kMostNamed = 3;
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), [](const fs::path& file) { return file.string(); });
    return fmt::format("{} {} in the way, and fieldwalk did not write {}", someOf(names, kMostNamed),
                       files.size() > 1 ? "are" : "is", files.size() > 1 ? "them" : "it");
}

}  // namespace

ForeignFiles::ForeignFiles(const std::vector<fs::path>& files) : InputError(describeForeign(files)) {}

SheetPaths::SheetPaths(const fs::path& sheet)
    : colors(sheet),
      normals(beside(sheet, "_normal.png")),
      json(beside(sheet, ".json")),
      godot(beside(sheet, ".tres")) {}

void checkSourcesSurvive(const ExportTask& task) {
    const std::vector<fs::path> sources = sourcesOf(task);
    for (const fs::path& destination : destinationsOf(task)) checkIsNoSource(destination, sources);
}

std::vector<fs::path> foreignFiles(const ExportTask& task) {
    switch (task.request.kind) {
        case ExportKind::Sheet: return foreignSheetFiles(SheetPaths(task.request.path));
        case ExportKind::Frames: return foreignFrames(task.request.path, timingOf(task).frames);
        default: return {};
    }
}

int removeFramesFrom(const fs::path& pattern, int first) {
    std::vector<fs::path> stale;
    for (const auto& entry : fs::directory_iterator(fs::absolute(pattern).parent_path()))
        if (numberOfFrame(pattern, entry.path()).value_or(-1) >= first && isThere(entry.path()) &&
            markOfPng(entry.path()) == kFrameMark)
            stale.push_back(entry.path());
    for (const fs::path& path : stale) fs::remove(path);
    return int(stale.size());
}

}  // namespace fieldwalk
