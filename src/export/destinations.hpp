// Which files an export writes, and which of those already there are its own to replace.
#pragma once

#include "exporters.hpp"

namespace fieldwalk {

/// What `encodePng` marks a picture with, so that a later export knows it.
inline constexpr std::string_view kFrameMark = "fieldwalk frame", kNormalMapMark = "fieldwalk normal map";
/// A comment, which Godot drops when it saves someone's changes.
inline constexpr std::string_view kSpriteFramesMark = "; Written by fieldwalk.";

struct SheetPaths {
    explicit SheetPaths(const std::filesystem::path& sheet);

    std::vector<std::filesystem::path> all() const { return {colors, normals, json, godot}; }

    std::filesystem::path colors, normals, json, godot;
};

/// Throws InputError where the export would replace a file that it reads.
void checkSourcesSurvive(const ExportTask& task);

/// The side files that are there already, and that no export wrote as such.
std::vector<std::filesystem::path> foreignFiles(const ExportTask& task);

/// Removes the frames from this number on that an earlier export left. Returns how many.
int removeFramesFrom(const std::filesystem::path& pattern, int first);

}  // namespace fieldwalk
