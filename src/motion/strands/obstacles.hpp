// The figure's solids, as things that the chain and swinging parts are kept out of.
#pragma once

#include <algorithm>

#include "strands/chain/shape.hpp"

namespace fieldwalk::strands {

struct Surface {
    double distance;
    dvec3 normal;  ///< unit
};

struct Sphere {
    dvec3 center;
    double radius;
};

/// A round cone, as the row of spheres from (start, radius) to (start + axis, radius + growth).
struct Obstacle {
    explicit Obstacle(const Cone& cone)
        : start(cone.a), axis(cone.b - cone.a), radius(cone.ra), growth(cone.rb - cone.ra) {}

    /// `share` of the way to where it is a moment later.
    Obstacle toward(const Obstacle& later, double share) const {
        Obstacle between = *this;
        between.start = glm::mix(start, later.start, share);
        between.axis = glm::mix(axis, later.axis, share);
        return between;
    }

    Sphere nearestSphere(const dvec3& point) const {
        const double spanSquared = lengthSquared(axis), flankSquared = spanSquared - growth * growth;
        double share = growth > 0 ? 1 : 0;
        if (flankSquared > 1e-12) {
            const dvec3 offset = point - start;
            const double along = glm::dot(offset, axis) / spanSquared;
            const double acrossSquared = lengthSquared(offset - along * axis);
            share = std::clamp(along + growth * std::sqrt(acrossSquared / (flankSquared * spanSquared)), 0.0,
                               1.0);
        }
        return {start + share * axis, radius + share * growth};
    }

    Surface surfaceNear(const dvec3& point) const {
        const Sphere sphere = nearestSphere(point);
        return {glm::distance(point, sphere.center) - sphere.radius, unitOr(point - sphere.center, -kDown)};
    }

    dvec3 start, axis;
    double radius, growth;
};

/// Unlike the field's own distance, this is not shortened beside a long or flat ellipsoid.
Surface surfaceNear(const Solid& solid, const Transform& place, vec3 point);
inline Surface surfaceNear(const PlacedSolid& placed, vec3 point) {
    return surfaceNear(*placed.solid, placed.place, point);
}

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
    std::array<double, 2> pinDepths{};  ///< of the chain's two ends
};

}  // namespace fieldwalk::strands
