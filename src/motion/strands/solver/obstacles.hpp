// The figure's solids, as things that strands are kept out of.
#pragma once

#include <algorithm>

#include "fieldwalk/field/field.hpp"
#include "fieldwalk/field/sdf.hpp"
#include "strands/solver/strand.hpp"

namespace fieldwalk::strands {

struct Surface {
    double distance;
    dvec3 normal;  ///< unit
};

struct Sphere {
    dvec3 center;
    double radius;
};

/// A bare cone.
struct ConeObstacle {
    explicit ConeObstacle(const Cone& bare) : cone(sdf::prepare(bare)) {}
    explicit ConeObstacle(const Sphere& ball)
        : cone(sdf::makeRoundCone(ball.center, ball.center, float(ball.radius), float(ball.radius))) {}

    /// `share` of the way to where it is a moment later, in which it turns too little to shorten its axis.
    ConeObstacle toward(const ConeObstacle& later, double share) const {
        ConeObstacle between = *this;
        between.cone.start = glm::mix(cone.start, later.cone.start, float(share));
        between.cone.axis = glm::mix(cone.axis, later.cone.axis, float(share));
        return between;
    }

    double furthestMove(const ConeObstacle& later) const {
        const vec3 moved = later.cone.start - cone.start;
        return std::max(glm::length(moved), glm::length(moved + (later.cone.axis - cone.axis) * cone.span));
    }

    std::array<Sphere, 2> ends() const {
        return {{{cone.start, cone.radius},
                 {cone.start + cone.axis * cone.span, cone.radius - cone.span * cone.slope}}};
    }

    Sphere nearestSphere(const dvec3& point) const {
        const vec4 ball = sdf::nearestBall(cone, vec3(point));
        return {vec3(ball), ball.w};
    }

    Surface surfaceNear(const dvec3& point) const {
        const Sphere sphere = nearestSphere(point);
        return {glm::distance(point, sphere.center) - sphere.radius, unitOr(point - sphere.center, -kDown)};
    }

    sdf::RoundCone cone;
};

/// Unlike the field's own distance, this is not shortened beside a long or flat ellipsoid.
Surface surfaceNear(const Solid& solid, const Transform& place, vec3 point);
inline Surface surfaceNear(const PlacedSolid& placed, vec3 point) {
    return surfaceNear(*placed.solid, placed.place, point);
}
/// From its pin, at rest.
Surface surfaceNear(const Hull& hull, vec3 point);

/// In the solid's own space.
Ball ballAround(const Solid& solid);

/// A part or a sculpted cone. The character must outlive it.
struct SolidObstacle {
    SolidObstacle(const PlacedSolid& placed, const Ball& around)
        : solid(placed.solid.get()), place(placed.place), ball(around) {}

    SolidObstacle toward(const SolidObstacle& later, double share) const;
    /// A bound on how far any point of it goes on the way to `later`.
    double furthestMove(const SolidObstacle& later) const;

    dvec3 center() const { return place(ball.center); }
    double distanceToBall(const dvec3& point) const {
        return glm::distance(point, center()) - ball.radius * place.scale;
    }
    Surface surfaceNear(const dvec3& point) const { return strands::surfaceNear(*solid, place, point); }
    /// 0 outside.
    double depthOf(const dvec3& point) const {
        return distanceToBall(point) < 0 ? std::max(-surfaceNear(point).distance, 0.0) : 0;
    }

    const Solid* solid;
    Transform place;
    Ball ball;
};

/// The same ones in the same order at every moment, which is the field's.
struct Obstacles {
    std::vector<ConeObstacle> cones;
    std::vector<SolidObstacle> solids;
};

}  // namespace fieldwalk::strands
