// A stage as a file describes it. Lengths are in figure heights, and colours are sRGB.
#pragma once

#include "fieldwalk/base/drawing_modes.hpp"
#include "fieldwalk/field/part_design.hpp"

namespace fieldwalk {

inline constexpr std::string_view kStudioName = "studio";
inline constexpr float kStageLength =
    8;  ///< after which a stage repeats, along the way that the figure walks
inline constexpr float kStageWidth = 16;  ///< and across it

/// A `[[scenery]]`: all of a stage but its props.
struct SceneryDesign {
    Terrain terrain = Terrain::Grass;
    vec3 ground = colorFromHex(0x6a9c3c), patch = colorFromHex(0xa3bd4e), path = colorFromHex(0xd2b07c);
    float pathWidth = 0.9f;
    Skyline skyline = Skyline::Hills;
    vec3 distant = colorFromHex(0x6f9fa8), zenith = colorFromHex(0x4a8fd9), haze = colorFromHex(0xd6e6e4);
    float clouds = 0, stars = 0;
    float sight = 12;  ///< from the figure to where the haze hides everything
    vec3 sun = colorFromHex(0xe7dfd3), fill = colorFromHex(0xa2a8b3), lamp = colorFromHex(0xffb060);
    float sunTurn = 0, sunLift = 0;  ///< degrees, added to `light.yaw` and `light.pitch`
    float flicker = 0;

    bool operator==(const SceneryDesign&) const = default;
};

/// A `[[prop]]`, and where its copies stand.
struct PropDesign {
    PartDesign form;  ///< only its name and shapes count
    vec3 at{0};
    float turn = 0;  ///< degrees to the left
    float scale = 1;
    int count = 1;    ///< spaced evenly along the stage's length
    vec3 scatter{0};  ///< the most that a copy strays from its place
    float spin = 0, vary = 0;
    bool bothSides = false;
    vec3 lamp{0};
    float lampReach = 0;  ///< 0 where it gives no light

    bool operator==(const PropDesign&) const = default;
};

struct StageSettings {
    std::string name{kStudioName};
    std::vector<SceneryDesign> scenery;  ///< at most one, which replaces the named stage's
    std::vector<PropDesign> props;       ///< besides the named stage's

    bool operator==(const StageSettings&) const = default;
};

inline constexpr int kMostFigures = 10'000;

struct CrowdSettings {
    int count = 1;  ///< with the scene's own figure
    int seed = 1;
    bool dressed = true;
    bool cast = false;  ///< the first members are the named characters

    bool operator==(const CrowdSettings&) const = default;
};

/// The studio, and then the stages in assets/stages.
std::vector<std::string> stageNames();

}  // namespace fieldwalk
