// Every way to take the character away. The command and the panel both come through here.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

enum class ExportKind { Still, Gif, Mp4, Webm, Frames, Sheet, Shader, Glb, Stl, Obj, Bvh, Scene };

/// The fields of a request that a kind may read, one bit each.
enum ExportOption : unsigned {
    kSizeOption = 1 << 0,
    kFramesOption = 1 << 1,
    kDirectionsOption = 1 << 2,
    kPhaseOption = 1 << 3,
    kTransparentOption = 1 << 4,
    kRootMotionOption = 1 << 5,
    kTrianglesOption = 1 << 6,
    kMovesOption = 1 << 7,
    kSecondsOption = 1 << 8,
    kFpsOption = 1 << 9,
    kPixelArtOption = 1 << 10,
    kPrintOption = 1 << 11,
};

struct ExportFormat {
    ExportKind kind;
    std::string_view label, about, extension;
    unsigned options;
    ivec2 size{0};  ///< the default, in pixels; of one cell for a sheet

    bool takes(ExportOption option) const { return (options & option) != 0; }
};

/// In ExportKind's order.
std::span<const ExportFormat> exportFormats();
const ExportFormat& formatOf(ExportKind kind);

/// By extension. A .png is a sheet, unless its name holds a number's place such as %04d. Throws InputError.
ExportKind exportKindOf(const std::filesystem::path& path);

inline constexpr int kMostDirections = 16;
inline constexpr int kMostExportFrames = 100'000;
inline constexpr int kMostSheetCells = 16'384;  ///< and frames of pixel art
inline constexpr int kLargestPixelArt = 512;    ///< of the art's own pixels, a side
inline constexpr int kLargestPixelSize = 64;
inline constexpr double kMostExportRate = 240;  ///< frames a second
inline constexpr int kDefaultTriangles = 19'000, kFewestTriangles = 2'000, kMostTriangles = 200'000;
inline constexpr int kShortestPrintMm = 15, kTallestPrintMm = 10'000;

/// How a sheet or pixel art sees the figure. All but the scene's own camera are orthographic.
enum class SpriteView { Camera, Side, TopDown, Isometric };
inline constexpr auto kSpriteViewNames =
    std::to_array<std::string_view>({"camera", "side", "top-down", "isometric"});

struct ExportRequest {
    std::filesystem::path path;
    ExportKind kind = ExportKind::Still;
    std::optional<ivec2> size;
    std::optional<int> frames;  ///< in all, or of each move in a sheet; without it, what suits the kind
    int directions = 1;
    double phase = 0;
    bool transparent = false;
    bool rootMotion = false;
    int triangles = kDefaultTriangles;   ///< at most, counting every link
    std::filesystem::path shaderFolder;  ///< shaders to use in place of the built-in ones, if any
    std::filesystem::path scenePath;     ///< the file that the scene came from, if any
    bool force = false;                  ///< replaces side files that fieldwalk did not write
    std::vector<std::string> moves;      ///< for a model or sheet; empty for the one that plays
    std::optional<double> seconds;       ///< of a video, which repeats the move; without it, one play
    std::optional<double> fps;
    bool pixelArt = false;
    std::filesystem::path palette;  ///< a .gpl or .hex file for pixel art; without it, one is made
    std::optional<int> pixelSize;   ///< the side of one of the art's pixels in a still or a video
    SpriteView view = SpriteView::Camera;
    std::optional<double> pixelsPerMetre;  ///< locks the scale of a sheet or of pixel art
    std::optional<double> heightMm;        ///< of a print, above any base; without it, life size
    bool base = false;

    /// Whether the figure is framed by the export, and not by the scene's camera.
    bool framesItself() const { return kind == ExportKind::Sheet || pixelArt; }
    /// Whether a sheet's cells may grow to hold everything.
    bool cellsFit() const { return kind == ExportKind::Sheet && !size; }
    /// The size asked for, or else the usual one.
    ivec2 pictureSize() const;
    /// Throws InputError: "cannot export PATH: why".
    [[noreturn]] void refuse(std::string_view why) const;
    bool operator==(const ExportRequest&) const = default;
};

struct ExportResult {
    std::vector<std::filesystem::path> files;
    std::string summary;  ///< what was written, in a line; remarks may follow on others
};

class ExportCancelled : public std::runtime_error {
public:
    ExportCancelled() : std::runtime_error("the export was cancelled") {}
};

/// Side files, such as a sheet's JSON or numbered frames, are there already and are not fieldwalk's.
class ForeignFiles : public InputError {
public:
    explicit ForeignFiles(const std::vector<std::filesystem::path>& files);
};

/// How a running export is followed and stopped.
struct ExportProgress {
    std::stop_token stop;
    std::function<void(double)> listener;  ///< told the share that is done

    /// These throw ExportCancelled once a stop has been requested.
    void check() const;
    void report(double share) const;
};

/// The length and size of the pictures that a request would make, in a line; empty for other kinds. It is
/// quick, and looks at no file. Throws InputError for a request that contradicts itself or is too large.
std::string outlineExport(const Animation& animation, const ExportRequest& request);

/// Throws InputError, at once, for a request that `runExport` would refuse before it began. That is
/// ForeignFiles where `force` is all that is lacking.
void checkExport(const Animation& animation, const ExportRequest& request);

/// Writes the request's files, or throws and leaves the disk as it was. Pictures are drawn in a windowless
/// OpenGL context of their own, so the calling thread must not have another one current.
ExportResult runExport(const Animation& animation, const ExportRequest& request,
                       const ExportProgress& progress = {});

}  // namespace fieldwalk
