#include "extra_pass.hpp"

#include <algorithm>

#include "extents.hpp"
#include "screen_bounds.hpp"
#include "shape_table.hpp"

namespace fieldwalk {
namespace {

constexpr float kShadeMargin = 0.2f;  ///< figure heights, for penumbras and the occlusion of the floor
/// Between extras lie the floor and the figure, which their passes cannot skip.
constexpr int kSparePixels = 1500;

Bounds boundsOf(const Extra& extra, const ExtraPlan& plan) {
    Bounds bounds;
    for (int solid = 0; solid < extra.field.solidCount(); solid++) {
        const Transform& place = extra.field.placed(solid).place;
        const SolidPlan& own = plan.solids[solid];
        const vec3 center = place(own.center);
        const mat3 spans(glm::abs(place.axes[0]), glm::abs(place.axes[1]), glm::abs(place.axes[2]));
        const vec3 reach =
            glm::min(spans * own.half, own.radius) * place.scale + extra.field.blendOf(solid) / 4;
        bounds = {glm::min(bounds.low, center - reach), glm::max(bounds.high, center + reach)};
    }
    bounds.low.y = 0;
    return bounds;
}

/// The pixels that show the floor under a box, and its shadow.
Tile shadedBy(const Bounds& box, const Shot& shot, const ViewSpace& view, const gpu::Lens& lens) {
    const gpu::Studio& studio = shot.style.studio;
    const float toFloor = box.high.y / studio.toLight.y;
    const float margin = std::min(kShadeMargin * shot.height, glm::distance(box.low, box.high)) +
                         studio.softness * toFloor / studio.toLight.y;
    const vec3 fall = -studio.toLight * toFloor;
    const vec3 low = box.low + glm::min(fall, 0.0f) - margin, high = box.high + glm::max(fall, 0.0f) + margin;
    const std::array corners{view.point({low.x, 0, low.z}), view.point({high.x, 0, low.z}),
                             view.point({high.x, 0, high.z}), view.point({low.x, 0, high.z})};
    ScreenBounds shaded;
    for (std::size_t i = 0; i < corners.size(); i++)
        shaded.includeLine(corners[i], corners[(i + 1) % corners.size()], 1e-3f * shot.height);
    return shaded.within(lens);
}

Bands reopened(const Bands& closed, ivec2 size) {
    Bands bands(size, kSparePixels);
    for (const Tile band : closed.tiles()) bands.add(band);
    return bands;
}

template <typename Item>
void addByCoat(const ByCoat<Item>& items, Program program, unsigned switches, int length, Batches& batches,
               Programs& programs) {
    if (!items.plain.empty()) batches.addAll(programs.linked(program, switches), items.plain, length);
    if (!items.coated.empty())
        batches.addAll(programs.linked(program, switches | kCoated), items.coated, length);
}

}  // namespace

void ExtraPass::prepare(const Sitting& sitting, FrameUniforms& uniforms, SculptShaders& shaders) {
    const Shot& shot = sitting.shot;
    const std::span<ExtraPlan* const> plans = plans_.update(shot);
    quads_.clear();
    shading_.clear();
    bounds_.clear();
    if (plans.empty()) return;

    gpu::Lens& lens = uniforms.block.lens;
    const ViewSpace view(shot.camera);
    // Every tile of a picture must have the same map.
    const Frustum picture(lens, -lens.tileOrigin, lens.pictureSize - lens.tileOrigin);
    const vec3 fall = -shot.style.studio.toLight / shot.style.studio.toLight.y;
    const int around = lookingDistance(shot, uniforms.block);
    bands_ = Bands(lens.tileSize, kSparePixels);
    for (Bands* bands : {&uniforms.subject, &uniforms.surroundings, &uniforms.shadows})
        *bands = reopened(*bands, lens.tileSize);
    isAllVinyl_ = true;

    for (std::size_t i = 0; i < plans.size(); i++) {
        // A picture with no ground has no stage.
        if (sitting.options.transparent && !shot.extras[i].costume) continue;
        const Bounds box = boundsOf(shot.extras[i], *plans[i]);
        const vec3 middle = (box.low + box.high) / 2.0f, center = view.point(middle);
        const float radius = glm::distance(box.low, box.high) / 2;
        const vec3 shadowEnd = view.point(middle * vec3(1, 0, 1) + fall * box.high.y * vec3(1, 0, 1));
        if (!picture.meets(center, shadowEnd, radius + kShadeMargin * shot.height)) continue;
        shading_.push_back(i);
        bounds_.push_back(box);

        uniforms.shadows.add(shadedBy(box, shot, view, lens));
        if (!picture.meets(center, center, radius)) continue;
        ScreenBounds seen;
        for (const vec3 corner : box.corners()) seen.include(view.point(corner), 0);
        const Tile area = seen.within(lens);
        bands_.add(area);
        uniforms.subject.add(area);
        uniforms.surroundings.add({area.origin - around, area.size + 2 * around});
        lens.farthest = std::max(lens.farthest, 1.5f * (glm::length(center) + radius));
        isAllVinyl_ &= plans[i]->isAllVinyl;
        quads_.add(sitting, lens, shot.extras[i], *plans[i], int(i), shaders);
    }
    for (Bands* bands : {&bands_, &uniforms.subject, &uniforms.surroundings, &uniforms.shadows})
        bands->close();
    if (!any() || sitting.fringe == 0) return;

    shade_.fit(shot, bounds_, uniforms.block);
    for (std::size_t i = 0; i < shading_.size(); i++)
        shade_.add(shot.extras[shading_[i]], *plans[shading_[i]], bounds_[i]);
    shade_.addFigure(uniforms.block, uniforms.coneCount);
}

void ExtraPass::mapShade(Batches& batches, Programs& programs) {
    map_.resize(shade_.size());
    drawInto(mapTarget_, shade_.size());
    clearColor();
    // The outermost texels stay clear, since they stand for all that is beyond them.
    keepTo({ivec2(1), shade_.size() - 2});
    blend(GL_MAX);
    batches.addAll(programs.linked(Program::ExtraCaster), shade_.casters(), gpu::kCastersInBatch);
    batches.draw();
    glDisable(GL_BLEND);
    map_.bind(gpu::kExtraShadeUnit);
}

void ExtraPass::march(unsigned switches, SculptShaders& shaders, Batches& batches, Programs& programs) {
    uploadShapes(quads_.shapes, shapeTable_);
    shapeTable_.bind(gpu::kShapeUnit);
    addByCoat(quads_.cones, Program::ExtraCone, 0, gpu::kConesInBatch, batches, programs);
    addByCoat(quads_.pairs, Program::ExtraPair, switches, gpu::kPairsInBatch, batches, programs);
    addByCoat(quads_.pairs, Program::ExtraTip, 0, gpu::kPairsInBatch, batches, programs);
    addByCoat(quads_.splats, Program::Splat, 0, gpu::kSplatsInBatch, batches, programs);
    // The general shader's go together, and so do the copies of a prop.
    std::ranges::stable_sort(quads_.sculpts, {}, [](const MarchedExtra& each) {
        return std::pair(each.shader->number, each.quad.sculpt.parentShapeCount > 0);
    });
    for (const auto& [quad, shader, isOfCrowd] : quads_.sculpts)
        batches.add(shaders.programFor(*shader, quad, programs, isOfCrowd), quad.sculpt,
                    gpu::kSculptsInBatch);
    batches.draw();
}

void ExtraPass::paintFaces(Batches& batches, Programs& programs) const {
    if (quads_.faces.empty()) return;
    batches.addAll(programs.linked(Program::ExtraFace), quads_.faces, gpu::kFacesInBatch);
    batches.draw();
}

}  // namespace fieldwalk
