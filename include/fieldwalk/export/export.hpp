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

inline constexpr std::array kSheetDirections{1, 4, 8};
inline constexpr int kMostExportFrames = 100'000;
inline constexpr int kDefaultTriangles = 19'000, kFewestTriangles = 2'000, kMostTriangles = 200'000;

struct ExportRequest {
    std::filesystem::path path;
    ExportKind kind = ExportKind::Still;
    std::optional<ivec2> size;
    std::optional<int> frames;  ///< phases 0, 1/N ... (N-1)/N; without it, a rate that suits the kind
    int directions = 1;         ///< 1, 4 or 8
    double phase = 0;
    bool transparent = false;
    bool rootMotion = false;
    int triangles = kDefaultTriangles;   ///< at most, counting every link
    std::filesystem::path shaderFolder;  ///< shaders to use in place of the built-in ones, if any
    std::filesystem::path scenePath;     ///< the file that the scene came from, if any
    bool force = false;                  ///< replaces side files that fieldwalk did not write
    std::vector<std::string> moves;      ///< for a model or sheet; empty for the one that plays
};

struct ExportResult {
    std::vector<std::filesystem::path> files;
    std::string summary;  ///< what was written, in a line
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

/// Throws InputError, at once, for a request that `runExport` would refuse before it began. That is
/// ForeignFiles where `force` is all that is lacking.
void checkExport(const Animation& animation, const ExportRequest& request);

/// Writes the request's files, or throws and leaves the disk as it was. Pictures are drawn in a windowless
/// OpenGL context of their own, so the calling thread must not have another one current.
ExportResult runExport(const Animation& animation, const ExportRequest& request,
                       const ExportProgress& progress = {});

}  // namespace fieldwalk
