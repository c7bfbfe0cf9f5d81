#include "frame_uniforms.hpp"

#include <algorithm>

#include "extents.hpp"
#include "neighbours.hpp"
#include "programs.hpp"

namespace fieldwalk {
namespace {

constexpr float kWidestOutline = 12;      ///< pixels: a surface's depth inside its outline is kept up to 16
constexpr float kFlatFaceTurn = 0.85f;    ///< radians toward the eye, so that a figure in profile has a face
constexpr float kChainShadowSide = 1.4f;  ///< in figure heights
constexpr float kLinkViewHeight =
    3.6f;  ///< metres: stands for the figure's height where there is only a link

vec3 paintOf(vec3 albedo) { return glm::sqrt(albedo); }

bool hasDomes(const Scene& scene) { return scene.shading.normals == Normals::Dome && !scene.lesson.facets; }

/// The axes of light space, in view space.
mat3 lightAxes(vec3 toLight) {
    const vec3 x = perpendicularTo(toLight);
    return {x, glm::cross(toLight, x), toLight};
}

gpu::Studio viewStudio(const Shot& shot, const ViewSpace& view) {
    gpu::Studio studio = studioOf(shot.scene);
    studio.toLight = view.direction(studio.toLight);
    // A flat picture lit from the side would be half dark, so its light leans toward the eye.
    if (shot.scene.view.mode == ViewMode::Flat)
        studio.toLight = glm::normalize(studio.toLight - vec3(0, 0, 0.7f));
    studio.up = view.direction(studio.up);
    return studio;
}

gpu::Lens lensOf(const Shot& shot, const ViewSpace& view) {
    const vec2 size = shot.options.size;
    const float pixel = 2 * shot.frame.camera.tanHalfFov() / size.y;
    const bool hasFloor = shot.scene.view.mode != ViewMode::Link;
    return {.cornerRay = (vec2(shot.tile.origin) - size / 2.0f) * pixel,
            .tileSize = shot.tile.size,
            .tileOrigin = shot.tile.origin,
            .pictureSize = size,
            .floorPlane = hasFloor ? vec4(view.direction(kUp), view.eye.y) : vec4(0, 0, 0, 1),
            .pixel = pixel,
            .fringe = shot.fringe,
            .height = hasFloor ? shot.actor.body().height : kLinkViewHeight,
            .steel = steelAlbedoOf(shot.scene),
            .bevel = shot.scene.shading.bevel};
}

/// The trunk, the four limbs and the ball.
int layerOf(const Cone& cone) {
    if (!cone.joint) return gpu::kLayerCount - 1;
    const Limb* limb = limbOf(*cone.joint);
    return limb ? 1 + limb->index : 0;
}

int materialOf(Swatch region) { return region == Swatch::Head ? gpu::kFace : gpu::kSoft; }

gpu::Caster casterOf(const sdf::RoundCone& cone, const mat3& toLight) {
    return {toLight * cone.start, cone.radius, toLight * cone.axis * cone.span, -cone.slope * cone.span};
}

void packCones(const Shot& shot, const ViewSpace& view, gpu::FrameBlock& block) {
    const auto& cones = shot.frame.field.cones;
    const gpu::Lens& lens = block.lens;
    std::array<vec3, kSwatchCount> paints{};
    for (int i = 0; i < kSwatchCount; i++) paints[i] = paintOf(albedoOf(shot.scene, Swatch(i)));
    // The whole figure grows by one amount, so that parts still meet exactly.
    const float figureDepth = std::max(view.point(shot.frame.joints.position[kChest]).z, 0.1f * lens.height);
    for (int i = 0; i < std::ssize(cones); i++) {
        const Cone& cone = cones[i];
        const vec3 a = view.point(cone.a), b = view.point(cone.b);
        const float pixel = lens.pixel * (!cone.joint ? std::max(a.z, cone.ra) : figureDepth);
        gpu::Part& part = block.parts[i];
        part = {.cone = sdf::makeRoundCone(a, b, cone.ra, cone.rb),
                .paint = paints[std::size_t(cone.swatch)],
                .pixel = pixel,
                .parent = i,
                .material = materialOf(cone.swatch),
                .layer = layerOf(cone)};
        block.casters[i] = casterOf(part.cone, block.axes.toLight);
        part.cone.radius += lens.fringe * pixel;
        // A cone that the eye is inside is left out, so that the rest can be seen.
        if (sdf::roundConeSDF(vec3(0), part.cone) < cone.k / 4) part.layer = -1;
        if (cone.parent >= 0 && block.parts[cone.parent].layer >= 0) {
            part.parent = cone.parent;
            part.k = cone.k;
        }
    }
    for (int i = int(cones.size()); i < coneSlots(); i++) {
        block.parts[i] = {.parent = i, .layer = -1};
        block.casters[i] = {};
    }
}

void packLinks(const Shot& shot, const ViewSpace& view, gpu::LinkBlock& places) {
    std::ranges::transform(shot.frame.field.links, places.begin(), [&view](const Link& link) {
        return gpu::LinkPlace{view.point(link.center), link.le, view.direction(link.x), link.r1,
                              view.direction(link.y),  link.r2};
    });
}

int inspectionOf(const Shot& shot) {
    if (shot.options.pass == Pass::Normal) return gpu::kInspectViewNormals;
    static_assert(int(Inspection::Normals) == gpu::kInspectNormals &&
                  int(Inspection::Blend) == gpu::kInspectBlend);
    const bool colorsByNormal =
        shot.scene.view.mode == ViewMode::Link && shot.scene.view.inspect == Inspection::Off;
    return colorsByNormal ? gpu::kInspectNormals : int(shot.scene.view.inspect);
}

gpu::Figure figureOf(const Shot& shot, const ViewSpace& view, const gpu::Lens& lens, const mat3& toLight) {
    const Body& body = shot.actor.body();
    const Joints& joints = shot.frame.joints;
    mat3 head = glm::transpose(view.toWorld) * joints.axes[kHead];
    if (shot.scene.view.mode == ViewMode::Flat)
        head = glm::mat3_cast(glm::angleAxis(kFlatFaceTurn * head[2].x, kUp)) * head;
    const bool isLinkView = shot.scene.view.mode == ViewMode::Link;
    const vec3 middle = view.point(isLinkView ? vec3(0) : joints.position[kPelvis]);
    const float outline = kOutlineWidth * body.height / (lens.pixel * std::max(middle.z, 0.1f * body.height));
    const float side = kChainShadowSide * body.height;
    return {.skull = view.point(joints.carry(kHead, body.skull)),
            .overSkullRadius = shot.scene.shading.face ? 1 / body.skullRadius : 0,
            .skullLeft = head[0],
            .jaw = jawOf(body),
            .skullUp = head[1],
            .linkCount = int(shot.frame.field.links.size()),
            .skullAhead = head[2],
            .inspection = inspectionOf(shot),
            .hair = hairAlbedoOf(shot.scene),
            .outlinePixels = std::min(outline, kWidestOutline),
            .chainShadowCorner = toLight * middle - side / 2,
            .chainShadowSide = side,
            .middle = middle};
}

gpu::Scenery sceneryOf(const Shot& shot, const ViewSpace& view, const gpu::Lens& lens) {
    const FloorPattern pattern = floorPatternOf(shot.actor);
    const GroundColors colors = groundColorsOf(shot.scene);
    const vec3 focus = shot.actor.focus(shot.frame.phase), eye = view.eye - focus * vec3(1, 0, 1);
    // Takes vec3(pixel, 1) to the world ray through it. Its rows give that ray's x, y and z.
    const mat3 rays = glm::transpose(
        view.toWorld * mat3(lens.pixel, 0, 0, 0, lens.pixel, 0, lens.cornerRay.x, lens.cornerRay.y, 1));
    const float pool = kFloorRadius * lens.height / pattern.period;
    const float steepness = std::abs(view.toWorld[2].y);
    gpu::Scenery scenery{.tileX = (eye.y * rays[0] - eye.x * rays[1]) / pattern.period,
                         .scrollX = glm::fract(focus.x / pattern.period + 0.25f),
                         .tileZ = (eye.y * rays[2] - eye.z * rays[1]) / pattern.period,
                         .scrollZ = glm::fract((focus.z + shownTravel(shot)) / pattern.period),
                         .horizon = -rays[1],
                         .overPoolSquared = 1 / (pool * pool),
                         .floorColor = colors.floor,
                         .contrast = pattern.contrast,
                         .backdropMiddle = colors.backdropMiddle,
                         .shadowBlur = lens.pixel / (0.25f + 0.75f * steepness),
                         .backdropFall = 2.5f * (colors.backdropEdge - colors.backdropMiddle),
                         .shade = colors.shade};
    if (shot.scene.view.mode == ViewMode::Flat) {
        const vec3 underFigure = view.point(focus * vec3(1, 0, 1));
        scenery.tileZ = (rays[2] * underFigure.z + vec3(0, 0, eye.z)) / pattern.period;
        scenery.groundLine = (underFigure.y / underFigure.z - lens.cornerRay.y) / lens.pixel;
    }
    return scenery;
}

gpu::Slice sliceOf(const Shot& shot, const ViewSpace& view, float height) {
    const ViewSettings& settings = shot.scene.view;
    if (settings.slice == SliceAxis::Off) return {};
    const vec3 halfSides = vec3(0.45f, 0.55f, 0.45f) * height;
    const vec3 middle =
        settings.mode == ViewMode::Link ? vec3(0) : shot.actor.focus(shot.frame.phase) + kUp * halfSides.y;
    const int across = int(settings.slice) - int(SliceAxis::X), x = (across + 1) % 3, y = (across + 2) % 3;
    const mat3 axes(1);
    return {view.direction(axes[x]), halfSides[x], view.direction(axes[y]), halfSides[y],
            view.point(middle + axes[across] * settings.sliceOffset * height)};
}

}  // namespace

float shownTravel(const Shot& shot) { return shot.scene.lesson.moonwalk ? 0 : shot.frame.travel; }

void packUniforms(const Shot& shot, FrameUniforms& uniforms) {
    const ViewSpace view(shot.frame.camera);
    gpu::FrameBlock& block = uniforms.block;
    uniforms.coneCount = int(shot.frame.field.cones.size());
    uniforms.linkCount = int(shot.frame.field.links.size());
    block.studio = viewStudio(shot, view);
    block.lens = lensOf(shot, view);
    block.axes = {view.toWorld, glm::transpose(lightAxes(block.studio.toLight))};
    block.figure = figureOf(shot, view, block.lens, block.axes.toLight);
    block.scenery = sceneryOf(shot, view, block.lens);
    block.slice = sliceOf(shot, view, block.lens.height);
    packCones(shot, view, block);
    findNeighbours(block, uniforms.coneCount, hasDomes(shot.scene));
    packLinks(shot, view, uniforms.links);
    findExtents(shot, view, uniforms);
}

}  // namespace fieldwalk
