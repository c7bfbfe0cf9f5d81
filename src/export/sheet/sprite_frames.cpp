#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "sheet/description.hpp"

namespace fieldwalk {
namespace {

/// Godot's strings take JSON's escapes.
std::string godotString(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// With "./", no name passes for an absolute path.
std::string texturePath(const std::filesystem::path& file) {
    return godotString("./" + file.filename().string());
}

std::string animationEntry(const Strip& strip, const Actor& actor) {
    std::vector<std::string> frames(strip.frames);
    for (int i = 0; i < strip.frames; i++)
        frames[i] =
            fmt::format(R"({{"duration": 1.0, "texture": SubResource("cell_{}")}})", strip.firstFrame + i);
    return fmt::format("{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": &{},\n\"speed\": {:.4f}\n}}",
                       fmt::join(frames, ", "), actor.loops(), godotString(strip.name),
                       strip.frames / actor.seconds());
}

}  // namespace

std::string spriteFramesResource(const SheetDescription& sheet) {
    constexpr int kInheritedFilter = 0, kNearestFilter = 1;
    std::string text = fmt::format(
        "[gd_resource type=\"SpriteFrames\" format=3]\n\n{}\n\n"
        "[ext_resource type=\"Texture2D\" path={} id=\"colors\"]\n"
        "[ext_resource type=\"Texture2D\" path={} id=\"normals\"]\n\n"
        "[sub_resource type=\"CanvasTexture\" id=\"sheet\"]\n"
        "diffuse_texture = ExtResource(\"colors\")\nnormal_texture = "
        "ExtResource(\"normals\")\ntexture_filter = {}\n",
        kSpriteFramesMark, texturePath(sheet.paths.colors), texturePath(sheet.paths.normals),
        sheet.pixelArt ? kNearestFilter : kInheritedFilter);

    // A sprite is centred on its node, so a margin that centres the pivot stands the figure there.
    const ivec2 cell = sheet.plan.cell, offCentre = cell - 2 * sheet.framing.pivot;
    const ivec2 before = glm::max(offCentre, 0), added = glm::abs(offCentre);
    std::vector<std::string> animations;
    for (const Strip& strip : sheet.plan.strips) {
        animations.push_back(animationEntry(strip, sheet.moves[strip.move].actor()));
        for (int i = 0; i < strip.frames; i++) {
            const ivec2 corner = sheet.plan.corner(strip, i);
            text += fmt::format(
                "\n[sub_resource type=\"AtlasTexture\" id=\"cell_{}\"]\natlas = SubResource(\"sheet\")\n"
                "region = Rect2({}, {}, {}, {})\nmargin = Rect2({}, {}, {}, {})\n",
                strip.firstFrame + i, corner.x, corner.y, cell.x, cell.y, before.x, before.y, added.x,
                added.y);
        }
    }
    return text + fmt::format("\n[resource]\nanimations = [{}]\n", fmt::join(animations, ", "));
}

}  // namespace fieldwalk
