#include "extents.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "floor_cover.hpp"

namespace fieldwalk {
namespace {

/// A sculpt's box, in the world.
struct PlacedBox {
    vec3 center;
    mat3 halfSides;

    PlacedBox(const Bounds& box, const Transform& place)
        : center(place((box.low + box.high) / 2.0f)), halfSides(place.axes) {
        for (int axis = 0; axis < 3; axis++)
            halfSides[axis] *= (box.high[axis] - box.low[axis]) * place.scale / 2;
    }
    /// From its centre.
    float reach(vec3 direction) const { return glm::dot(glm::abs(direction * halfSides), vec3(1)); }
};

void boundSubject(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                  FrameUniforms& uniforms) {
    gpu::Lens& lens = uniforms.block.lens;
    const int around = lookingDistance(shot, uniforms.block);
    uniforms.subject = uniforms.surroundings = Cover(lens.tileSize);
    ScreenBounds one, face;
    float farthestSquared = 0;
    const auto include = [&](vec3 center, vec3 half, bool hasFace) {
        farthestSquared = std::max(farthestSquared, glm::dot(center, center) + glm::dot(half, half));
        one.includeBox(center, half);
        if (hasFace) face.includeBox(center, half);
    };
    const auto finishOne = [&] {
        const Tile area = std::exchange(one, {}).within(lens);
        uniforms.subject.add(area);
        uniforms.surroundings.add({area.origin - around, area.size + 2 * around});
    };
    // A fillet stands at most a quarter of its blend off one of its two cones.
    std::array<float, kMostCones> swells{};
    for (int i = 0; i < uniforms.coneCount; i++)
        for (const int each : {i, uniforms.block.cones[i].parent})
            swells[each] = std::max(swells[each], uniforms.block.cones[i].k / 4);
    for (const gpu::PosedCone& posed : std::span(uniforms.block.cones).first(uniforms.coneCount)) {
        const sdf::RoundCone& cone = posed.cone;
        const bool hasFace = posed.face > 0 || uniforms.block.cones[posed.parent].face > 0;
        const float swell = swells[&posed - uniforms.block.cones.data()];
        include(cone.start, vec3(cone.radius + swell), hasFace);
        include(cone.start + cone.axis * cone.span, vec3(cone.radius - cone.slope * cone.span + swell),
                hasFace);
        finishOne();
    }
    for (const SculptEntry& sculpt : sculpts.entries()) {
        const PlacedBox box(sculpt.box, shot.field.placed(sculpt.solid).place);
        const mat3& axes = view.toWorld;
        include(view.point(box.center), {box.reach(axes[0]), box.reach(axes[1]), box.reach(axes[2])},
                sculpt.hasFace);
        finishOne();
    }
    for (const gpu::LinkPlace& link : std::span(uniforms.links.links).first(uniforms.linkCount)) {
        include(link.center, vec3(link.le + link.r1 + link.r2), false);
        finishOne();
    }
    lens.farthest = 1.5f * std::sqrt(farthestSquared) + lens.height;
    uniforms.figure = uniforms.subject;
    uniforms.face = face.within(lens);
}

/// Around every shadow on the floor, and every patch of occlusion.
Cover boundShadows(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                   const FrameUniforms& uniforms) {
    const gpu::FrameBlock& block = uniforms.block;
    Cover cover(block.lens.tileSize);
    FloorCover floor(block, cover);
    for (int i = 0; i < uniforms.floorOccluderCount; i++) {
        if (i < uniforms.coneCount) floor.addShadow(block.casters[i]);
        floor.addContact(block.casters[i]);
    }
    const mat3 toLight = block.axes.toLight, worldToLight = glm::transpose(gpu::lightToWorld(block.axes));
    const float blur = 2 * block.sculptLight.texel * float(block.sculptLight.floorCell);
    for (const SculptEntry& sculpt : sculpts.entries()) {
        if (!sculpt.isShaped) continue;
        const PlacedBox box(sculpt.box, shot.field.placed(sculpt.solid).place);
        floor.addShadow(worldToLight * (box.center - view.eye), worldToLight * box.halfSides, blur);
    }
    for (const gpu::LinkPlace& link : std::span(uniforms.links.links).first(uniforms.linkCount)) {
        const vec3 half = toLight * link.y * link.le, start = toLight * link.center - half;
        floor.addShadow({start, link.r1 + link.r2, 2.0f * half, 0});
        floor.addContact({start, link.r1 / 2 + link.r2, 2.0f * half, 0});
    }
    return cover;
}

}  // namespace

int lookingDistance(const Shot& shot, const gpu::FrameBlock& block) {
    const float outline = shot.style.look == Look::Toon ? block.figure.outlinePixels : 0;
    return int(
        std::ceil(std::max(outline, block.sculptLight.occlusionReach + 2 * block.sculptLight.occlusionCell)));
}

void findExtents(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                 FrameUniforms& uniforms) {
    const gpu::Lens& lens = uniforms.block.lens;
    boundSubject(shot, sculpts, view, uniforms);
    uniforms.shadows = boundShadows(shot, sculpts, view, uniforms);

    const vec3 ahead = glm::cross(kUp, view.toWorld[0]);
    const vec3 farEdge = shot.ground.center + ahead * shot.ground.radius;
    ScreenBounds edge;
    edge.include(view.point(farEdge), 0);
    const Tile row = edge.within(lens);
    uniforms.floor = {ivec2(0), {int(lens.tileSize.x), row.origin.y + row.size.y}};
}

}  // namespace fieldwalk
