// The exporters behind `runExport`, and what they share.
#pragma once

#include "fieldwalk/base/image.hpp"
#include "fieldwalk/export/export.hpp"

namespace fieldwalk {

class PendingFile;

struct ExportTask {
    const Animation& animation;
    const ExportRequest& request;
    const ExportProgress& progress;

    /// Of a picture, or of a sheet's cell.
    ivec2 size() const;
    /// The user's colours for pixel art, if any. Reads their file.
    std::vector<Rgba> palette() const;
    /// The stride's duration or the clip's, but never 0.
    double seconds() const;
    std::size_t moveCount() const { return std::max<std::size_t>(request.moves.size(), 1); }
    /// The scene playing one of the moves that were asked for; without any, as it is. Simulates its chain.
    Animation move(std::size_t index) const;
    std::vector<Animation> moves() const;
    /// The same as drafts, which is quick.
    std::vector<Animation> draftMoves() const;
    /// Puts the bytes in the requested file's place, unless the export has been cancelled.
    ExportResult finish(PendingFile& file, std::string_view bytes, std::string_view details) const;
    /// "path: details".
    ExportResult wrote(std::string_view details) const;
};

/// What the request shows of the scene, with its chain simulated.
Animation subjectOf(const Animation& animation, const ExportRequest& request, const std::stop_token& stop);

ExportResult exportStill(const ExportTask& task);
ExportResult exportVideo(const ExportTask& task);
ExportResult exportFrames(const ExportTask& task);
ExportResult exportSheet(const ExportTask& task);
ExportResult exportShader(const ExportTask& task);
ExportResult exportGlb(const ExportTask& task);
ExportResult exportStl(const ExportTask& task);
ExportResult exportObj(const ExportTask& task);

/// `path` with the number at its %d or %04d, or before its extension where it has none.
std::filesystem::path numberedPath(const std::filesystem::path& path, int number);
/// The number that gives this file's name, if any does.
std::optional<int> numberOfFrame(const std::filesystem::path& pattern, const std::filesystem::path& file);
bool hasNumberPlace(const std::filesystem::path& path);

}  // namespace fieldwalk
