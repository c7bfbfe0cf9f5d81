// The files that tell an engine what a sheet holds.
#pragma once

#include "destinations.hpp"
#include "sheet/framing.hpp"

namespace fieldwalk {

struct SheetDescription {
    std::span<const Animation> moves;
    const SheetPlan& plan;
    const Framing& framing;
    const SheetPaths& paths;
    bool pixelArt = false;
};

/// Aseprite's array layout, with the keys that PixiJS and Phaser add to it.
std::string sheetJson(const SheetDescription& sheet);
/// A SpriteFrames resource for Godot 4.
std::string spriteFramesResource(const SheetDescription& sheet);

}  // namespace fieldwalk
