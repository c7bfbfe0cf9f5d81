#include "stage_pass.hpp"

#include <algorithm>

#include <glm/gtc/packing.hpp>

namespace fieldwalk {
namespace {

constexpr int kLampTexels = 96;
constexpr float kGlintRadius = 0.07f, kHaloRadius = 0.17f;  ///< shares of a lamp's reach

gpu::Air airOf(const ShownStage& stage, vec3 center, const ViewSpace& view) {
    const vec3 eye = view.eye - center;
    return {.across = vec4(view.direction(kLeft), eye.x) / stage.unit,
            .along = vec4(view.direction(kForward), eye.z) / stage.unit,
            .haze = stage.haze,
            .hazeStart = stage.hazeStart / stage.unit,
            .zenith = stage.zenith,
            .overHazeDepth = stage.unit / (stage.sight - stage.hazeStart),
            .skyline = stage.distant,
            .lamp = stage.lampLight,
            .overUnit = 1 / stage.unit};
}

gpu::Land landOf(const Shot& shot, const ShownStage& stage, const ViewSpace& view, const gpu::Lens& lens) {
    const mat3 rays = gpu::worldRaysOf(view.toWorld, lens);
    const vec3 scroll = (shot.ground.center - stage.origin) / stage.unit;
    const vec3 eye = view.eye - shot.ground.center, ahead = glm::cross(kUp, view.toWorld[0]);
    const float dip = eye.y / std::max(stage.sight - glm::dot(eye, ahead), stage.unit);
    const gpu::Lights& lights = shot.style.studio;
    return {.rayX = rays[0],
            .halfPath = stage.pathWidth / (2 * stage.unit),
            .rayY = rays[1],
            .clouds = stage.clouds,
            .rayZ = rays[2],
            .stars = stage.stars,
            .eye = eye / stage.unit,
            .pixel = lens.pixel,
            .ground = stage.ground,
            .scrollX = scroll.x,
            .patches = stage.patch,
            .scrollZ = scroll.z,
            .path = stage.path,
            .daylight = lights.key * lights.toLight.y + lights.sky,
            .overSkyline = rays * (kUp + dip * ahead),
            .toSun = lights.toLight};
}

/// How much of a lamp's own glow comes through the haze.
float glowOf(const Lamp& lamp, const ShownStage& stage, vec3 center) {
    const float away = glm::length((lamp.at - center) * vec3(1, 0, 1));
    return lamp.strength * lamp.shown * (1 - glm::smoothstep(stage.hazeStart, stage.sight, away));
}

void packGlints(const ShownStage& stage, vec3 center, const ViewSpace& view, const gpu::Lens& lens,
                gpu::Land& land) {
    struct Glint {
        float light = 0, overRadius = 0;
        vec2 pixel{0};
    };
    std::array<Glint, 5> plainest;
    for (const Lamp& lamp : stage.lamps) {
        const vec3 seen = view.point(lamp.at * vec3(1, -1, 1));
        const float radius = kGlintRadius * lamp.reach;
        if (seen.z <= radius) continue;
        const vec2 pixel = (vec2(seen) / seen.z - lens.cornerRay) / lens.pixel;
        const vec2 offCenter = glm::abs(2.0f * (pixel + lens.tileOrigin) / lens.pictureSize - 1.0f);
        const float light = glowOf(lamp, stage, center) * glm::smoothstep(radius, 3 * radius, seen.z) *
                            (1 - glm::smoothstep(1.1f, 2.5f, std::max(offCenter.x, offCenter.y)));
        if (light <= plainest.back().light) continue;
        plainest.back() = {light, lens.pixel * seen.z / radius, pixel};
        std::ranges::sort(plainest, std::greater(), &Glint::light);
    }
    for (int i = 0; i < 4; i++) {
        land.glintX[i] = plainest[i].pixel.x;
        land.glintY[i] = plainest[i].pixel.y;
        land.overGlint[i] = plainest[i].overRadius;
        // Each is dark by the time that the fifth takes its place.
        land.glintLight[i] = std::min(plainest[i].light, 4 * (plainest[i].light - plainest.back().light));
    }
}

int packHalos(const ShownStage& stage, vec3 center, const ViewSpace& view, gpu::HaloBlock& block) {
    int count = 0;
    for (const Lamp& lamp : stage.lamps) {
        const vec3 seen = view.point(lamp.at);
        const float radius = kHaloRadius * lamp.reach;
        if (seen.z <= radius || lamp.shown == 0 || count == gpu::kHaloSlots) continue;
        const float fading = glowOf(lamp, stage, center) * glm::smoothstep(radius, 3 * radius, seen.z);
        block.halos[count++] = {seen, radius, glm::min(0.55f * fading * glm::sqrt(stage.lampLight), 1.0f)};
    }
    return count;
}

/// The rows of the tile that are below the skyline.
Tile groundRows(const gpu::Land& land, ivec2 size) {
    const float horizon = -land.overSkyline.z / land.overSkyline.y;
    return {ivec2(0), {size.x, int(glm::clamp(std::round(horizon), 0.0f, float(size.y)))}};
}

}  // namespace

unsigned stageSwitchesOf(const Shot& shot) {
    return !shot.stage ? 0u : shot.stage->lamps.empty() ? kStaged : kStaged | kLamps;
}

void StagePass::prepare(const Sitting& sitting, FrameUniforms& uniforms) {
    const Shot& shot = sitting.shot;
    haloCount_ = 0;
    if (!shot.stage) return;
    const ViewSpace view(shot.camera);
    gpu::FrameBlock& block = uniforms.block;
    block.air = airOf(*shot.stage, shot.ground.center, view);
    block.land = landOf(shot, *shot.stage, view, block.lens);
    uniforms.floor = groundRows(block.land, block.lens.tileSize);
    if (shot.stage->lamps.empty()) return;
    mapLamps(*shot.stage, shot.ground.center, block.air);
    if (sitting.options.transparent) return;
    packGlints(*shot.stage, shot.ground.center, view, block.lens, block.land);
    gpu::HaloBlock halos{};
    haloCount_ = packHalos(*shot.stage, shot.ground.center, view, halos);
    haloBuffer_.upload(&halos, sizeof halos);
}

void StagePass::mapLamps(const ShownStage& stage, vec3 center, gpu::Air& air) {
    // The texels keep their places on the stage, so that the light does not swim as it passes.
    const float texel =
        stage.unit * std::exp2(std::ceil(std::log2(2 * stage.sight / stage.unit / kLampTexels) - 0.3f));
    const auto inTexels = [&](vec3 point) {
        return vec2(point.x - stage.origin.x, point.z - stage.origin.z) / texel;
    };
    const vec2 corner = glm::round(inTexels(center)) - float(kLampTexels) / 2;
    air.mapCenter = (inTexels(center) - corner) / float(kLampTexels);
    air.mapScale = stage.unit / (texel * kLampTexels);

    sums_.assign(std::size_t(kLampTexels) * kLampTexels, vec3(0));
    vec2 heights(0, 1e-6f);
    for (const Lamp& lamp : stage.lamps) {
        const vec2 middle = inTexels(lamp.at) - corner - 0.5f;
        const float reach = lamp.reach / texel;
        // The outermost texels stay dark, since they stand for all that is beyond them.
        const ivec2 low = glm::max(ivec2(glm::ceil(middle - reach)), 1),
                    high = glm::min(ivec2(glm::floor(middle + reach)), kLampTexels - 2);
        for (int y = low.y; y <= high.y; y++) {
            for (int x = low.x; x <= high.x; x++) {
                const vec2 toward = middle - vec2(x, y);
                const float squared = glm::dot(toward, toward) / (reach * reach);
                const float within = std::max(1 - squared, 0.0f);
                const float strength = lamp.strength * within * within / (1 + 5 * squared);
                sums_[std::size_t(y) * kLampTexels + x] += vec3(strength, strength * toward);
            }
        }
        const float weight = lamp.strength * lamp.strength * lamp.strength;
        heights += vec2(lamp.at.y, 1) * weight;
    }
    air.lampHeight = heights.x / heights.y / stage.unit;

    texels_.resize(sums_.size());
    fineTexels_.resize(sums_.size());
    const float offsetScale = texel / stage.unit / gpu::kLampOffsetRange;
    for (std::size_t i = 0; i < sums_.size(); i++) {
        const vec3 sum = sums_[i];
        const vec2 toward = vec2(sum.y, sum.z) * (offsetScale / (sum.x + 0.003f));
        const vec4 shares =
            glm::clamp(vec4(std::sqrt(sum.x / gpu::kBrightestLamps), 0.5f + 0.5f * toward, 0), 0.0f, 1.0f);
        texels_[i] = Rgba(shares * 255.0f + 0.5f);
        fineTexels_[i] = glm::packHalf4x16(shares);
    }
    map_.upload(ivec2(kLampTexels), texels_.data());
    map_.bind(gpu::kLampUnit);
    fineMap_.upload(ivec2(kLampTexels), fineTexels_.data());
    fineMap_.bind(gpu::kFineLampUnit);
}

void StagePass::drawHalos(Programs& programs) const {
    if (haloCount_ == 0) return;
    blend(GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_FALSE);
    programs.drawQuads(Program::Halo, 0, haloCount_);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
}

}  // namespace fieldwalk
