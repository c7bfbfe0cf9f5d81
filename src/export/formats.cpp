// The table of formats, and what a file's name asks for.
#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/format.h>

#include "exporters.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/files.hpp"

namespace fieldwalk {
namespace {

constexpr unsigned kPictured = kSizeOption | kPixelArtOption,
                   kAnimated = kPictured | kFramesOption | kFpsOption;
constexpr unsigned kMoving = kAnimated | kSecondsOption;
constexpr ivec2 kStillSize(1920, 1080), kVideoSize(1280, 720), kGifSize(640, 480), kCellSize(128, 128);

constexpr std::array<ExportFormat, 12> kFormats{{
    {ExportKind::Still, "Still picture", "The view as it is now, as a PNG of up to 8192 pixels a side.",
     ".png", kPictured | kPhaseOption | kTransparentOption, kStillSize},
    {ExportKind::Gif, "GIF loop", "The move, repeating without a seam.", ".gif", kMoving | kTransparentOption,
     kGifSize},
    {ExportKind::Mp4, "MP4 video", "H.264, which plays everywhere. An odd side grows by one pixel.", ".mp4",
     kMoving, kVideoSize},
    {ExportKind::Webm, "WebM video", "VP9, for the web.", ".webm", kMoving | kTransparentOption, kVideoSize},
    {ExportKind::Frames, "Numbered frames", "One PNG a frame, with its number added to the name.", ".png",
     kMoving | kTransparentOption, kVideoSize},
    {ExportKind::Sheet, "Sprite sheet",
     "A cell for each frame, with a normal map, JSON for Aseprite, PixiJS and Phaser, and SpriteFrames for "
     "Godot.",
     ".png", kAnimated | kDirectionsOption | kMovesOption, kCellSize},
    {ExportKind::Shader, "Shadertoy shader", "One file that walks in Shadertoy or glslViewer.", ".frag", 0},
    {ExportKind::Glb, "Rigged glTF model",
     "A humanoid rig with its moves, for Godot, Unity, three.js and Blender.", ".glb",
     kFramesOption | kRootMotionOption | kTrianglesOption | kMovesOption},
    {ExportKind::Stl, "STL for printing", "The pose as it is now, in one piece, with nothing under 0.8 mm.",
     ".stl", kPhaseOption | kPrintOption},
    {ExportKind::Obj, "OBJ mesh", "The pose as it is now: watertight, in metres, with Y up.", ".obj",
     kPhaseOption},
    {ExportKind::Bvh, "BVH motion", "The sixteen joints and their motion.", ".bvh",
     kFramesOption | kRootMotionOption},
    {ExportKind::Scene, "Scene file", "A copy of every setting, as TOML.", ".toml", 0},
}};

struct NumberPlace {
    std::size_t start, length;
    int digits;
};

/// The first %0Nd with N from 1 to 9, or %d where it does not begin a word, as it does in "50%done".
std::optional<NumberPlace> numberPlaceIn(std::string_view name) {
    for (std::size_t at = name.find('%'); at != std::string_view::npos; at = name.find('%', at + 1)) {
        const std::string_view rest = name.substr(at);
        const bool inWord =
            rest.size() > 2 && (std::isalpha(std::uint8_t(rest[2])) || std::uint8_t(rest[2]) > 127);
        if (rest.starts_with("%d") && !inWord) return NumberPlace{at, 2, 1};
        if (rest.size() >= 4 && rest[1] == '0' && rest[2] >= '1' && rest[2] <= '9' && rest[3] == 'd')
            return NumberPlace{at, 4, rest[2] - '0'};
    }
    return std::nullopt;
}

}  // namespace

std::span<const ExportFormat> exportFormats() { return kFormats; }

const ExportFormat& formatOf(ExportKind kind) { return kFormats.at(std::size_t(kind)); }

ExportKind exportKindOf(const std::filesystem::path& path) {
    const std::string extension = lowerCaseExtension(path);
    if (extension == ".png") return hasNumberPlace(path) ? ExportKind::Frames : ExportKind::Sheet;
    const auto format = std::ranges::find(kFormats, extension, &ExportFormat::extension);
    if (format != kFormats.end()) return format->kind;
    std::string known;
    for (const ExportFormat& other : kFormats)
        if (known.find(other.extension) == std::string::npos) known += fmt::format(" {}", other.extension);
    throw InputError(fmt::format("cannot export {}: the name must end in one of{}", path.string(), known));
}

bool hasNumberPlace(const std::filesystem::path& path) {
    return numberPlaceIn(path.stem().string()).has_value();
}

std::filesystem::path numberedPath(const std::filesystem::path& path, int number) {
    std::string stem = path.stem().string();
    if (const auto place = numberPlaceIn(stem))
        stem.replace(place->start, place->length, fmt::format("{:0{}}", number, place->digits));
    else
        stem += fmt::format("_{:05}", number);
    return path.parent_path() / (stem + path.extension().string());
}

std::optional<int> numberOfFrame(const std::filesystem::path& pattern, const std::filesystem::path& file) {
    const std::string stem = pattern.stem().string(), name = file.filename().string();
    const auto place = numberPlaceIn(stem);
    const std::size_t start = place ? place->start : stem.size() + 1;
    // What follows the number may be digits too, so its end is found from the name's.
    const std::size_t after =
        (place ? stem.size() - start - place->length : 0) + pattern.extension().string().size();
    if (name.size() <= start + after) return std::nullopt;
    int number = 0;
    std::from_chars(name.data() + start, name.data() + name.size() - after, number);
    if (numberedPath(pattern, number).filename() != name) return std::nullopt;
    return number;
}

}  // namespace fieldwalk
