#include "extents.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "screen_bounds.hpp"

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
    uniforms.subject = uniforms.surroundings = Bands(lens.tileSize);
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
    for (const gpu::PosedCone& posed : std::span(uniforms.block.cones).first(uniforms.coneCount)) {
        const sdf::RoundCone& cone = posed.cone;
        const bool hasFace = posed.face > 0 || uniforms.block.cones[posed.parent].face > 0;
        include(cone.start, vec3(cone.radius + posed.k), hasFace);
        include(cone.start + cone.axis * cone.span, vec3(cone.radius - cone.slope * cone.span + posed.k),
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
    uniforms.subject.close();
    uniforms.surroundings.close();
    uniforms.figure = uniforms.subject;
    uniforms.face = face.within(lens);
}

/// Around every shadow on the floor, and every patch of occlusion.
Bands boundShadows(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                   const FrameUniforms& uniforms) {
    const gpu::Lens& lens = uniforms.block.lens;
    const gpu::Lights& studio = shot.style.studio;
    const float stretch = 1 / studio.toLight.y;
    // An image of the floor is as wide as a ball's, but far lower.
    const vec3 right = view.toWorld[0], ahead = glm::cross(kUp, right),
               seenAhead = glm::abs(view.direction(ahead));
    Bands bands(lens.tileSize);
    ScreenBounds one;
    const auto includeRectangle = [&](vec3 center, float halfWidth, float halfDepth) {
        one.includeBox(view.point(center * vec3(1, 0, 1)),
                       {halfWidth, seenAhead.y * halfDepth, seenAhead.z * halfDepth});
    };
    const auto includeDisc = [&](vec3 center, float radius) { includeRectangle(center, radius, radius); };
    const auto shadowRadius = [&](float height, float radius) {
        return 1.2f * (radius + studio.softness * (std::max(height, 0.0f) + radius) * stretch) * stretch;
    };
    const auto include = [&](vec3 center, float radius) {
        includeDisc(center - studio.toLight * std::max(center.y, 0.0f) * stretch,
                    shadowRadius(center.y, radius));
        if (center.y < gpu::kContactReach * radius) includeDisc(center, gpu::kContactReach * radius);
    };
    const auto finishOne = [&] { bands.add(std::exchange(one, {}).within(lens)); };
    for (const Cone& cone : shot.field.cones) {
        include(cone.a, cone.ra);
        include(cone.b, cone.rb);
        finishOne();
    }
    for (const SculptEntry& sculpt : sculpts.entries()) {
        const PlacedBox box(sculpt.box, shot.field.placed(sculpt.solid).place);
        const float blur = shadowRadius(box.center.y + box.reach(kUp), 0.02f * shot.height);
        const auto reach = [&](vec3 along) {
            return box.reach(along - kUp * glm::dot(studio.toLight, along) * stretch) + blur;
        };
        includeRectangle(box.center - studio.toLight * box.center.y * stretch, reach(right), reach(ahead));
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
