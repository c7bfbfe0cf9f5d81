#include "neighbours.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

/// The shortest vector from a point of one segment to a point of another, in any number of dimensions.
template <typename Vector>
Vector shortestBetween(Vector from, Vector fromBone, Vector to, Vector toBone) {
    const Vector offset = from - to;
    const float a = glm::dot(fromBone, fromBone) + 1e-12f, b = glm::dot(fromBone, toBone);
    const float c = glm::dot(toBone, toBone) + 1e-12f;
    const float d = glm::dot(fromBone, offset), e = glm::dot(toBone, offset);
    float s = glm::clamp((b * e - c * d) / std::max(a * c - b * b, 1e-20f), 0.0f, 1.0f);
    const float t = glm::clamp((b * s + e) / c, 0.0f, 1.0f);
    s = glm::clamp((b * t - d) / a, 0.0f, 1.0f);
    return toBone * t - fromBone * s - offset;
}

/// Around a solid, in light space.
struct Capsule {
    vec3 start, bone;
    float radius;

    float top() const { return start.z + std::max(bone.z, 0.0f); }
    float bottom() const { return start.z + std::min(bone.z, 0.0f); }
};

/// A disc around a capsule as the light sees it, which rules out most pairs cheaply.
struct Disc {
    vec2 center{0};
    float radius = 0;

    Disc() = default;
    Disc(const Capsule& capsule, float margin)
        : center(capsule.start + capsule.bone / 2.0f),
          radius(glm::length(vec2(capsule.bone)) / 2 + capsule.radius + margin) {}
};

template <typename Vector>
bool isWithin(Vector gap, float reach) {
    return glm::dot(gap, gap) < reach * reach;
}

/// Half the width of a shadow's edge, `below` its caster.
float penumbraOf(float below, const gpu::FrameBlock& block) {
    return block.studio.softness * below + gpu::kLeastBodyPenumbra * block.lens.height / 2;
}

/// Adds cone `from` where it can shadow or occlude a point within `fillet` of a solid. The gaps are between
/// their bones.
void addShading(int from, const Capsule& caster, const Capsule& lit, float fillet, vec3 gap, vec2 shadowGap,
                const gpu::FrameBlock& block, gpu::Neighbours& near) {
    const float skin = lit.radius + fillet, above = caster.top() - lit.bottom() + skin;
    near.shadowing |= int(above > 0 && isWithin(shadowGap, skin + caster.radius + penumbraOf(above, block)))
                      << from;
    near.occluding |= int(isWithin(gap, lit.radius + gpu::kOcclusionReach * caster.radius)) << from;
}

std::pair<vec3, vec2> gapsBetween(const Capsule& a, const Capsule& b) {
    return {shortestBetween(a.start, a.bone, b.start, b.bone),
            shortestBetween<vec2>(a.start, a.bone, b.start, b.bone)};
}

/// Along the box's longest side.
Capsule capsuleAround(const Bounds& box, const Transform& toLight) {
    const vec3 half = (box.high - box.low) / 2.0f;
    const vec3 along = half * mat3(1)[longestAxisOf(half)], start = toLight(box.low + half - along);
    return {start, toLight(box.low + half + along) - start, glm::length(half - along) * toLight.scale};
}

void addToStrips(int cone, gpu::FrameBlock& block) {
    const gpu::Caster& caster = block.casters[cone];
    const vec3 a = caster.start - mat3(block.axes.toLight) * block.figure.middle, b = a + caster.bone;
    const float ra = caster.radius, rb = ra + caster.radiusChange;
    // No part of the figure is much further from the light than its height beyond its middle.
    const float penumbra = penumbraOf(std::max(a.z, b.z) + block.lens.height, block);
    const auto stripsAt = [&](vec2 place) {
        return glm::clamp(
            ivec2(place * block.figure.packedPerMetre / gpu::kPackedStrip + gpu::kStrips / 2.0f), 0,
            gpu::kStrips - 1);
    };
    for (const int set : {0, 1}) {
        const vec2 reach = set == 0 ? vec2(ra, rb) + penumbra : vec2(ra, rb) * gpu::kOcclusionReach;
        const ivec2 first = stripsAt(glm::min(vec2(a) - reach.x, vec2(b) - reach.y));
        const ivec2 last = stripsAt(glm::max(vec2(a) + reach.x, vec2(b) + reach.y));
        for (int i = first.x; i <= last.x; i++) block.strips[i].column[set] |= 1 << cone;
        for (int i = first.y; i <= last.y; i++) block.strips[i].row[set] |= 1 << cone;
    }
}

}  // namespace

void findNeighbours(const Shot& shot, const SculptList& sculpts, const ViewSpace& view, bool withKin,
                    gpu::FrameBlock& block) {
    const int coneCount = int(shot.field.cones.size());
    std::array<Capsule, kMostCones> capsules{};
    std::array<Disc, kMostCones> sways{};  // of each cone's shadow and occlusion
    for (int i = 0; i < coneCount; i++) {
        const gpu::Caster& caster = block.casters[i];
        capsules[i] = {caster.start, caster.bone, caster.radius + std::max(caster.radiusChange, 0.0f)};
        const float aboveFigure =
            capsules[i].top() - (mat3(block.axes.toLight) * block.figure.middle).z + block.lens.height;
        sways[i] = {capsules[i], std::max(penumbraOf(aboveFigure, block),
                                          (gpu::kOcclusionReach - 1) * capsules[i].radius)};
    }
    block.neighbours = {};

    const auto consider = [&](int to, int from, vec3 gap, vec2 shadowGap) {
        const Capsule &lit = capsules[to], &caster = capsules[from];
        const float fillet = block.cones[to].k;
        gpu::Neighbours& near = block.neighbours[to];
        addShading(from, caster, lit, fillet, gap, shadowGap, block, near);

        const int parent = block.cones[to].parent, hub = block.cones[from].parent;
        const bool isGrandparent = from == block.cones[parent].parent;
        const float k = block.cones[isGrandparent ? parent : from].k;
        const bool isKin = from != to && from != parent && (isGrandparent || hub == to || hub == parent) &&
                           k > 0 && sculpts.keptShareOf(from) > 0.5f;
        near.kin |= int(withKin && isKin && isWithin(gap, lit.radius + fillet + caster.radius + k)) << from;
    };
    for (int i = 0; i < coneCount; i++) {
        for (int j = i; j < coneCount; j++) {
            const auto [gap, shadowGap] = gapsBetween(capsules[i], capsules[j]);
            consider(i, j, gap, shadowGap);
            consider(j, i, gap, shadowGap);
        }
    }

    const mat3 worldToLight = glm::transpose(gpu::lightToWorld(block.axes));
    for (const SculptEntry& sculpt : sculpts.entries()) {
        if (shot.field.isBare(sculpt.solid)) continue;
        const Transform& place = shot.field.placed(sculpt.solid).place;
        const Capsule lit = capsuleAround(
            sculpt.box, {worldToLight * (place.origin - view.eye), worldToLight * place.axes, place.scale});
        const Disc disc(lit, 0);
        for (int from = 0; from < coneCount; from++) {
            if (!isWithin(disc.center - sways[from].center, disc.radius + sways[from].radius)) continue;
            const auto [gap, shadowGap] = gapsBetween(lit, capsules[from]);
            addShading(from, capsules[from], lit, 0, gap, shadowGap, block,
                       block.neighbours[gpu::slotOf(shot.field, sculpt.solid)]);
        }
    }
}

void packForLighting(int coneCount, gpu::FrameBlock& block) {
    const vec3 middle = block.figure.middle;
    float longest = block.lens.height;
    for (const gpu::PosedCone& posed : std::span(block.cones).first(coneCount))
        longest = std::max({longest, glm::distance(posed.cone.start, middle), posed.cone.span, posed.k});
    constexpr float kLargestHalf = 32767;
    const float perMetre = block.figure.packedPerMetre = kLargestHalf / longest;
    const auto packed = [](vec4 low, vec4 high) {
        const auto halves = [](vec4 values) {
            return glm::ivec4(glm::round(glm::clamp(values, -kLargestHalf, kLargestHalf)));
        };
        return halves(high) * 65536 + (halves(low) & 65535);
    };
    block.strips = {};
    for (int i = 0; i < coneCount; i++) {
        const gpu::Caster& caster = block.casters[i];
        const gpu::PosedCone& posed = block.cones[i];
        const auto blend = [perMetre](float k, int cone) { return int(k * perMetre + 1) * 256 + cone; };
        block.packedCones[i] = {
            packed(vec4(caster.start - mat3(block.axes.toLight) * middle, caster.radius) * perMetre,
                   vec4(caster.bone, caster.radiusChange) * perMetre),
            blend(posed.k, posed.parent)};
        block.neighbours[i].parentBlend = blend(block.cones[posed.parent].k, posed.parent);
        addToStrips(i, block);
    }
}

}  // namespace fieldwalk
