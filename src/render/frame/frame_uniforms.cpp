#include "frame_uniforms.hpp"

#include <algorithm>
#include <utility>

#include "extents.hpp"
#include "gl/programs.hpp"
#include "sculpts/sculpt_light.hpp"

namespace fieldwalk {
namespace {

constexpr float kWidestOutline = 14;      ///< pixels
constexpr float kChainShadowSide = 1.4f;  ///< in figure heights

bool hasDomes(const Style& style) { return style.normals == Normals::Dome && !style.facets; }

vec3 albedoOf(Swatch swatch, const Style& style, Material material = Material::Vinyl) {
    return albedoOf({{swatch}, material}, style.palette, style.look);
}

/// The axes of light space, in view space.
mat3 lightAxes(vec3 toLight) {
    const vec3 x = perpendicularTo(toLight);
    return {x, glm::cross(toLight, x), toLight};
}

gpu::Lights viewStudio(const Shot& shot, const ViewSpace& view) {
    gpu::Lights studio = shot.style.studio;
    studio.toLight = view.direction(studio.toLight);
    // A flat picture lit from the side would be half dark, so its light leans toward the eye.
    if (shot.mode == ViewMode::Flat) studio.toLight = glm::normalize(studio.toLight - vec3(0, 0, 0.7f));
    studio.up = view.direction(studio.up);
    return studio;
}

gpu::Lens lensOf(const Sitting& sitting, const ViewSpace& view) {
    const Shot& shot = sitting.shot;
    const vec2 size = sitting.options.size;
    const float pixel = 2 * shot.camera.tanHalfFov() / size.y;
    return {
        .cornerRay = (vec2(sitting.tile.origin) - size / 2.0f) * pixel + shot.shift,
        .tileSize = sitting.tile.size,
        .tileOrigin = sitting.tile.origin,
        .pictureSize = size,
        .floorPlane = shot.mode == ViewMode::Link ? vec4(0, 0, 0, 1) : vec4(view.direction(kUp), view.eye.y),
        .pixel = pixel,
        .fringe = sitting.fringe,
        .height = shot.height,
        .steel = albedoOf(Swatch::Chain, shot.style, Material::Metal),
        .bevel = hasDomes(shot.style) && shot.mode != ViewMode::Link ? shot.style.bevel : 1};
}

/// The trunk, the four limbs and the ball.
int layerOf(const Cone& cone) {
    if (!cone.joint) return gpu::kLayerCount - 1;
    const Limb* limb = limbOf(*cone.joint);
    return limb ? 1 + limb->index : 0;
}

/// Numbers the flat view's layers from the back.
void sortLayers(std::span<gpu::PosedCone> cones) {
    std::array<vec2, gpu::kLayerCount> depthSums{};
    for (const gpu::PosedCone& cone : cones)
        if (cone.layer >= 0) depthSums[cone.layer] += vec2(cone.cone.start.z, 1);
    const auto place = [&](int layer) {
        return std::pair(depthSums[layer].x / std::max(depthSums[layer].y, 1.0f), layer);
    };
    for (gpu::PosedCone& cone : cones) {
        if (cone.layer < 0) continue;
        const auto own = place(std::exchange(cone.layer, 0));
        for (int other = 0; other < gpu::kLayerCount; other++) cone.layer += place(other) > own;
    }
}

void packCones(const Shot& shot, const SculptList& sculpts, const ViewSpace& view, gpu::FrameBlock& block) {
    const auto& cones = shot.field.cones;
    const gpu::Lens& lens = block.lens;
    const mat3 toLight = block.axes.toLight;
    std::array<vec3, kSwatchCount> paints{};
    for (int i = 0; i < kSwatchCount; i++) paints[i] = glm::sqrt(albedoOf(Swatch(i), shot.style));
    // The whole figure grows by one amount, so that its cones still meet exactly.
    const float figureDepth = std::max(block.figure.middle.z, 0.1f * lens.height);
    std::array<bool, kMostCones> holdsEye{};
    for (int i = 0; i < std::ssize(cones); i++) {
        const Cone& cone = cones[i];
        const vec3 a = view.point(cone.a), b = view.point(cone.b);
        const float pixel = lens.pixel * (!cone.joint ? std::max(a.z, cone.ra) : figureDepth);
        gpu::PosedCone& posed = block.cones[i];
        posed = {.cone = sdf::makeRoundCone(a, b, cone.ra, cone.rb),
                 .paint = paints[std::size_t(cone.swatch)],
                 .pixel = pixel,
                 .parent = i,
                 .face = cone.swatch == Swatch::Head ? 1.0f : 0.0f,
                 .layer = layerOf(cone)};
        const sdf::RoundCone& round = posed.cone;
        const float kept = sculpts.keptShareOf(i);
        block.casters[i] = {toLight * round.start, kept * round.radius, toLight * round.axis * round.span,
                            -kept * round.slope * round.span};
        posed.cone.radius += lens.fringe * pixel;
        // A cone that the eye is inside is left out, so that the rest can be seen.
        holdsEye[i] = sdf::roundConeSDF(vec3(0), posed.cone) < cone.k / 4;
        if (holdsEye[i] || isSculpt(shot, i)) posed.layer = -1;
        if (cone.parent >= 0 && !holdsEye[cone.parent] && (cone.k > 0 || !cones[cone.parent].isSculpted())) {
            posed.parent = cone.parent;
            posed.k = cone.k;
            posed.runsOn = runsOn(cone, cones[cone.parent]);
        }
    }
    for (int i = int(cones.size()); i < coneSlots(); i++) {
        block.cones[i] = {.parent = i, .layer = -1};
        block.casters[i] = {};
    }
    if (shot.mode == ViewMode::Flat) sortLayers(std::span(block.cones).first(cones.size()));
}

void packLinks(const Shot& shot, const ViewSpace& view, gpu::LinkBlock& places) {
    std::ranges::transform(shot.field.links, places.links.begin(), [&view](const Link& link) {
        return gpu::LinkPlace{view.point(link.center), link.le, view.direction(link.x), link.r1,
                              view.direction(link.y),  link.r2};
    });
}

gpu::Figure figureOf(const Sitting& sitting, const ViewSpace& view, const gpu::Lens& lens,
                     const mat3& toLight) {
    static_assert(int(Inspection::Normals) == gpu::kInspectNormals &&
                  int(Inspection::Blend) == gpu::kInspectBlend);
    const Shot& shot = sitting.shot;
    const vec3 middle = view.point(shot.middle);
    const float outline = kOutlineWidth * shot.height / (lens.pixel * std::max(middle.z, 0.1f * shot.height));
    const float side = kChainShadowSide * shot.height;
    return {
        .chainShadowCorner = toLight * middle - side / 2,
        .chainShadowSide = side,
        .middle = middle,
        .outlinePixels = std::min(outline, kWidestOutline),
        .linkCount = int(shot.field.links.size()),
        .inspection = sitting.options.pass == Pass::Normal ? gpu::kInspectViewNormals : int(shot.inspection),
        .hasFace = shot.face.has_value()};
}

gpu::Scenery sceneryOf(const Shot& shot, const ViewSpace& view, const gpu::Lens& lens) {
    const auto& [colors, pattern, focus, travel, radius] = shot.ground;
    const vec3 eye = view.eye - focus;
    const mat3 rays = gpu::worldRaysOf(view.toWorld, lens);
    const float pool = radius / pattern.period;
    const float longerSide = std::max(lens.pictureSize.x, lens.pictureSize.y);
    const float steepness = std::abs(view.toWorld[2].y);
    gpu::Scenery scenery{
        .tileX = (eye.y * rays[0] - eye.x * rays[1]) / pattern.period,
        .scrollX = glm::fract(focus.x / pattern.period + 0.25f),
        .tileZ = (eye.y * rays[2] - eye.z * rays[1]) / pattern.period,
        .scrollZ = glm::fract((focus.z + travel) / pattern.period),
        .horizon = -rays[1],
        .overPoolSquared = 1 / (pool * pool),
        .floorColor = colors.floor,
        .contrast = pattern.contrast,
        .backdropMiddle = colors.backdropMiddle,
        .shadowBlur = lens.pixel / (0.25f + 0.75f * steepness),
        .backdropFall = 2.5f * (colors.backdropEdge - colors.backdropMiddle) / (longerSide * longerSide),
        .shade = colors.shade,
        .backdropCenter = lens.pictureSize * vec2(0.5f, 0.42f) - lens.tileOrigin};
    if (shot.mode == ViewMode::Flat) {
        const vec3 underFigure = view.point(focus);
        scenery.tileZ = (rays[2] * underFigure.z + vec3(0, 0, eye.z)) / pattern.period;
        scenery.groundLine = (underFigure.y / underFigure.z - lens.cornerRay.y) / lens.pixel;
    }
    return scenery;
}

gpu::Slice sliceOf(const SlicePlane& plane, const ViewSpace& view) {
    return {view.direction(plane.x), plane.halfSides.x, view.direction(plane.y), plane.halfSides.y,
            view.point(plane.middle)};
}

}  // namespace

float runsOn(const Cone& cone, const Cone& parent) {
    // Only an elbow or a knee does, and only where it has a fillet.
    const Limb* limb = cone.joint ? limbOf(*cone.joint) : nullptr;
    if (!limb || cone.joint != limb->hinge || parent.joint != limb->root) return 0;
    return glm::smoothstep(0.0f, 0.15f, cone.k / cone.ra) *
           glm::smoothstep(
               0.0f, 0.7f,
               glm::dot(directionOr(cone.b - cone.a, kUp), directionOr(parent.b - parent.a, kUp)));
}

gpu::Skull skullOf(const Transform& skull, vec3 hair, vec3 iris, const ViewSpace& view) {
    return {view.point(skull.origin),
            1 / skull.scale,
            view.direction(skull.axes[0]),
            view.direction(skull.axes[1]),
            view.direction(skull.axes[2]),
            hair,
            iris};
}

void packUniforms(const Sitting& sitting, const SculptList& sculpts, FrameUniforms& uniforms) {
    const Shot& shot = sitting.shot;
    const ViewSpace view(shot.camera);
    gpu::FrameBlock& block = uniforms.block;
    uniforms.coneCount = int(shot.field.cones.size());
    uniforms.linkCount = int(shot.field.links.size());
    block.studio = viewStudio(shot, view);
    block.lens = lensOf(sitting, view);
    block.axes = {view.toWorld, glm::transpose(lightAxes(block.studio.toLight))};
    block.figure = figureOf(sitting, view, block.lens, block.axes.toLight);
    block.scenery = sceneryOf(shot, view, block.lens);
    if (shot.face) {
        block.skull = skullOf(shot.face->skull, albedoOf(Swatch::Hair, shot.style),
                              albedoOf(Swatch::Eyes, shot.style), view);
        block.shownFace = shot.face->face;
    }
    if (shot.slice) block.slice = sliceOf(*shot.slice, view);
    packCones(shot, sculpts, view, block);
    findNeighbours(shot, sculpts, view, hasDomes(shot.style), block, uniforms.neighbours);
    packLinks(shot, view, uniforms.links);
    block.sculptLight = sculptLightOf(shot, sculpts, view, block);
    uniforms.floorOccluderCount = addFloorOccluders(shot, sculpts, view, block);
    findExtents(shot, sculpts, view, uniforms);
}

}  // namespace fieldwalk
