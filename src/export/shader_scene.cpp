#include <bit>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/picture/studio_look.hpp"
#include "fieldwalk/render/shape_source.hpp"
#include "fieldwalk/scene/face.hpp"
#include "shader_text.hpp"

namespace fieldwalk {
namespace {

template <typename Value>
std::string constant(std::string_view name, Value value) {
    const std::string text = shortGlsl(value);
    return fmt::format("const {} {} = {};\n", std::is_same_v<Value, float> ? "float" : text.substr(0, 4),
                       name, text);
}

std::string stagingGlsl(const Animation& animation) {
    const Actor& actor = animation.actor();
    const Camera camera = animation.frameAt(0).camera;
    const vec3 focus = actor.focus(0);
    // These two are not shortened: an error in either would be multiplied.
    return fmt::format("const float kSeconds = {}, kTanHalfFov = {};\n",
                       glslOf(float(std::max(actor.seconds(), 1e-3))), glslOf(camera.tanHalfFov())) +
           constant("kFloorTravel", animation.scene().lesson.moonwalk ? 0 : actor.strideLength()) +
           constant("kHeight", actor.body().height) + constant("kEye", camera.eye - focus) +
           constant("kTarget", camera.target - focus);
}

std::string lookGlsl(const Scene& scene, const Body& body) {
    const gpu::Studio s = studioOf(scene);
    return fmt::format("const Studio studio = Studio(\n    {}, {}, {}, {},\n    {}, {}, {}, {}, {}, 0.0);\n",
                       shortGlsl(s.toLight), shortGlsl(s.softness), shortGlsl(s.up), shortGlsl(s.rim),
                       shortGlsl(s.key), shortGlsl(s.gloss), shortGlsl(s.sky), shortGlsl(s.toon),
                       shortGlsl(s.ground)) +
           constant("kBevel", scene.shading.bevel) + constant("kOutlineWidth", kOutlineWidth * body.height);
}

std::string coatsGlsl(const Scene& scene) {
    std::string text;
    for (int i = 0; i < kSwatchCount; i++) {
        const auto swatch = Swatch(i);
        const vec3 albedo = swatch == Swatch::Chain ? steelAlbedoOf(scene) : albedoOf(scene, swatch);
        text += constant(paintNameOf(swatch), vec4(albedo, swatch == Swatch::Head));
    }
    return text + constant("kVinyl", finishOf(Material::Vinyl)) +
           constant("kMatte", finishOf(Material::Matte)) + constant("kMetal", finishOf(Material::Metal)) +
           constant("kGlow", finishOf(Material::Glow));
}

std::string faceGlsl(const Scene& scene, const Body& body) {
    using Members = std::array<vec4, sizeof(Face) / sizeof(vec4)>;
    std::string text = "const Face kFace = Face(";
    for (int i = 0; const vec4 member : std::bit_cast<Members>(faceOf(scene.face, body))) {
        text += (i == 0 ? "" : ",") + std::string(i % 3 == 0 ? "\n    " : " ") + shortGlsl(member);
        i++;
    }
    return text + ");\n" + constant("kSkull", vec4(body.skull, body.skullRadius));
}

std::string groundGlsl(const Animation& animation) {
    const GroundColors colors = groundColorsOf(animation.scene());
    const FloorPattern pattern = floorPatternOf(animation.actor());
    return constant("kFloorShade", colors.shade) + constant("kFloorColor", colors.floor) +
           constant("kBackdropMiddle", colors.backdropMiddle) +
           constant("kBackdropEdge", colors.backdropEdge) + constant("kTileContrast", pattern.contrast) +
           constant("kTilePeriod", pattern.period) +
           constant("kFloorRadius", kFloorRadius * animation.actor().body().height);
}

std::string chainGlsl(const ChainSettings& chain) {
    return fmt::format("const int kLinkCount = {};\n", chain.links) +
           constant("kLinkSize", vec3(chain.le, chain.r1, chain.r2));
}

}  // namespace

float shortened(float value) {
    const double steps = std::abs(value) < 0.01f ? 1e5 : 1e4;
    return float(std::round(value * steps) / steps) + 0.0f;
}

std::string shortGlsl(float value) { return glslOf(shortened(value)); }

// A constructor converts whole numbers.
std::string shortGlsl(vec3 v) {
    return fmt::format("vec3({}, {}, {})", shortened(v.x), shortened(v.y), shortened(v.z));
}

std::string shortGlsl(vec4 v) {
    return fmt::format("vec4({}, {}, {}, {})", shortened(v.x), shortened(v.y), shortened(v.z),
                       shortened(v.w));
}

std::string paintNameOf(Swatch swatch) {
    const std::string_view name = kSwatchNames[std::size_t(swatch)];
    return fmt::format("k{}{}", char(std::toupper(name[0])), name.substr(1));
}

std::string sceneGlsl(const Animation& animation) {
    const Scene& scene = animation.scene();
    const Body& body = animation.actor().body();
    return stagingGlsl(animation) + lookGlsl(scene, body) + groundGlsl(animation) + coatsGlsl(scene) +
           faceGlsl(scene, body) + chainGlsl(scene.chain);
}

}  // namespace fieldwalk
