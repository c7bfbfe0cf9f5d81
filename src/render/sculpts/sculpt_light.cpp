#include "sculpt_light.hpp"

#include <algorithm>
#include <utility>

namespace fieldwalk {
namespace {

constexpr float kTexelsInHeight = 170, kFewestTexels = 48;
constexpr float kPixelsInTexel = 1.5f;            ///< at least: a small picture could not show a finer map
constexpr int kLargestMap = 512, kMapMargin = 3;  ///< texels
constexpr float kLevelsBelow = 8;      ///< texels under the lowest sculpt, where its shadow is whole
constexpr float kLightDistance = 400;  ///< figure heights, from where its rays are as good as parallel
constexpr int kWidestFloorBlur = 5;    ///< cells
constexpr float kSculptOcclusionReach = 0.04f;  ///< figure heights
constexpr float kWidestOcclusion = 0.07f;       ///< of the picture's height
constexpr float kCellsInReach = 7;
constexpr float kOccluderFill = 0.7f;  ///< of its core, which may be carved or half buried

ivec2 floorCellsOf(const gpu::SculptLight& light) {
    return (ivec2(light.size) - 1) / light.floorCell + 1 + 2 * light.floorReach;
}

}  // namespace

int occlusionApron(ivec2 size) { return int(kWidestOcclusion * float(size.y) * (1 + 2 / kCellsInReach)); }

gpu::SculptLight sculptLightOf(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                               const gpu::FrameBlock& block) {
    if (sculpts.entries().empty()) return {};
    const Field& field = shot.field;
    const mat3 lightAxes = gpu::lightToWorld(block.axes);
    gpu::SculptLight light{};
    Bounds bounds;  // in light space, from the figure's middle
    float highest = 0;
    for (const SculptEntry& entry : sculpts.entries()) {
        if (!entry.isShaped) continue;
        if (!field.partOf(entry.solid)) light.sculptedCones |= 1 << entry.solid;
        for (const vec3 corner : entry.box.corners()) {
            const vec3 world = field.placed(entry.solid).place(corner);
            bounds.include((world - shot.middle) * lightAxes, 0);
            highest = std::max(highest, world.y);
        }
    }
    const vec3 sides = bounds.high - bounds.low;
    const gpu::Lens& lens = block.lens;
    const float pixel = lens.pixel * std::max(block.figure.middle.z, 0.1f * shot.height);
    const float texelsInHeight =
        std::clamp(shot.height / (kPixelsInTexel * pixel), kFewestTexels, kTexelsInHeight);
    light.texel = std::max(shot.height / texelsInHeight,
                           std::max(sides.x, sides.y) / (kLargestMap - 2 * kMapMargin - 8));
    const float widestBlur = block.studio.softness * highest / shot.style.studio.toLight.y / light.texel;
    light.floorCell = std::max(int(std::ceil(widestBlur / kWidestFloorBlur)), 1);
    light.floorReach = int(std::ceil(widestBlur / float(light.floorCell))) + 2;

    // The texels keep their places on the figure as its bounds change, so that shadows do not crawl.
    const vec3 first = glm::floor(bounds.low / light.texel) - vec3(kMapMargin, kMapMargin, kLevelsBelow);
    const vec3 size = glm::ceil(bounds.high / light.texel) + float(kMapMargin) - first;
    light.corner = (shot.middle - view.eye) * lightAxes + first * light.texel;
    light.size = size;
    light.depth = size.z;
    light.eye = kLightDistance * shot.height;

    light.occlusionReach =
        std::min(kSculptOcclusionReach * shot.height / pixel, kWidestOcclusion * lens.pictureSize.y);
    light.occlusionCell = std::max(light.occlusionReach / kCellsInReach, 1.0f);
    return light;
}

int addFloorOccluders(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                      gpu::FrameBlock& block) {
    const mat3 toLight = block.axes.toLight;
    int count = coneSlots();
    for (const SculptEntry& entry : sculpts.entries()) {
        if (!shot.field.partOf(entry.solid) || count == gpu::kConeSlots) continue;
        const Transform& place = shot.field.placed(entry.solid).place;
        const float radius = kOccluderFill * entry.core.radius * place.scale;
        const vec3 a = place(entry.core.a), b = place(entry.core.b);
        if (radius > 0 && std::min(a.y, b.y) < gpu::kContactReach * radius)
            block.casters[count++] = {toLight * view.point(a), radius, toLight * view.direction(b - a), 0};
    }
    return count;
}

void SculptLightPasses::mapShadow(const Shot& shot, gpu::FrameBlock& block, const UniformBuffer& frame,
                                  SculptPass& sculpts, Programs& programs) {
    const gpu::SculptLight& light = block.sculptLight;
    for (Texture* texture : {&depth_, &surfaces_, &map_}) texture->resize(ivec2(kLargestMap));
    const ViewSpace view(shot.camera);
    const mat3 axes = gpu::lightToWorld(block.axes);
    const ViewSpace fromLight(
        view.eye + axes * (light.corner + vec3(light.size * light.texel / 2.0f, light.eye)),
        {axes[0], axes[1], -axes[2]});
    const float pixel = light.texel / (light.eye - light.depth * light.texel / 2);
    const gpu::Lens eyeLens = std::exchange(block.lens, {.cornerRay = -light.size * pixel / 2.0f,
                                                         .tileSize = light.size,
                                                         .floorPlane = {0, 0, 0, 1},
                                                         .pixel = pixel,
                                                         .fringe = 0.5f,
                                                         .farthest = 2 * light.eye,
                                                         .height = shot.height,
                                                         .bevel = 1});
    frame.upload(&block, sizeof block);
    drawInto(surfaceTarget_, light.size);
    clearWords();
    clearDepth();
    keepNearest();
    sculpts.march(shot.field, fromLight, block.lens, true, programs);
    glDisable(GL_DEPTH_TEST);
    block.lens = eyeLens;
    frame.upload(&block, sizeof block);

    drawInto(mapTarget_, light.size);
    surfaces_.bind(gpu::kSurfaceUnit);
    programs.drawQuads(Program::SculptShadow);
    map_.bind(gpu::kSculptShadowUnit);
}

void SculptLightPasses::blurForFloor(const gpu::SculptLight& light, Programs& programs) {
    for (Texture& texture : cells_) texture.resize(ivec2(kLargestMap + 2 * (kWidestFloorBlur + 3)));
    std::size_t target = 0;
    for (const unsigned stage : {0u, unsigned(kRows), unsigned(kColumns)}) {
        drawInto(cellTargets_[target], floorCellsOf(light));
        programs.drawQuads(Program::SculptBlur, stage);
        cells_[target].bind(gpu::kSculptCellUnit);
        target = 1 - target;
    }
}

void SculptLightPasses::findOcclusion(const FrameUniforms& uniforms, Batches& batches, Programs& programs) {
    const float cell = uniforms.block.sculptLight.occlusionCell;
    constexpr int kGridShift = 4;  // cells, at most, from a pixel to the last that it reads
    const ivec2 whole = ivec2(uniforms.block.lens.tileSize / cell) + kGridShift;
    // The size is rounded up, so that zooming seldom changes it.
    constexpr int kStep = 32 * kSideStep;
    occlusion_.resize((whole / kStep + 1) * kStep);
    drawInto(occlusionTarget_, whole);
    // The rectangles are in cells, but cover.vert counts on a viewport of the tile's size.
    glViewport(0, 0, int(uniforms.block.lens.tileSize.x), int(uniforms.block.lens.tileSize.y));
    batches.drawOver(uniforms.figure.coarser(cell, kGridShift), programs.linked(Program::SculptOcclusion));
    occlusion_.bind(gpu::kOcclusionUnit);
}

}  // namespace fieldwalk
