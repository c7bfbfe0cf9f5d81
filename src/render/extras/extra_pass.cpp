#include "extra_pass.hpp"

#include <algorithm>
#include <utility>

#include "fieldwalk/base/parallel.hpp"
#include "frame/extents.hpp"
#include "frame/floor_cover.hpp"
#include "sculpts/shape_table.hpp"

namespace fieldwalk {
namespace {

constexpr float kShadeMargin = 0.2f;  ///< figure heights, for penumbras and the occlusion of the floor
constexpr std::size_t kInSquad = 24;

Bounds boundsOf(const Extra& extra, const ExtraPlan& plan, int solid) {
    const Transform& place = extra.field.placed(solid).place;
    const SolidPlan& own = plan.solids[solid];
    const vec3 center = place(own.center);
    const mat3 spans(glm::abs(place.axes[0]), glm::abs(place.axes[1]), glm::abs(place.axes[2]));
    const vec3 reach = glm::min(spans * own.half, own.radius) * place.scale + extra.field.blendOf(solid) / 4;
    return {center - reach, center + reach};
}

Bounds boundsOf(const Extra& extra, const ExtraPlan& plan) {
    Bounds bounds;
    for (int solid = 0; solid < extra.field.solidCount(); solid++) {
        const Bounds box = boundsOf(extra, plan, solid);
        bounds = {glm::min(bounds.low, box.low), glm::max(bounds.high, box.high)};
    }
    bounds.low.y = 0;
    return bounds;
}

Tile areaOf(const Bounds& box, const ViewSpace& view, const gpu::Lens& lens) {
    ScreenBounds area;
    std::array<vec3, 8> corners = box.corners();
    for (vec3& corner : corners) corner = view.point(corner);
    for (std::size_t i = 0; i < corners.size(); i++)
        for (const std::size_t axis : {1, 2, 4})
            if ((i & axis) == 0) area.includeLine(corners[i], corners[i | axis], 1e-3f * lens.height);
    return area.within(lens);
}

/// A prop's casters are bounded one by one, and a crowd's many a member at a time.
void coverShade(const SeenExtra& seen, std::span<const gpu::ExtraCaster> casters, FloorCover floor) {
    Bounds whole;
    for (const gpu::ExtraCaster& caster : casters) {
        const float corner = 1 + 0.42f * caster.squareness, margin = caster.blur + caster.contact;
        const float ra = caster.ra * corner + margin, rb = caster.rb * corner + margin;
        if (!seen.extra->costume) floor.addShadow({caster.a, ra, caster.b - caster.a, rb - ra});
        whole.include(caster.a, ra), whole.include(caster.b, rb);
    }
    if (!seen.extra->costume || casters.empty()) return;
    const vec3 half = (whole.high - whole.low) / 2.0f;
    floor.addShadow(whole.low + half, mat3(half.x, 0, 0, 0, half.y, 0, 0, 0, half.z), 0);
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
        seen.isSeen = picture.meets(center, center, radius);
        seen.area = areaOf(box, view, lens);
    });
    std::erase_if(seen_, [](const SeenExtra& seen) { return !seen.shades; });
    std::ranges::sort(seen_, {}, &SeenExtra::range);
}

void ExtraPass::widenExtents(const Shot& shot, FrameUniforms& uniforms) {
    gpu::Lens& lens = uniforms.block.lens;
    const int around = lookingDistance(shot, uniforms.block);
    const ViewSpace view(shot.camera);
    cover_ = Cover(lens.tileSize);
    const auto add = [&](Tile area) {
        cover_.add(area);
        uniforms.surroundings.add({area.origin - around, area.size + 2 * around});
    };
    for (const SeenExtra& seen : seen_) {
        if (!seen.isSeen) continue;
        if (seen.extra->costume) {
            add(seen.area);
        } else {
            for (int solid = 0; solid < seen.extra->field.solidCount(); solid++)
                add(areaOf(boundsOf(*seen.extra, *seen.plan, solid), view, lens));
        }
        lens.farthest =
            std::max(lens.farthest, 1.5f * seen.range + glm::distance(seen.box.low, seen.box.high));
    }
    uniforms.subject.add(cover_);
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
    for (Squad& squad : squads_)
        squad.quads.clear(), squad.casters.clear(), squad.shadows = Cover(lens.tileSize);
    forEachInGroups(seen_.size(), kInSquad, [&](std::size_t i, std::size_t squad) {
        if (seen_[i].isSeen) squads_[squad].quads.add(shot, lens, seen_[i], shapes_);
        if (!isShaded) return;
        ExtraShade::Casters& casters = squads_[squad].casters;
        const std::size_t first = casters.size();
        shade_.add(seen_[i], casters);
        coverShade(seen_[i], std::span(casters).subspan(first), {uniforms.block, squads_[squad].shadows});
    });
    for (const Squad& squad : squads_) uniforms.shadows.add(squad.shadows);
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
        for (const unsigned coat : {0u, unsigned(kCoated)})
            for (const Squad& squad : squads_)
                if (const auto& items = coat ? (squad.quads.*kind).coated : (squad.quads.*kind).plain;
                    !items.empty())
                    batches.addAll(programs.linked(program, switches | coat), items, length);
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
