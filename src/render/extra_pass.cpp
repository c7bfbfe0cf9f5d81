#include "extra_pass.hpp"

#include <algorithm>
#include <utility>

#include "extents.hpp"
#include "fieldwalk/base/parallel.hpp"
#include "screen_bounds.hpp"
#include "shape_table.hpp"

namespace fieldwalk {
namespace {

constexpr float kShadeMargin = 0.2f;  ///< figure heights, for penumbras and the occlusion of the floor
/// Between extras lie the floor and the figure, which their passes cannot skip.
constexpr int kSparePixels = 1500;
constexpr std::size_t kInSquad = 24;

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
    const gpu::Lights& studio = shot.style.studio;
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

}  // namespace

void ExtraPass::findSeen(const Sitting& sitting, const gpu::Lens& lens) {
    const Shot& shot = sitting.shot;
    const std::span<ExtraPlan* const> plans = plans_.update(shot);
    seen_.resize(plans.size());
    if (plans.empty()) return;
    const ViewSpace view(shot.camera);
    // Every tile of a picture must have the same map.
    const Frustum picture(lens, -lens.tileOrigin, lens.pictureSize - lens.tileOrigin);
    const vec3 fall = -shot.style.studio.toLight / shot.style.studio.toLight.y;
    forEachInGroups(plans.size(), 4 * kInSquad, [&](std::size_t i, std::size_t /*group*/) {
        const Extra& extra = shot.extras[i];
        const Bounds box = boundsOf(extra, *plans[i]);
        SeenExtra& seen = seen_[i] = {&extra, plans[i], gpu::kSolidSlots + int(i) % gpu::kExtraSlots, box};
        const vec3 middle = (box.low + box.high) / 2.0f, center = view.point(middle);
        const float radius = glm::distance(box.low, box.high) / 2;
        const vec3 shadowEnd = view.point((middle + fall * box.high.y) * vec3(1, 0, 1));
        // A picture with no ground has no stage.
        seen.shades = (extra.costume || !sitting.options.transparent) &&
                      picture.meets(center, shadowEnd, radius + kShadeMargin * shot.height);
        if (!seen.shades) return;
        seen.range = glm::length(center);
        seen.shadedArea = shadedBy(box, shot, view, lens);
        seen.isSeen = picture.meets(center, center, radius);
        ScreenBounds area;
        for (const vec3 corner : box.corners()) area.include(view.point(corner), 0);
        seen.area = area.within(lens);
    });
    std::erase_if(seen_, [](const SeenExtra& seen) { return !seen.shades; });
    std::ranges::sort(seen_, {}, &SeenExtra::range);
}

void ExtraPass::widenExtents(const Shot& shot, FrameUniforms& uniforms) {
    gpu::Lens& lens = uniforms.block.lens;
    const int around = lookingDistance(shot, uniforms.block);
    bands_ = Bands(lens.tileSize, kSparePixels);
    for (Bands* bands : {&uniforms.subject, &uniforms.surroundings, &uniforms.shadows})
        *bands = reopened(*bands, lens.tileSize);
    for (const SeenExtra& seen : seen_) {
        uniforms.shadows.add(seen.shadedArea);
        if (!seen.isSeen) continue;
        bands_.add(seen.area);
        lens.farthest =
            std::max(lens.farthest, 1.5f * seen.range + glm::distance(seen.box.low, seen.box.high));
    }
    bands_.close();
    for (const Tile area : bands_.tiles()) {
        uniforms.subject.add(area);
        uniforms.surroundings.add({area.origin - around, area.size + 2 * around});
    }
    for (Bands* bands : {&uniforms.subject, &uniforms.surroundings, &uniforms.shadows}) bands->close();
}

void ExtraPass::addNearSolids(const Shot& shot, const gpu::Lens& lens, SculptShaders& shaders) {
    const ViewSpace view(shot.camera);
    marched_.clear();
    for (const Squad& squad : squads_) {
        for (const auto& [seen, solid, parent] : squad.quads.nearSolids) {
            const Field& field = seen->extra->field;
            const MarchPlan& march = seen->plan->marchOf(field, solid, parent, shaders);
            const SculptQuad quad = quadOf(field, march.sculpt, seen->slot, int(shapes_.size()), view, lens);
            if (quad.pixels <= 0) continue;
            shapes_.insert(shapes_.end(), march.rows.begin(), march.rows.end());
            marched_.push_back({quad, march.shader.get(), seen->extra->costume != nullptr});
        }
    }
    // The general shader's go together, and so do the copies of a prop.
    std::ranges::stable_sort(marched_, {}, [](const MarchedSolid& each) {
        return std::pair(each.shader->number, each.quad.sculpt.parentShapeCount > 0);
    });
}

void ExtraPass::prepare(const Sitting& sitting, FrameUniforms& uniforms, SculptShaders& shaders) {
    const Shot& shot = sitting.shot;
    const gpu::Lens& lens = uniforms.block.lens;
    findSeen(sitting, lens);
    squads_.resize((seen_.size() + kInSquad - 1) / kInSquad);
    if (!any()) return;
    widenExtents(shot, uniforms);
    const bool isShaded = sitting.fringe > 0;
    if (isShaded) shade_.fit(shot, seen_, uniforms.block);

    int rows = 0;
    isAllVinyl_ = true;
    for (SeenExtra& seen : seen_) {
        if (!seen.isSeen) continue;
        seen.firstRow = std::exchange(rows, rows + int(seen.plan->touches.size()));
        isAllVinyl_ &= seen.plan->isAllVinyl;
    }
    shapes_.resize(rows);
    for (Squad& squad : squads_) squad.quads.clear(), squad.casters.clear();
    forEachInGroups(seen_.size(), kInSquad, [&](std::size_t i, std::size_t squad) {
        if (seen_[i].isSeen) squads_[squad].quads.add(shot, lens, seen_[i], shapes_);
        if (isShaded) shade_.add(seen_[i], squads_[squad].casters);
    });
    if (isShaded) shade_.addFigure(uniforms.block, uniforms.coneCount, squads_.front().casters);
    addNearSolids(shot, lens, shaders);
}

void ExtraPass::mapShade(Batches& batches, Programs& programs) {
    map_.resize(shade_.size());
    drawInto(mapTarget_, shade_.size());
    clearColor();
    // The outermost texels stay clear, since they stand for all that is beyond them.
    keepTo({ivec2(1), shade_.size() - 2});
    blend(GL_MAX);
    const LinkedProgram& program = programs.linked(Program::ExtraCaster);
    for (const Squad& squad : squads_) batches.addAll(program, squad.casters, gpu::kCastersInBatch);
    batches.draw();
    glDisable(GL_BLEND);
    map_.bind(gpu::kExtraShadeUnit);
}

void ExtraPass::march(unsigned switches, SculptShaders& shaders, Batches& batches, Programs& programs) {
    uploadShapes(shapes_, shapeTable_);
    shapeTable_.bind(gpu::kShapeUnit);
    const auto drawAll = [&](auto kind, Program program, int length) {
        for (const unsigned coat : {0u, unsigned(kCoated)}) {
            for (const Squad& squad : squads_)
                if (const auto& items = coat ? (squad.quads.*kind).coated : (squad.quads.*kind).plain;
                    !items.empty())
                    batches.addAll(programs.linked(program, switches | coat), items, length);
            // A GPU can start on these while the next are copied.
            batches.draw();
            glFlush();
        }
    };
    drawAll(&ExtraQuads::cones, Program::ExtraCone, gpu::kConesInBatch);
    drawAll(&ExtraQuads::pairs, Program::ExtraTip, gpu::kPairsInBatch);
    drawAll(&ExtraQuads::pairs, Program::ExtraPair, gpu::kPairsInBatch);
    drawAll(&ExtraQuads::splats, Program::Splat, gpu::kSplatsInBatch);
    for (const auto& [quad, shader, isOfCrowd] : marched_)
        batches.add(shaders.programFor(*shader, quad, programs, isOfCrowd), quad.sculpt,
                    gpu::kSculptsInBatch);
    batches.draw();
}

void ExtraPass::paintFaces(Batches& batches, Programs& programs) const {
    for (const Squad& squad : squads_)
        if (!squad.quads.faces.empty())
            batches.addAll(programs.linked(Program::ExtraFace), squad.quads.faces, gpu::kFacesInBatch);
    batches.draw();
}

}  // namespace fieldwalk
