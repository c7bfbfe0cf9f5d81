#include <cstdio>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "command.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/export/export_job.hpp"
#include "fieldwalk/io/platform.hpp"

namespace fieldwalk::cli {
namespace {

constexpr std::chrono::milliseconds kPollInterval(50);

/// One of these that would change nothing is refused, so that nobody takes it to have worked. --frames and
/// --size are let through, for scripts that give every format the same ones.
void checkOptionsApply(const Arguments& arguments, const ExportRequest& request) {
    const auto options = std::to_array<std::pair<const char*, ExportOption>>({
        {"--directions", kDirectionsOption},
        {"--phase", kPhaseOption},
        {"--transparent", kTransparentOption},
        {"--root-motion", kRootMotionOption},
        {"--height-mm", kPrintOption},
        {"--base", kPrintOption},
        {"--triangles", kTrianglesOption},
        {"--moves", kMovesOption},
        {"--seconds", kSecondsOption},
        {"--fps", kFpsOption},
        {"--pixel-art", kPixelArtOption},
    });
    const ExportFormat& format = formatOf(request.kind);
    for (const auto& [name, option] : options) {
        const bool alreadySo = (option == kTransparentOption && request.kind == ExportKind::Sheet) ||
                               (option == kDirectionsOption && request.directions == 1);
        if (arguments.has(name) && !format.takes(option) && !alreadySo)
            throw InputError(
                fmt::format("{} does not apply to {} ({})", name, request.path.string(), format.label));
    }
    const auto require = [&](const char* name, bool met, std::string_view what) {
        if (arguments.has(name) && !met) throw InputError(fmt::format("{} applies only to {}", name, what));
    };
    require("--palette", request.pixelArt, "--pixel-art");
    require("--pixel-size", request.pixelArt && request.kind != ExportKind::Sheet,
            "stills and loops with --pixel-art");
    for (const char* name : {"--view", "--pixels-per-metre"})
        require(name, request.framesItself(), "sprite sheets and --pixel-art");
}

SpriteView viewOf(const Arguments& arguments) {
    const std::string name = arguments.text("--view").value_or("camera");
    const auto* found =
        std::ranges::find_if(kSpriteViewNames, [&](auto known) { return sameName(known, name); });
    if (found == kSpriteViewNames.end())
        throw InputError(
            fmt::format("--view must be one of {}, not \"{}\"", fmt::join(kSpriteViewNames, ", "), name));
    return SpriteView(found - kSpriteViewNames.begin());
}

ExportRequest requestOf(const Arguments& arguments) {
    ExportRequest request;
    request.path = arguments.text("--output").value_or("");
    request.kind = arguments.has("--still") ? ExportKind::Still : exportKindOf(request.path);
    request.size = arguments.size("--size");
    request.frames = arguments.count("--frames", 1, kMostExportFrames);
    request.directions = arguments.count("--directions", 1, kMostDirections).value_or(1);
    request.phase = arguments.number("--phase").value_or(0);
    request.transparent = arguments.has("--transparent");
    request.rootMotion = arguments.has("--root-motion");
    request.triangles =
        arguments.count("--triangles", kFewestTriangles, kMostTriangles).value_or(kDefaultTriangles);
    request.heightMm = arguments.number("--height-mm");
    request.base = arguments.has("--base");
    request.shaderFolder = arguments.text("--shaders").value_or("");
    request.scenePath = arguments.scenePath();
    request.force = arguments.has("--force");
    request.seconds = arguments.number("--seconds");
    request.fps = arguments.number("--fps");
    request.pixelArt = arguments.has("--pixel-art");
    request.palette = arguments.text("--palette").value_or("");
    request.pixelSize = arguments.count("--pixel-size", 1, kLargestPixelSize);
    request.view = viewOf(arguments);
    request.pixelsPerMetre = arguments.number("--pixels-per-metre");
    checkOptionsApply(arguments, request);
    return request;
}

/// The names in every --moves, spelled as the scene spells them. Unknown ones are left to `checkExport`.
std::vector<std::string> movesOf(const Arguments& arguments, const Animation& animation) {
    const std::vector<std::string> known = animation.moveNames();
    std::vector<std::string> moves;
    for (const std::string& list : arguments.all("--moves")) {
        if (list.find_first_not_of(", ") == list.npos)
            throw InputError("--moves needs names, such as walk,run, or all");
        for (const std::string_view piece : splitAt(list, ',')) {
            const std::string name(trimmed(piece));
            if (name.empty()) continue;
            auto match = std::ranges::find(known, name);
            if (match == known.end())
                match = std::ranges::find_if(known, [&](const auto& move) { return sameName(move, name); });
            if (match != known.end())
                moves.push_back(*match);
            else if (sameName(name, "all"))
                moves.insert(moves.end(), known.begin(), known.end());
            else
                moves.push_back(name);
        }
    }
    return moves;
}

void run(const Arguments& arguments) {
    ExportRequest request = requestOf(arguments);
    const Animation animation = arguments.draft();
    request.moves = movesOf(arguments, animation);
    try {
        checkExport(animation, request);
    } catch (const ForeignFiles& foreign) {
        throw InputError(fmt::format("cannot export {}: {}; choose another name, or add --force",
                                     request.path.string(), foreign.what()));
    }
    ExportJob job(animation, request);
    const bool showsProgress = standardErrorIsTerminal();
    while (!job.endsWithin(kPollInterval))
        if (showsProgress) fmt::print(stderr, "\rExporting {:3.0f}% (Ctrl-C cancels)", 100 * job.progress());
    if (showsProgress) fmt::print(stderr, "\r\033[K");
    fmt::print("{}\n", job.result().summary);
}

}  // namespace

Command exportCommand() {
    return {
        "export",
        "Write a loop, sprite sheet, shader, model, motion or scene",
        {{"-o,--output", "FILE",
          "By extension: .gif .mp4 .webm; .png (a sprite sheet, or numbered frames as in walk_%04d.png); "
          ".frag; .glb .stl .obj; .bvh; .toml",
          true},
         {"--frames", "N", "Frames in all, or of each move in a sheet"},
         {"--seconds", "S", "The length of a video or GIF, which repeats the move (default: one play)"},
         {"--fps", "N", "Frames a second of a video, GIF or sheet"},
         {"--size", "WxH", "Pixels of a frame, or of one cell of a sheet"},
         {"--directions", "N", "Views in a sprite sheet: from 1 (the scene's camera) to 16"},
         {"--view", "side|top-down|isometric", "An orthographic view, for a sheet or pixel art"},
         {"--pixels-per-metre", "N", "Lock the scale of a sheet or pixel art, to match other characters"},
         {"--pixel-art", "", "Hard edges, an outline and at most 32 colours: sheets, stills and loops"},
         {"--palette", "FILE", "Take pixel art's colours from a .gpl or .hex file"},
         {"--pixel-size", "N", "The side of one of the art's pixels, in a still or a loop"},
         {"--still", "", "Make the .png one picture instead of a sheet"},
         {"--phase", "P", "The moment that a still, .stl or .obj shows (default 0)"},
         {"--transparent", "", "Leave out the floor and backdrop: stills, frames, .gif and .webm"},
         {"--moves", "A,B|all", "Several moves in one .glb or sprite sheet"},
         {"--root-motion", "", "Travel over the floor instead of staying in place: .glb and .bvh"},
         {"--triangles", "N", fmt::format("The most triangles in a .glb (default {})", kDefaultTriangles)},
         {"--height-mm", "H", "The printed height of an .stl, above any base (default: life size)"},
         {"--base", "", "Stand an .stl on a round base"},
         {"--force", "", "Replace side files, such as a sheet's .json, that fieldwalk did not write"},
         shaderOption()},
        run};
}

}  // namespace fieldwalk::cli
