#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sheet/description.hpp"

namespace fieldwalk {
namespace {

using Json = nlohmann::ordered_json;

Json sizeJson(ivec2 size) { return {{"w", size.x}, {"h", size.y}}; }
Json boxJson(ivec2 corner, ivec2 size) {
    return {{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}};
}

/// How far the pivot goes over the floor between two phases.
float distanceBetween(const Actor& actor, double from, double to) {
    const vec3 moved = actor.focus(to) - actor.focus(from);
    return std::hypot(moved.x, moved.z + float((to - from) * actor.strideLength()));
}

void addFrames(const SheetDescription& sheet, const Strip& strip, Json& frames) {
    const Actor& actor = sheet.moves[strip.move].actor();
    const ivec2 cell = sheet.plan.cell;
    const glm::dvec2 anchor = glm::dvec2(sheet.framing.pivot) / glm::dvec2(cell);
    const auto phase = [&](int frame) { return double(frame) / strip.frames; };
    // Rounding the starts and not the durations keeps the total right.
    const auto startMs = [&](int frame) { return std::lround(1000 * actor.seconds() * phase(frame)); };
    for (int i = 0; i < strip.frames; i++) {
        const float distance = distanceBetween(actor, phase(i), phase(i + 1));
        frames.push_back({{"filename", std::to_string(frames.size())},
                          {"frame", boxJson(sheet.plan.corner(strip, i), cell)},
                          {"rotated", false},
                          {"trimmed", false},
                          {"spriteSourceSize", boxJson({0, 0}, cell)},
                          {"sourceSize", sizeJson(cell)},
                          {"anchor", {{"x", anchor.x}, {"y", anchor.y}}},
                          {"duration", std::max(startMs(i + 1) - startMs(i), 1L)},
                          {"distance", distance},
                          {"distancePixels", distance * sheet.framing.pixelsPerMetre}});
    }
}

Json tagOf(const Strip& strip, bool loops) {
    Json tag{{"name", strip.name},
             {"from", strip.firstFrame},
             {"to", strip.firstFrame + strip.frames - 1},
             {"direction", "forward"},
             {"color", "#000000ff"}};
    if (!loops) tag["repeat"] = "1";
    return tag;
}

}  // namespace

std::string sheetJson(const SheetDescription& sheet) {
    Json frames = Json::array(), tags = Json::array(), animations = Json::object();
    for (const Strip& strip : sheet.plan.strips) {
        addFrames(sheet, strip, frames);
        tags.push_back(tagOf(strip, sheet.moves[strip.move].actor().loops()));
        for (int i = 0; i < strip.frames; i++)
            animations[strip.name].push_back(std::to_string(strip.firstFrame + i));
    }
    const Json pivotKey{{"frame", 0},
                        {"bounds", boxJson({0, 0}, sheet.plan.cell)},
                        {"pivot", {{"x", sheet.framing.pivot.x}, {"y", sheet.framing.pivot.y}}}};
    const Json pivot{{"name", "pivot"}, {"color", "#0000ffff"}, {"keys", Json::array({pivotKey})}};
    const Json layer{{"name", "figure"}, {"opacity", 255}, {"blendMode", "normal"}};
    const Json meta{{"app", "fieldwalk"},
                    {"version", "1"},
                    {"image", sheet.paths.colors.filename().string()},
                    {"normalMap", sheet.paths.normals.filename().string()},
                    {"format", "RGBA8888"},
                    {"size", sizeJson(sheet.plan.size())},
                    {"scale", "1"},
                    {"pixelsPerMetre", sheet.framing.pixelsPerMetre},
                    {"frameTags", tags},
                    {"layers", Json::array({layer})},
                    {"slices", Json::array({pivot})}};
    const Json whole{{"frames", frames}, {"animations", animations}, {"meta", meta}};
    return whole.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace fieldwalk
