#include "extra_shade.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kTexelsInPixel = 0.5f;
constexpr int kFewestShadeTexels = 128, kMostShadeTexels = 1536;
constexpr float kStandBack = 4;     ///< figure heights behind the eye, from where the map is seen
constexpr float kLeastArea = 0.7f;  ///< texels, of a shadow that is cast
constexpr float kContactShare = 1.2f, kWidestContact = 0.16f;  ///< of a caster's radius; in figure heights

/// A capsule about as long, wide and square as the piece looks from the light.
gpu::ExtraCaster casterOf(const Piece& piece, const Transform& toLight) {
    const gpu::TableShape& shape = piece.shape;
    const auto kind = ShapeKind(shape.kind);
    if (piece.isWholeCone())
        return {toLight(shape.center - shape.y * shape.size.y), shape.size.x * toLight.scale,
                toLight(shape.center + shape.y * shape.size.y), shape.size.z * toLight.scale};
    const mat3 own(shape.x, shape.y, glm::cross(shape.x, shape.y));
    const vec3 half = (piece.box.high - piece.box.low) / 2.0f,
               center = toLight(shape.center + own * (piece.box.low + half));
    mat3 sides = toLight.axes * own;
    for (int axis = 0; axis < 3; axis++) sides[axis] *= half[axis] * toLight.scale;
    const mat3 rows = glm::transpose(sides);
    const vec3 seen = rows[0] * rows[0] + rows[1] * rows[1];
    const bool tapers =
        kind == ShapeKind::Cone || (kind == ShapeKind::Cylinder && shape.size.x != shape.size.z);
    const int longest = tapers && 2 * seen.y > std::max(seen.x, seen.z) ? 1 : longestAxisOf(seen);
    const vec3 along = sides[longest] / (std::sqrt(seen[longest]) + 1e-9f);

    const float squareness = kind == ShapeKind::Box ? 0.7f : kind == ShapeKind::Cylinder ? 0.25f : 0;
    const auto reach = [&](vec2 direction) {
        const vec3 parts = glm::abs(rows[0] * direction.x + rows[1] * direction.y);
        return glm::mix(glm::length(parts), parts.x + parts.y + parts.z, squareness);
    };
    const float length = reach(along), width = std::min(reach({along.y, -along.x}), length);
    vec2 radii(width);
    if (tapers && longest == 1)
        radii *= vec2(shape.size.x, shape.size.z) / std::max(shape.size.x, shape.size.z);
    return {center - along * (length - radii.x), radii.x, center + along * (length - radii.y), radii.y,
            squareness};
}

/// How far a ball lies from the capsule's bone, and by how much it is the stouter there.
vec2 misfitOf(const gpu::ExtraCaster& caster, vec3 center, float radius) {
    const vec3 bone = caster.b - caster.a;
    const float h =
        glm::clamp(glm::dot(center - caster.a, bone) / (glm::dot(bone, bone) + 1e-12f), 0.0f, 1.0f);
    return {glm::distance(center, caster.a + bone * h), radius - glm::mix(caster.ra, caster.rb, h)};
}

/// Makes one caster stand for the next too, if that is right to within `slack`.
bool absorbs(gpu::ExtraCaster& caster, const gpu::ExtraCaster& next, float slack) {
    const auto juts = [&](vec3 center, float radius) {
        const vec2 misfit = misfitOf(caster, center, radius);
        return misfit.x + misfit.y > slack;
    };
    if (!juts(next.a, next.ra) && !juts(next.b, next.rb)) return true;
    if (glm::distance(caster.b, next.a) > caster.rb + next.ra) return false;
    gpu::ExtraCaster joined = caster;
    joined.b = next.b, joined.rb = next.rb;
    const auto strays = [&](vec3 center, float radius) {
        const vec2 misfit = misfitOf(joined, center, radius);
        return misfit.x + std::abs(misfit.y) > slack;
    };
    if (strays(caster.b, caster.rb) || strays(next.a, next.ra)) return false;
    caster = joined;
    return true;
}

}  // namespace

void ExtraShade::fit(const Shot& shot, std::span<const SeenExtra> extras, gpu::FrameBlock& block) {
    const gpu::Lens& lens = block.lens;
    view_ = ViewSpace(shot.camera);
    height_ = shot.height;
    const mat3 worldToLight = glm::transpose(gpu::lightToWorld(block.axes));
    toLight_ = {-(worldToLight * view_.eye), worldToLight};
    floorPlane_ = vec4(worldToLight * kUp, view_.eye.y);
    size_ = glm::clamp(ivec2(lens.pictureSize * kTexelsInPixel), kFewestShadeTexels, kMostShadeTexels);

    // Each row gives a length along the floor, to where the shadow of a point in view space falls.
    const vec3 toLight = block.studio.toLight;
    const auto rowAlong = [&](vec3 direction) {
        return vec4(direction, 0) -
               lens.floorPlane * (glm::dot(toLight, direction) / shot.style.studio.toLight.y);
    };
    const float standBack = view_.eye.y + kStandBack * height_;
    const vec4 acrossRow = rowAlong({1, 0, 0});
    depthRow_ = rowAlong(view_.direction(glm::cross(kUp, view_.toWorld[0]))) + vec4(0, 0, 0, standBack);

    vec2 low(1e30f), high(-1e30f);
    float top = height_;
    const auto include = [&](const Bounds& box) {
        top = std::max(top, box.high.y);
        const vec3 margin(kWidestContact * height_, 0, kWidestContact * height_);
        for (const vec3 corner : Bounds{box.low - margin, box.high + margin}.corners()) {
            const vec4 point(view_.point(corner), 1);
            const vec2 place =
                vec2(glm::dot(acrossRow, point), 1) / std::max(glm::dot(depthRow_, point), standBack / 2);
            low = glm::min(low, place), high = glm::max(high, place);
        }
    };
    std::ranges::for_each(extras, include, &SeenExtra::box);
    include({shot.middle - 0.6f * height_, shot.middle + 0.7f * height_});

    const vec2 span = glm::max(high - low, 1e-12f);
    texelGrowth_ = span / vec2(size_) * vec2(1, shot.style.studio.toLight.y);
    const vec3 middle = block.figure.middle;
    block.shadeMap = {
        .u = (acrossRow - low.x * depthRow_) / span.x,
        .v = (vec4(0, 0, 0, 1) - low.y * depthRow_) / span.y,
        .w = depthRow_,
        .top = top,
        .texel = texelAt(middle) / std::max(glm::dot(depthRow_, vec4(middle, 1)), standBack / 2)};
}

float ExtraShade::texelAt(vec3 view) const {
    const float depth = std::abs(glm::dot(depthRow_, vec4(view, 1)));
    return depth * std::max(texelGrowth_.x, texelGrowth_.y * depth);
}

void ExtraShade::add(const SeenExtra& seen, Casters& casters) const {
    const Extra& extra = *seen.extra;
    const ExtraPlan& plan = *seen.plan;
    const float texel = texelAt(view_.point((seen.box.low + seen.box.high) / 2.0f));
    const std::size_t first = casters.size();
    for (int solid = 0; solid < extra.field.solidCount(); solid++) {
        const Transform& world = extra.field.placed(solid).place;
        if (plan.solids[solid].radius * world.scale < texel / 2) continue;
        const Transform place = toLight_ * world;
        for (const Piece& piece : plan.piecesOf(plan.solids[solid])) {
            if (piece.radius * place.scale < texel) continue;
            const gpu::ExtraCaster caster = casterOf(piece, place);
            if (casters.size() == first || !absorbs(casters.back(), caster, 0.7f * texel))
                casters.push_back(caster);
        }
    }
    const auto isSlight = [&](const gpu::ExtraCaster& caster) {
        const float width = caster.ra + caster.rb;
        return width * (glm::distance(vec2(caster.a), vec2(caster.b)) + 0.8f * width) <
               kLeastArea * texel * texel;
    };
    casters.erase(std::remove_if(casters.begin() + std::ptrdiff_t(first), casters.end(), isSlight),
                  casters.end());
    for (gpu::ExtraCaster& caster : std::span(casters).subspan(first)) {
        const float radius = std::max(caster.ra, caster.rb);
        const float lowest =
            std::min(glm::dot(floorPlane_, vec4(caster.a, 1)), glm::dot(floorPlane_, vec4(caster.b, 1)));
        const float contact = std::min(kContactShare * radius, kWidestContact * height_);
        caster.blur = 1.2f * texel;
        caster.contact = lowest < radius + contact ? contact : 0;
    }
}

void ExtraShade::addFigure(const gpu::FrameBlock& block, int coneCount, Casters& casters) const {
    for (const gpu::Caster& cone : std::span(block.casters).first(coneCount))
        casters.push_back({.a = cone.start,
                           .ra = cone.radius,
                           .b = cone.start + cone.bone,
                           .rb = cone.radius + cone.radiusChange,
                           .blur = 1.2f * texelAt(block.figure.middle),
                           .isFigure = 1});
}

}  // namespace fieldwalk
