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

/// Adds a cone to one set of each column that comes within a tapered capsule, given in columns.
void addToColumns(int cone, vec3 a, vec3 b, int gpu::Column::*set, NeighbourTable& table) {
    const auto columnAt = [](float place) { return std::clamp(int(place), 0, gpu::kColumnsInSide - 1); };
    const vec3 bone = b - a;
    const float radius = std::max(a.z, b.z), perRow = 1 / (std::abs(bone.y) < 1e-6f ? 1e-6f : bone.y);
    const float low = std::min(a.y - a.z, b.y - b.z), high = std::max(a.y + a.z, b.y + b.z);
    for (int row = columnAt(low); row <= columnAt(high); row++) {
        // The outermost stand for all that is beyond them.
        const vec2 edges(row == 0 ? low : float(row), row == gpu::kColumnsInSide - 1 ? high : float(row + 1));
        // Only this stretch of the bone can reach the row.
        const vec2 along = glm::clamp((edges + vec2(-radius, radius) - a.y) * perRow, 0.0f, 1.0f);
        const vec2 x = a.x + bone.x * along, y = a.y + bone.y * along, radii = a.z + bone.z * along;
        const float gap = std::max({edges.x - std::max(y.x, y.y), std::min(y.x, y.y) - edges.y, 0.0f});
        const vec2 reach = glm::sqrt(glm::max(radii * radii - gap * gap, 0.0f));
        const int last = columnAt(std::max(x.x + reach.x, x.y + reach.y));
        for (int column = columnAt(std::min(x.x - reach.x, x.y - reach.y)); column <= last; column++)
            table.columns[row][column].*set |= 1 << cone;
    }
}

void fillColumns(int coneCount, const gpu::FrameBlock& block, NeighbourTable& table) {
    const vec3 middle = mat3(block.axes.toLight) * block.figure.middle;
    const float perMetre = block.figure.packedPerMetre / gpu::kColumnWidth;
    // A cone may be the kin of another by its own fillet, or by that of a child.
    std::array<float, kMostCones> fillets{};
    for (int i = 0; i < coneCount; i++)
        for (const int each : {i, block.cones[i].parent})
            fillets[each] = std::max(fillets[each], block.cones[i].k);
    table.columns = {};
    for (int i = 0; i < coneCount; i++) {
        const gpu::Caster& caster = block.casters[i];
        const vec3 a = caster.start - middle, b = a + caster.bone;
        const vec2 radii(caster.radius, caster.radius + caster.radiusChange);
        const auto add = [&](int gpu::Column::*set, vec2 reach) {
            const vec3 center(vec2(gpu::kColumnsInSide / 2.0f), 0);
            addToColumns(i, vec3(vec2(a), reach.x) * perMetre + center,
                         vec3(vec2(b), reach.y) * perMetre + center, set, table);
        };
        // No part of the figure is much further from the light than its height beyond its middle.
        add(&gpu::Column::shadowing, radii + penumbraOf(std::max(a.z, b.z) + block.lens.height, block));
        add(&gpu::Column::occluding, radii * gpu::kOcclusionReach);
        add(&gpu::Column::blending, radii + fillets[i]);
    }
}

void packCasters(int coneCount, gpu::FrameBlock& block, NeighbourTable& table) {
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
    for (int i = 0; i < coneCount; i++) {
        const gpu::Caster& caster = block.casters[i];
        const gpu::PosedCone& posed = block.cones[i];
        const auto blend = [perMetre](float k, int cone) { return int(k * perMetre + 1) * 256 + cone; };
        table.casters[i] =
            packed(vec4(caster.start - mat3(block.axes.toLight) * middle, caster.radius) * perMetre,
                   vec4(caster.bone, caster.radiusChange) * perMetre);
        block.blends[i].x = blend(posed.k, posed.parent);
        table.solids[i].parentBlend = blend(block.cones[posed.parent].k, posed.parent);
    }
}

}  // namespace

void findNeighbours(const Shot& shot, const SculptList& sculpts, const ViewSpace& view, bool withKin,
                    gpu::FrameBlock& block, NeighbourTable& table) {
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
    table.solids = {};
    packCasters(coneCount, block, table);
    fillColumns(coneCount, block, table);

    const auto consider = [&](int to, int from, vec3 gap, vec2 shadowGap) {
        const Capsule &lit = capsules[to], &caster = capsules[from];
        const float fillet = block.cones[to].k;
        gpu::Neighbours& near = table.solids[to];
        addShading(from, caster, lit, fillet, gap, shadowGap, block, near);

        const int parent = block.cones[to].parent, hub = block.cones[from].parent;
        const bool isGrandparent = from == block.cones[parent].parent;
        const float k = block.cones[isGrandparent ? parent : from].k;
        const bool isKin = from != parent && (isGrandparent || hub == to || hub == parent) && k > 0 &&
                           sculpts.keptShareOf(from) > 0.5f;
        near.kin |= int(withKin && isKin && isWithin(gap, lit.radius + fillet + caster.radius + k)) << from;
    };
    for (int i = 0; i < coneCount; i++) {
        for (int j = i + 1; j < coneCount; j++) {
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
                       table.solids[gpu::slotOf(shot.field, sculpt.solid)]);
        }
    }
}

}  // namespace fieldwalk
