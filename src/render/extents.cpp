#include "extents.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "screen_bounds.hpp"

namespace fieldwalk {
namespace {

void boundSubject(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                  FrameUniforms& uniforms) {
    gpu::Lens& lens = uniforms.block.lens;
    const int around = lookingDistance(shot, uniforms.block);
    uniforms.subject = uniforms.surroundings = Bands(lens.tileSize);
    ScreenBounds one, face;
    float farthestSquared = 0;
    const auto include = [&](vec3 center, float radius, bool hasFace) {
        farthestSquared = std::max(farthestSquared, glm::dot(center, center) + radius * radius);
        one.include(center, radius);
        if (hasFace) face.include(center, radius);
    };
    const auto finishOne = [&] {
        const Tile area = std::exchange(one, {}).within(lens);
        uniforms.subject.add(area);
        uniforms.surroundings.add({area.origin - around, area.size + 2 * around});
    };
    for (const gpu::PosedCone& posed : std::span(uniforms.block.cones).first(uniforms.coneCount)) {
        const sdf::RoundCone& cone = posed.cone;
        const bool hasFace = posed.face > 0 || uniforms.block.cones[posed.parent].face > 0;
        include(cone.start, cone.radius + posed.k, hasFace);
        include(cone.start + cone.axis * cone.span, cone.radius - cone.slope * cone.span + posed.k, hasFace);
        finishOne();
    }
    for (const SculptEntry& sculpt : sculpts.entries()) {
        for (const vec3 corner : sculpt.box.corners())
            include(view.point(shot.field.placed(sculpt.solid).place(corner)), 0, sculpt.hasFace);
        finishOne();
    }
    for (const gpu::LinkPlace& link : std::span(uniforms.links.links).first(uniforms.linkCount)) {
        include(link.center, link.le + link.r1 + link.r2, false);
        finishOne();
    }
    lens.farthest = 1.5f * std::sqrt(farthestSquared) + lens.height;
    uniforms.subject.close();
    uniforms.surroundings.close();
    uniforms.figure = uniforms.subject;
    uniforms.face = face.within(lens);
}

/// Around every shadow on the floor, and every patch of occlusion.
Bands boundShadows(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                   const FrameUniforms& uniforms) {
    const gpu::Lens& lens = uniforms.block.lens;
    const gpu::Studio& studio = shot.style.studio;
    const float stretch = 1 / studio.toLight.y;
    // An image of the floor is as wide as a ball's, but far lower.
    const vec3 right = vec3(1, 0, 0), ahead = view.direction(glm::cross(kUp, view.toWorld[0]));
    Bands bands(lens.tileSize);
    ScreenBounds one;
    const auto includeDisc = [&](vec3 center, float radius) {
        const vec3 seen = view.point(center * vec3(1, 0, 1));
        for (int corner = 0; corner < 4; corner++)
            one.include(
                seen + (right * (corner & 1 ? 1.0f : -1.0f) + ahead * (corner & 2 ? 1.0f : -1.0f)) * radius,
                0);
    };
    const auto include = [&](vec3 center, float radius) {
        const float toFloor = std::max(center.y, 0.0f) * stretch;
        includeDisc(center - studio.toLight * toFloor,
                    1.2f * (radius + studio.softness * (toFloor + radius * stretch)) * stretch);
        if (center.y < gpu::kContactReach * radius) includeDisc(center, gpu::kContactReach * radius);
    };
    const auto finishOne = [&] { bands.add(std::exchange(one, {}).within(lens)); };
    for (const Cone& cone : shot.field.cones) {
        include(cone.a, cone.ra);
        include(cone.b, cone.rb);
        finishOne();
    }
    for (const SculptEntry& sculpt : sculpts.entries()) {
        for (const vec3 corner : sculpt.box.corners())
            include(shot.field.placed(sculpt.solid).place(corner), 0.02f * shot.height);
        finishOne();
    }
    const mat3 lightToWorld = gpu::lightToWorld(uniforms.block.axes);
    for (int i = coneSlots(); i < uniforms.floorOccluderCount; i++) {
        const gpu::Caster& caster = uniforms.block.casters[i];
        for (const vec3 end : {caster.start, caster.start + caster.bone})
            includeDisc(view.eye + lightToWorld * end, gpu::kContactReach * caster.radius);
        finishOne();
    }
    for (const Link& link : shot.field.links) {
        include(link.center, link.le + link.r1 + link.r2);
        finishOne();
    }
    bands.close();
    return bands;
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
