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

/// A capsule around a cone, in light space.
struct Capsule {
    vec3 start, bone;
    float radius;

    float top() const { return start.z + std::max(bone.z, 0.0f); }
    float bottom() const { return start.z + std::min(bone.z, 0.0f); }
};

template <typename Vector>
bool isWithin(Vector gap, float reach) {
    return glm::dot(gap, gap) < reach * reach;
}

}  // namespace

void findNeighbours(gpu::FrameBlock& block, int coneCount, bool withKin) {
    std::array<Capsule, kMostCones> capsules{};
    for (int i = 0; i < coneCount; i++) {
        const gpu::Caster& caster = block.casters[i];
        capsules[i] = {caster.start, caster.bone, caster.radius + std::max(caster.radiusChange, 0.0f)};
    }
    block.neighbours = {};
    const float leastPenumbra = gpu::kLeastBodyPenumbra * block.lens.height;

    // Whether cone `from` can matter to a point of part `to`, whose fillet reaches k beyond its cone.
    const auto consider = [&](int to, int from, vec3 gap, vec2 shadowGap) {
        const Capsule &lit = capsules[to], &caster = capsules[from];
        const float skin = lit.radius + block.parts[to].k;
        const float above = caster.top() - lit.bottom() + skin;
        const float penumbra = block.studio.softness * above + leastPenumbra / 2;
        gpu::Neighbours& near = block.neighbours[to];
        const bool shadows = above > 0 && isWithin(shadowGap, skin + caster.radius + penumbra);
        const bool occludes = isWithin(gap, lit.radius + gpu::kOcclusionReach * caster.radius);
        near.shading |= int(shadows || occludes) << from;

        const int parent = block.parts[to].parent, hub = block.parts[from].parent;
        const bool isGrandparent = from == block.parts[parent].parent;
        const float k = block.parts[isGrandparent ? parent : from].k;
        const bool isKin =
            from != to && from != parent && (isGrandparent || hub == to || hub == parent) && k > 0;
        near.kin |= int(withKin && isKin && isWithin(gap, skin + caster.radius + k)) << from;
    };
    for (int i = 0; i < coneCount; i++) {
        for (int j = i; j < coneCount; j++) {
            const Capsule &a = capsules[i], &b = capsules[j];
            const vec3 gap = shortestBetween(a.start, a.bone, b.start, b.bone);
            const vec2 shadowGap = shortestBetween<vec2>(a.start, a.bone, b.start, b.bone);
            consider(i, j, gap, shadowGap);
            consider(j, i, gap, shadowGap);
        }
    }
}

}  // namespace fieldwalk
