#include "extents.hpp"

#include <algorithm>
#include <span>

namespace fieldwalk {
namespace {

constexpr float kMargin = 2;  ///< pixels, for the fringe and for edges that read their neighbours

/// A rectangle on the screen around balls in view space.
class ScreenBounds {
public:
    void include(vec3 center, float radius) {
        // The corners of the ball's box bound its image. One that reaches behind the eye has no bound.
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

void boundSubject(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                  FrameUniforms& uniforms) {
    ScreenBounds bounds, face;
    float farthestSquared = 0;
    const auto include = [&](vec3 center, float radius, bool hasFace) {
        farthestSquared = std::max(farthestSquared, glm::dot(center, center) + radius * radius);
        bounds.include(center, radius);
        if (hasFace) face.include(center, radius);
    };
    for (const gpu::PosedCone& posed : std::span(uniforms.block.cones).first(uniforms.coneCount)) {
        const sdf::RoundCone& cone = posed.cone;
        const bool hasFace = posed.face > 0 || uniforms.block.cones[posed.parent].face > 0;
        include(cone.start, cone.radius + posed.k, hasFace);
        include(cone.start + cone.axis * cone.span, cone.radius - cone.slope * cone.span + posed.k, hasFace);
    }
    for (const SculptEntry& sculpt : sculpts.entries())
        for (const vec3 corner : cornersOf(sculpt.box))
            include(view.point(shot.field.placed(sculpt.solid).place(corner)), 0, sculpt.hasFace);
    for (const gpu::LinkPlace& link : std::span(uniforms.links.links).first(uniforms.linkCount))
        include(link.center, link.le + link.r1 + link.r2, false);
    gpu::Lens& lens = uniforms.block.lens;
    lens.farthest = 1.5f * std::sqrt(farthestSquared) + lens.height;
    uniforms.subject = bounds.within(lens);
    uniforms.face = face.within(lens);
}

/// A rectangle of the floor around every shadow and every patch of occlusion.
vec4 shadedFloor(const Shot& shot, const SculptList& sculpts, const ViewSpace& view) {
    const gpu::Studio& studio = shot.style.studio;
    const float stretch = 1 / studio.toLight.y;
    Bounds bounds;
    const auto include = [&](vec3 center, float radius) {
        const float toFloor = std::max(center.y, 0.0f) * stretch;
        bounds.include(center - view.eye - studio.toLight * toFloor,
                       1.2f * (radius + studio.softness * (toFloor + radius * stretch)) * stretch);
        if (center.y < gpu::kContactReach * radius)
            bounds.include(center - view.eye, gpu::kContactReach * radius);
    };
    for (const Cone& cone : shot.field.cones) {
        include(cone.a, cone.ra);
        include(cone.b, cone.rb);
    }
    for (const SculptEntry& sculpt : sculpts.entries())
        for (const vec3 corner : cornersOf(sculpt.box))
            include(shot.field.placed(sculpt.solid).place(corner), 0.005f * shot.height);
    for (const Link& link : shot.field.links) include(link.center, link.le + link.r1 + link.r2);
    return {bounds.low.x, bounds.low.z, bounds.high.x, bounds.high.z};
}

}  // namespace

void findExtents(const Shot& shot, const SculptList& sculpts, const ViewSpace& view,
                 FrameUniforms& uniforms) {
    const gpu::Lens& lens = uniforms.block.lens;
    boundSubject(shot, sculpts, view, uniforms);

    const vec4 shaded = uniforms.block.scenery.shaded = shadedFloor(shot, sculpts, view);
    ScreenBounds shadows;
    bool reachesBehind = false;
    for (const float x : {shaded.x, shaded.z}) {
        for (const float z : {shaded.y, shaded.w}) {
            const vec3 corner = view.direction({x, -view.eye.y, z});
            shadows.include(corner, 0);
            reachesBehind |= corner.z <= 0;
        }
    }
    uniforms.shadows = reachesBehind ? Tile{ivec2(0), lens.tileSize} : shadows.within(lens);

    const vec3 ahead = glm::cross(kUp, view.toWorld[0]);
    const vec3 farEdge = shot.ground.center + ahead * kFloorRadius * lens.height;
    ScreenBounds edge;
    edge.include(view.point(farEdge), 0);
    const Tile row = edge.within(lens);
    uniforms.floor = {ivec2(0), {int(lens.tileSize.x), row.origin.y + row.size.y}};
}

}  // namespace fieldwalk
