// A solid: a rigid list of shapes, folded in order into one distance.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "fieldwalk/field/coat.hpp"
#include "fieldwalk/field/shape_kinds.hpp"

namespace fieldwalk {

enum class ShapeOp { Add, Carve, Clip, Paint };
inline constexpr auto kShapeOpNames = std::to_array<std::string_view>({"add", "carve", "clip", "paint"});

/// Takes one space into another. The axes are unit and square to each other, and may be a mirror image.
struct Transform {
    vec3 origin{0};
    mat3 axes{1};
    float scale = 1;

    vec3 operator()(vec3 local) const { return origin + axes * (local * scale); }
    vec3 undo(vec3 outer) const { return (outer - origin) * axes / scale; }
    /// `inner` first, and then this.
    Transform operator*(const Transform& inner) const {
        return {(*this)(inner.origin), axes * inner.axes, scale * inner.scale};
    }
    /// From this transform's inner space to that of `other`, where both lead to one outer space.
    Transform seenFrom(const Transform& other) const {
        return {other.undo(origin), glm::transpose(other.axes) * axes, scale / other.scale};
    }
    bool operator==(const Transform&) const = default;
};

/// Which of the scene's parts and shapes something was made from. The figure's own cones have -1.
struct ShapeSource {
    int part = -1, shape = -1;
    bool mirrored = false;

    bool operator==(const ShapeSource&) const = default;
};

struct Shape {
    ShapeKind kind = ShapeKind::Ellipsoid;
    ShapeOp op = ShapeOp::Add;
    vec3 center{0};
    mat3 axes{1};  ///< unit and right-handed
    vec3 size{1};
    float round = 0;  ///< at most the least size
    float k = 0;      ///< blend radius
    Coat coat;
    ShapeSource source;

    bool operator==(const Shape&) const = default;
};

Shape transformed(Shape shape, const Transform& transform);

/// How far along `direction`, in its lengths, the points reach whose distance is at most `level`.
float reachOf(const Shape& shape, vec3 direction, float level = 0);

struct Bounds {
    vec3 low{1e30f}, high{-1e30f};

    void include(vec3 center, float radius) {
        low = glm::min(low, center - radius);
        high = glm::max(high, center + radius);
    }
    std::array<vec3, 8> corners() const;
    bool isEmpty() const { return glm::any(glm::greaterThanEqual(low, high)); }
};

inline Bounds overlapOf(const Bounds& a, const Bounds& b) {
    return {glm::max(a.low, b.low), glm::min(a.high, b.high)};
}

inline int longestAxisOf(vec3 sides) {
    return sides.x > std::max(sides.y, sides.z) ? 0 : sides.y > sides.z ? 1 : 2;
}

/// Around what reaches this far along each direction.
template <typename Reach>
Bounds boxOf(Reach reach) {
    Bounds box;
    for (int axis = 0; axis < 3; axis++) {
        box.high[axis] = reach(mat3(1)[axis]);
        // A solid that is clipped away altogether has its sides crossed.
        box.low[axis] = std::min(-reach(-mat3(1)[axis]), box.high[axis]);
    }
    return box;
}

/// Immutable, in a space of its own.
class Solid {
public:
    /// The first shape must add.
    explicit Solid(std::vector<Shape> shapes);

    std::span<const Shape> shapes() const { return shapes_; }
    /// Never more than the true distance, and negative inside.
    float distance(vec3 p) const;
    /// Of `distance`; it may be shorter than 1.
    vec3 gradient(vec3 p) const;
    /// The shape that has most say in the colour at a point of the surface.
    const Shape& shapeAt(vec3 p) const;

    /// As `reachOf`, but only a bound.
    float reach(vec3 direction, float level = 0) const;
    /// A box around the points whose distance is at most `level`.
    Bounds bounds(float level = 0) const;
    /// `reach` for the points that one shape adds.
    float shapeReach(std::size_t shape, vec3 direction, float level) const {
        return reachOf(shapes_[shape], direction, level + swell_[shape]);
    }
    /// `reach` and `bounds` without the swell of blends, whose bound is far too wide for a thin ellipsoid.
    float formReach(vec3 direction) const;
    Bounds formBounds() const;

private:
    std::vector<Shape> shapes_;
    std::vector<float> swell_;  ///< by shape: the most that blends from it on can lower the distance
};

/// A solid somewhere. The outer space is a joint's in a character, and the world in a field.
struct PlacedSolid {
    std::shared_ptr<const Solid> solid;
    Transform place;

    float distance(vec3 p) const { return solid->distance(place.undo(p)) * place.scale; }
    vec3 gradient(vec3 p) const { return place.axes * solid->gradient(place.undo(p)); }
    const Shape& shapeAt(vec3 p) const { return solid->shapeAt(place.undo(p)); }
    float reach(vec3 direction, float level = 0) const {
        return glm::dot(place.origin, direction) +
               place.scale * solid->reach(direction * place.axes, level / place.scale);
    }
};

}  // namespace fieldwalk
