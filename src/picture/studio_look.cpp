#include "fieldwalk/picture/studio_look.hpp"

#include <algorithm>

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {
namespace {

constexpr vec3 kKeyColor{0.80f, 0.74f, 0.65f};
constexpr vec3 kSkyColor{0.36f, 0.39f, 0.45f};
constexpr float kLargestLamp = 0.17f;  ///< the tangent of the key light's angular radius at softness 1
constexpr float kLowestSun = 15;       ///< degrees
constexpr float kClearShare = 0.2f;    ///< of a stage's sight, before its haze begins
constexpr float kLampStrength = 1.5f;
constexpr float kTileContrast = 0.016f;
constexpr float kStandingPeriod = 0.34f;  ///< in figure heights, where no stride sets the pattern

/// The light that falls on the open floor.
vec3 floorLight(const gpu::Lights& studio) { return studio.key * studio.toLight.y + studio.sky; }

}  // namespace

gpu::Lights studioOf(const Scene& scene, const SceneryDesign* scenery) {
    const LightSettings& light = scene.light;
    const Look look = scene.shading.look;
    gpu::Lights studio{.toLight = orbitDirection(light.yaw, light.pitch),
                       .softness = kLargestLamp * light.softness * (look == Look::Toon ? 0.3f : 1),
                       .up = kUp,
                       .rim = scene.shading.rim * (look == Look::Toy ? 1 : 0.6f),
                       .key = kKeyColor * light.strength,
                       .gloss = look == Look::Toy ? 1.0f : 0.0f,
                       .sky = kSkyColor * light.ambient,
                       .toon = look == Look::Toon ? 1.0f : 0.0f};
    vec3 floor = scene.color[Swatch::Floor];
    if (scenery) {
        studio.toLight = orbitDirection(light.yaw + scenery->sunTurn,
                                        glm::clamp(light.pitch + scenery->sunLift, kLowestSun, 90.0f));
        studio.key = linearFromSrgb(scenery->sun) * light.strength;
        studio.sky = linearFromSrgb(scenery->fill) * light.ambient;
        floor = glm::mix(scenery->ground, scenery->path, scenery->pathWidth > 0 ? 0.5f : 0);
    }
    studio.ground = 0.7f * linearFromSrgb(floor) * floorLight(studio);
    return studio;
}

vec3 albedoOf(const Scene& scene, const Coat& coat) {
    return albedoOf(coat, scene.color, scene.shading.look);
}

vec3 albedoOf(const Scene& scene, Swatch swatch) { return albedoOf(scene, Coat{{swatch}}); }

vec3 steelAlbedoOf(const Scene& scene) { return albedoOf(scene, {{Swatch::Chain}, Material::Metal}); }

GroundColors groundColorsOf(const Scene& scene, const SceneryDesign* scenery) {
    const gpu::Lights studio = studioOf(scene, scenery);
    const vec3 light = floorLight(studio);
    const vec3 backdrop = linearFromSrgb(scene.color[Swatch::Backdrop]) * light;
    return {.floor = srgbFromLinear(linearFromSrgb(scene.color[Swatch::Floor]) * light),
            .backdropMiddle = srgbFromLinear(backdrop),
            .backdropEdge = srgbFromLinear(backdrop * vec3(0.42f, 0.47f, 0.55f)),
            .shade = studio.sky / glm::max(light, 1e-4f)};
}

void showStage(const SceneryDesign& scenery, const StageMoment& moment, ShownStage& shown) {
    const float sight = scenery.sight * moment.unit;
    shown = {.terrain = scenery.terrain,
             .skyline = scenery.skyline,
             .ground = scenery.ground,
             .patch = scenery.patch,
             .path = scenery.path,
             .distant = scenery.distant,
             .zenith = scenery.zenith,
             .haze = scenery.haze,
             .pathWidth = scenery.pathWidth * moment.unit,
             .clouds = scenery.clouds,
             .stars = scenery.stars,
             .hazeStart = kClearShare * sight + moment.aside,
             .sight = sight + moment.aside,
             .unit = moment.unit,
             .origin = moment.origin,
             .lampLight = kLampStrength * linearFromSrgb(scenery.lamp),
             .lamps = std::move(shown.lamps)};
    shown.lamps.assign(moment.lamps.begin(), moment.lamps.end());
}

FloorPattern floorPatternOf(const Actor& actor) {
    const float standing = kStandingPeriod * actor.body().height;
    if (!actor.loops()) return {standing, kTileContrast};
    // As the stride shrinks to nothing its tiles fade out, and still ones fade in.
    const float step = actor.strideLength() / 2;
    const float moving = (step / standing - 0.02f) / 0.02f;
    return {moving > 0 ? step : standing, kTileContrast * std::min(std::abs(moving), 1.0f)};
}

}  // namespace fieldwalk
