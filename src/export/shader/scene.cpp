#include <cctype>

#include <fmt/format.h>

#include "fieldwalk/picture/studio_look.hpp"
#include "fieldwalk/render/shape_source.hpp"
#include "shader/text.hpp"

namespace fieldwalk {
namespace {

float shortened(float value) {
    const double steps = std::abs(value) < 0.01f ? 1e5 : 1e4;
    return float(std::round(value * steps) / steps) + 0.0f;
}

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
    // These are not shortened: an error in any would be multiplied.
    return fmt::format("const mat3 kCamera = {};\nconst float kSeconds = {}, kTanHalfFov = {};\n",
                       glslOf(camera.axes()), glslOf(float(std::max(actor.seconds(), 1e-3))),
                       glslOf(camera.tanHalfFov())) +
           constant("kFloorTravel", animation.scene().lesson.moonwalk ? 0 : actor.strideLength()) +
           constant("kHeight", actor.body().height) + constant("kEye", camera.eye - focus) +
           constant("kUp", kUp);
}

std::string lookGlsl(const Scene& scene, const Body& body) {
    const gpu::Lights s = studioOf(scene);
    const vec3 across = glm::normalize(glm::cross(s.toLight, vec3(1e-3f, 1, 0)));
    return fmt::format("const Lights studio = Lights(\n    {}, {}, {}, {},\n    {}, {}, {}, {}, {}, 0.0);\n",
                       shortGlsl(s.toLight), shortGlsl(s.softness), shortGlsl(s.up), shortGlsl(s.rim),
                       shortGlsl(s.key), shortGlsl(s.gloss), shortGlsl(s.sky), shortGlsl(s.toon),
                       shortGlsl(s.ground)) +
           fmt::format("const mat3 kLight = mat3({}, {}, studio.toLight);\n", shortGlsl(across),
                       shortGlsl(glm::cross(s.toLight, across))) +
           constant("kBevel", scene.shading.bevel) + constant("kOutlineWidth", kOutlineWidth * body.height);
}

std::string coatsGlsl(const Scene& scene) {
    std::string text;
    for (int i = 0; i < kSwatchCount; i++) {
        const auto swatch = Swatch(i);
        const vec3 albedo = swatch == Swatch::Chain ? steelAlbedoOf(scene) : albedoOf(scene, swatch);
        text += constant(paintNameOf(swatch), vec4(albedo, swatch == Swatch::Head));
    }
    for (std::size_t i = 0; i < kMaterialNames.size(); i++)
        text += constant(constantNameOf(kMaterialNames[i]), finishOf(Material(i)));
    return text;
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
    return fmt::format("const int kLinkCount = {};\n", chain.links) + constant("kLinkStraight", chain.le) +
           constant("kLinkRadius", chain.r1) + constant("kWire", chain.r2);
}

}  // namespace

std::string shortGlsl(float value) { return glslOf(shortened(value)); }

// A constructor converts whole numbers.
std::string shortGlsl(vec3 v) {
    return fmt::format("vec3({}, {}, {})", shortened(v.x), shortened(v.y), shortened(v.z));
}

std::string shortGlsl(vec4 v) {
    return fmt::format("vec4({}, {}, {}, {})", shortened(v.x), shortened(v.y), shortened(v.z),
                       shortened(v.w));
}

std::string constantNameOf(std::string_view name) {
    return fmt::format("k{}{}", char(std::toupper(name[0])), name.substr(1));
}

std::string paintNameOf(Swatch swatch) { return constantNameOf(kSwatchNames[std::size_t(swatch)]); }

std::string sceneGlsl(const Animation& animation) {
    const Scene& scene = animation.scene();
    const Body& body = animation.actor().body();
    return stagingGlsl(animation) + lookGlsl(scene, body) + groundGlsl(animation) +
           constant("kSkull", vec4(body.skull, body.skullRadius)) + coatsGlsl(scene) + chainGlsl(scene.chain);
}

}  // namespace fieldwalk
