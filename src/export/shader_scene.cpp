#include <fmt/format.h>

#include "fieldwalk/picture/studio_look.hpp"
#include "shader_text.hpp"

namespace fieldwalk {
namespace {

constexpr std::array<std::string_view, 8> kPaintNames{"kHeadPaint", "kTorsoPaint", "kHipsPaint",
                                                      "kArmPaint",  "kHandPaint",  "kLegPaint",
                                                      "kFootPaint", "kIronPaint"};

std::string constant(std::string_view name, double value, std::string_view comment = {}) {
    return fmt::format("const float {} = {};{}{}\n", name, glsl(value), comment.empty() ? "" : "  // ",
                       comment);
}

std::string constant(std::string_view name, vec3 value) {
    return fmt::format("const vec3 {} = {};\n", name, glsl(value));
}

std::string stagingGlsl(const Animation& animation, const Frame& frame) {
    const Actor& actor = animation.actor();
    const vec3 focus = actor.focus(0);
    return constant("kSeconds", std::max(actor.seconds(), 1e-3), "before the motion repeats") +
           constant("kFloorTravel", animation.scene().lesson.moonwalk ? 0 : actor.strideLength(),
                    "in that time") +
           constant("kHeight", actor.body().height) + '\n' + constant("kEye", frame.camera.eye - focus) +
           constant("kTarget", frame.camera.target - focus) +
           constant("kTanHalfFov", frame.camera.tanHalfFov());
}

std::string lookGlsl(const Scene& scene, const Body& body) {
    const gpu::Studio s = studioOf(scene);
    std::string text = fmt::format(
        "\nconst Studio studio = Studio(\n    {}, {},  // toward the key light, and its softness\n"
        "    {}, {},  // up, and the rim light\n    {}, {},  // the key light, and gloss\n"
        "    {}, {},  // the sky, and toon shading\n    {}, 0.0);  // light from the floor\n",
        glsl(s.toLight), glsl(s.softness), glsl(s.up), glsl(s.rim), glsl(s.key), glsl(s.gloss), glsl(s.sky),
        glsl(s.toon), glsl(s.ground));
    text += constant("kBevel", scene.shading.bevel) + constant("kOutlineWidth", kOutlineWidth * body.height);
    text += fmt::format("const bool kFaceShown = {};\n", scene.shading.face) +
            constant("kSkull", body.skull) + constant("kJaw", jawOf(body));
    text += "\n// Linear light.\n";
    for (int region = 0; region < std::ssize(kPaintNames); region++)
        text += constant(kPaintNames[region], albedoOf(scene, Swatch(region)));
    return text + constant("kHairPaint", hairAlbedoOf(scene)) + constant("kChainPaint", steelAlbedoOf(scene));
}

std::string groundGlsl(const Animation& animation) {
    const GroundColors colors = groundColorsOf(animation.scene());
    const FloorPattern pattern = floorPatternOf(animation.actor());
    return constant("kFloorShade", colors.shade) + "\n// As on the screen.\n" +
           constant("kFloorColor", colors.floor) + constant("kBackdropMiddle", colors.backdropMiddle) +
           constant("kBackdropEdge", colors.backdropEdge) + constant("kTileContrast", pattern.contrast) +
           constant("kTilePeriod", pattern.period) +
           constant("kFloorRadius", kFloorRadius * animation.actor().body().height);
}

std::string partGlsl(const Frame& frame, int index) {
    const Cone& cone = frame.field.cones[index];
    const bool isIron = !cone.joint;
    const auto local = [&](vec3 p) {
        const vec3 offset = isIron ? p - cone.a
                                   : (p - frame.joints.position[cone.joint.value_or(kPelvis)]) *
                                         frame.joints.axes[cone.joint.value_or(kPelvis)];
        constexpr float kSteps = 1e5f;  // a metre: rounding error would otherwise show as long numbers
        return glsl(glm::round(offset * kSteps) / kSteps + 0.0f);
    };
    return fmt::format("    // {}\n    {}bone = Bone({}, {}, {}, {}, {}, {}, {}, {}, {});\n", cone.name,
                       index == 0 ? "Bone " : fmt::format("if (part == {}) ", index),
                       isIron ? cone.name : kJointNames[cone.joint.value_or(kPelvis)], local(cone.a),
                       local(cone.b), glsl(cone.ra), glsl(cone.rb), cone.parent < 0 ? index : cone.parent,
                       glsl(cone.parent < 0 ? 0 : cone.k), kPaintNames[int(cone.swatch)],
                       cone.swatch == Swatch::Head ? "kFace" : "kSoft");
}

std::string figureGlsl(const ChainSettings& chain, const Frame& frame) {
    const Field& field = frame.field;
    std::string text =
        '\n' + constant("kLinkLe", chain.le) + constant("kLinkR1", chain.r1) + constant("kLinkR2", chain.r2);
    text +=
        fmt::format("const int kLinkCount = {};\nconst int kPartCount = {};\n\n// The places that move.\n",
                    field.links.size(), field.cones.size());
    int places = 0;
    const auto addPlace = [&](std::string_view name) {
        text += fmt::format("const int {} = {};\n", name, places++);
    };
    for (const std::string_view joint : kJointNames) addPlace(joint);
    for (const Cone& cone : field.cones)
        if (!cone.joint) addPlace(cone.name);
    text += "// The spot under the figure that all the others are measured from.\n";
    addPlace("focus");
    addPlace("firstLink");
    text += "const int kPlaceCount = firstLink + kLinkCount;\n\nBone boneOf(int part) {\n";
    for (int i = 0; i < std::ssize(field.cones); i++) text += partGlsl(frame, i);
    return text + "    return bone;\n}\n";
}

}  // namespace

std::string glsl(double value) {
    const std::string text = fmt::format("{:.6g}", value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string glsl(vec3 value) {
    return fmt::format("vec3({}, {}, {})", glsl(value.x), glsl(value.y), glsl(value.z));
}

std::string sceneGlsl(const Animation& animation) {
    const Frame frame = animation.frameAt(0);
    return stagingGlsl(animation, frame) + lookGlsl(animation.scene(), animation.actor().body()) +
           groundGlsl(animation) + figureGlsl(animation.scene().chain, frame);
}

}  // namespace fieldwalk
