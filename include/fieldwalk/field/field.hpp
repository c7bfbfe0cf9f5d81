// The field: the minimum of every link and of every solid blended with its parent.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fieldwalk/field/solid.hpp"
#include "fieldwalk/rig/skeleton.hpp"

namespace fieldwalk {

inline constexpr int kMostCones = 32;
inline constexpr int kMostLinks = 256;

/// The convex hull of the spheres (a, ra) and (b, rb).
struct Cone {
    std::string_view name;  ///< points at a literal
    vec3 a{0}, b{0};
    float ra = 0, rb = 0;
    int parent = -1;  ///< the earlier cone that this one blends with
    float k = 0;      ///< blend radius
    Swatch swatch = Swatch::Torso;
    std::optional<Joint> joint;  ///< the one that carries it; the chain's ball has none
    /// In a character's cones: this one as a first shape, followed by those merged into it.
    PlacedSolid placed;

    bool isSculpted() const { return placed.solid && placed.solid->shapes().size() > 1; }
};

/// A solid that is no cone.
struct Part {
    std::string name;
    PlacedSolid placed;
    int cone = 0;      ///< the one whose joint carries it: its host's, but a leg's for a skirt's fold
    int onPart = -1;   ///< the earlier part that it is on, if any
    float k = 0;       ///< blend radius with what it is directly on
    int swinger = -1;  ///< the character's swinger that carries it, if its joint alone does not
};

/// One `linkSDF`. `x` and `y` are unit axes, `y` along its length.
struct Link {
    vec3 center{0}, x = kLeft, y = kUp;
    float le = 0, r1 = 0, r2 = 0;
};

/// In world space. Its solids are numbered through the cones and then the parts.
struct Field {
    std::vector<Cone> cones;
    std::vector<Link> links;  ///< in chain order
    std::vector<Part> parts;

    int solidCount() const { return int(cones.size() + parts.size()); }
    /// Null for a cone.
    const Part* partOf(int solid) const {
        return solid < std::ssize(cones) ? nullptr : &parts[std::size_t(solid) - cones.size()];
    }
    /// The solid itself, or the cone that carries it.
    const Cone& coneOf(int solid) const { return cones[partOf(solid) ? partOf(solid)->cone : solid]; }
    const PlacedSolid& placed(int solid) const {
        return partOf(solid) ? partOf(solid)->placed : cones[solid].placed;
    }
    /// Whether the solid is a cone and nothing more.
    bool isBare(int solid) const { return !partOf(solid) && !cones[solid].isSculpted(); }
    /// -1 for none.
    int parentOf(int solid) const {
        const Part* part = partOf(solid);
        return !part ? cones[solid].parent : part->onPart < 0 ? part->cone : int(cones.size()) + part->onPart;
    }
    float blendOf(int solid) const { return partOf(solid) ? partOf(solid)->k : cones[solid].k; }
};

/// With the shapes merged into it.
float distanceTo(const Cone& cone, vec3 p);
float distanceTo(const Link& link, vec3 p);
/// One solid by itself, and blended with its parent.
float distanceToSolid(const Field& field, int solid, vec3 p);
float distanceToBlend(const Field& field, int solid, vec3 p);
float distanceTo(const Field& field, vec3 p);

/// Of one solid, at a point of its surface.
Coat coatAt(const Field& field, int solid, vec3 p);

/// Calls `visit(center, radius)` for spheres whose hull holds everything solid, the blends' swell included.
template <typename Visit>
void forEachBoundingSphere(const Field& field, Visit visit) {
    const auto visitSolid = [&](int solid, float swell) {
        if (field.isBare(solid)) {
            visit(field.cones[solid].a, field.cones[solid].ra + swell);
            visit(field.cones[solid].b, field.cones[solid].rb + swell);
            return;
        }
        const PlacedSolid& placed = field.placed(solid);
        for (const vec3 corner : placed.solid->bounds(swell / placed.place.scale).corners())
            visit(placed.place(corner), 0);
    };
    for (int solid = 0; solid < field.solidCount(); solid++) {
        const float swell = field.blendOf(solid) / 4;
        visitSolid(solid, swell);
        if (field.parentOf(solid) >= 0 && swell > 0) visitSolid(field.parentOf(solid), swell);
    }
    for (const Link& link : field.links)
        for (const float end : {-link.le, link.le}) visit(link.center + link.y * end, link.r1 + link.r2);
}

/// A box around those spheres.
Bounds boundsOf(const Field& field);

}  // namespace fieldwalk
