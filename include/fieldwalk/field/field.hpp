// The field: the minimum of every link and of every cone blended with its parent.
#pragma once

#include <string_view>
#include <vector>

#include "fieldwalk/rig/skeleton.hpp"

namespace fieldwalk {

/// What a cone is coloured as.
enum class Region { Head, Torso, Hips, Arms, Hands, Legs, Feet, Iron };
inline constexpr int kRegionCount = 8;

inline constexpr int kMostCones = 32;
inline constexpr int kMostLinks = 256;

/// The convex hull of the spheres (a, ra) and (b, rb), in world space.
struct Cone {
    std::string_view name;  ///< points at a literal
    vec3 a{0}, b{0};
    float ra = 0, rb = 0;
    int parent = -1;  ///< the earlier cone that this one blends with
    float k = 0;      ///< blend radius
    Region region = Region::Torso;
    Joint joint = kPelvis;  ///< the joint that carries most of it
};

/// One `linkSDF`. `x` and `y` are unit axes, `y` along its length.
struct Link {
    vec3 center{0}, x = kLeft, y = kUp;
    float le = 0, r1 = 0, r2 = 0;
};

struct Field {
    std::vector<Cone> cones;
    std::vector<Link> links;  ///< in chain order
};

struct Bounds {
    vec3 low{1e30f}, high{-1e30f};

    void include(vec3 center, float radius) {
        low = glm::min(low, center - radius);
        high = glm::max(high, center + radius);
    }
};

float distanceTo(const Cone& cone, vec3 p);
float distanceTo(const Link& link, vec3 p);
/// Cone `index` blended with its parent.
float distanceToPart(const Field& field, int index, vec3 p);
float distanceTo(const Field& field, vec3 p);

/// Calls `visit(center, radius)` for spheres whose hull holds everything solid, the blends' swell included.
template <typename Visit>
void forEachBoundingSphere(const Field& field, Visit visit) {
    const auto visitEnds = [&visit](const Cone& cone, float swell) {
        visit(cone.a, cone.ra + swell);
        visit(cone.b, cone.rb + swell);
    };
    for (const Cone& cone : field.cones) {
        visitEnds(cone, cone.k / 4);
        if (cone.parent >= 0) visitEnds(field.cones[cone.parent], cone.k / 4);
    }
    for (const Link& link : field.links)
        for (const float end : {-link.le, link.le}) visit(link.center + link.y * end, link.r1 + link.r2);
}

/// A box around those spheres.
Bounds boundsOf(const Field& field);

}  // namespace fieldwalk
