#include "extents.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace fieldwalk {
namespace {

constexpr float kMargin = 2;  ///< pixels, for the fringe and for edges that read their neighbours

/// A rectangle on the screen around balls in view space.
class ScreenBounds {
public:
    void include(vec3 center, float radius) {
        // The corners of the ball's box bound its image. One that reaches behind the eye has no bound.
        if (center.z <= radius) low_ = vec2(-1e9f), high_ = vec2(1e9f);
        const float nearScale = 1 / std::max(center.z - radius, 1e-6f),
                    farScale = 1 / std::max(center.z + radius, 1e-6f);
        const vec2 least = vec2(center) - radius, most = vec2(center) + radius;
        low_ = glm::min(low_, glm::min(least * nearScale, least * farScale));
        high_ = glm::max(high_, glm::max(most * nearScale, most * farScale));
    }

    Tile within(const gpu::Lens& lens) const {
        const auto toPixel = [&lens](vec2 ray, float margin) {
            return ivec2(glm::clamp((ray - lens.cornerRay) / lens.pixel + margin, vec2(0), lens.tileSize));
        };
        const ivec2 origin = toPixel(low_, -kMargin);
        return {origin, glm::max(toPixel(high_, kMargin + 1) - origin, 0)};
    }

private:
    vec2 low_{1e9f}, high_{-1e9f};
};

/// How many pixels from a hit the lighting looks, beyond the margin.
int lookingDistance(const Shot& shot, const gpu::FrameBlock& block) {
    const float outline = shot.style.look == Look::Toon ? block.figure.outlinePixels : 0;
    return int(
        std::ceil(std::max(outline, block.sculptLight.occlusionReach + 2 * block.sculptLight.occlusionCell)));
}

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
        for (const vec3 corner : cornersOf(sculpt.box))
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
        for (const vec3 corner : cornersOf(sculpt.box))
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

void findExtents(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                 FrameUniforms& uniforms) {
    const gpu::Lens& lens = uniforms.block.lens;
    boundSubject(shot, sculpts, view, uniforms);
    uniforms.shadows = boundShadows(shot, sculpts, view, uniforms);

    const vec3 ahead = glm::cross(kUp, view.toWorld[0]);
    const vec3 farEdge = shot.ground.center + ahead * kFloorRadius * lens.height;
    ScreenBounds edge;
    edge.include(view.point(farEdge), 0);
    const Tile row = edge.within(lens);
    uniforms.floor = {ivec2(0), {int(lens.tileSize.x), row.origin.y + row.size.y}};
}

}  // namespace fieldwalk
