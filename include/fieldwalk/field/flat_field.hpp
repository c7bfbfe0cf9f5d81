// A field made ready for millions of samples: every shape in one space, and cheap to cut down to the few that
// matter near a point.
#pragma once

#include <functional>

#include "fieldwalk/field/field.hpp"

namespace fieldwalk {

struct FlatSolid {
    std::vector<Shape> shapes;  ///< the first adds
    int parent = -1;            ///< the solid that it blends with
    float k = 0;
};

/// The distance to a solid of these shapes.
float foldedDistance(std::span<const Shape* const> shapes, vec3 p);

/// The cones and then the parts, in world space.
std::vector<FlatSolid> flatSolidsOf(const Field& field);
Shape shapeOfCone(const Cone& cone);
Shape shapeOfLink(const Link& link);

struct SurfacePoint {
    vec3 position{0};
    vec3 normal = kUp;
};

/// A shape's part in the colour of a point.
struct CoatShare {
    const Shape* shape;
    int solid;
    float weight;
};

/// Immutable. Copies share their shapes.
class FlatField {
public:
    FlatField() = default;
    explicit FlatField(std::vector<FlatSolid> solids);

    /// All that the field was made from, however it has been cut down since.
    const std::vector<FlatSolid>& solids() const { return *solids_; }
    Bounds bounds() const;

    /// The same distances and coats within a ball, from fewer shapes.
    FlatField within(vec3 center, float radius) const;
    /// The shapes that are left.
    std::span<const Shape* const> shapes() const { return shapes_; }

    /// Changes no faster than the true distance does, but may be far less.
    float distance(vec3 p) const;
    struct Slope {
        float distance;
        vec3 gradient;

        /// Of the surface, by the true distance near it.
        bool isWithin(float tolerance) const {
            return std::abs(distance) <= tolerance * glm::length(gradient);
        }
    };
    Slope slope(vec3 p) const;
    /// Slides a point down the gradient until it is within `tolerance` of the surface.
    SurfacePoint project(vec3 p, float tolerance) const;

    /// Calls `visit(solid, distance)` for each solid that is left, by itself. This distance is divided by
    /// its slope, so that near the surface it is true for flat ellipsoids too.
    void forEachSolid(vec3 p, const std::function<void(int, float)>& visit) const;
    int nearestSolid(vec3 p) const;
    /// Replaces `shares` with some that sum to 1. Hard borders are softened over `blur` along the surface.
    void coatsAt(const SurfacePoint& point, float blur, std::vector<CoatShare>& shares) const;

private:
    /// What is left of a solid.
    struct Member {
        int solid;
        std::uint32_t first, end;  ///< in `shapes_`
        int parent;                ///< in `members_`
        float k;
    };

    std::span<const Shape* const> shapesOf(const Member& member) const {
        return shapes().subspan(member.first, member.end - member.first);
    }

    std::shared_ptr<const std::vector<FlatSolid>> solids_;
    std::vector<const Shape*> shapes_;
    std::vector<Member> members_;
};

/// Calls `visit(i, nearby)` for each point, from several threads. `nearby` holds good within `reach` of it.
void forEachNear(const FlatField& field, std::span<const vec3> points, float reach,
                 const std::function<void(std::uint32_t, const FlatField&)>& visit);

}  // namespace fieldwalk
