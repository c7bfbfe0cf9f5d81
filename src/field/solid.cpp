#include "fieldwalk/field/solid.hpp"

#include <algorithm>

#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {

std::array<vec3, 8> Bounds::corners() const {
    std::array<vec3, 8> all{};
    for (int i = 0; i < 8; i++)
        all[i] = {i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z};
    return all;
}

Shape transformed(Shape shape, const Transform& transform) {
    shape.center = transform(shape.center);
    shape.axes = transform.axes * shape.axes;
    // Every kind is its own mirror image, so turning one axis over restores the hand.
    if (glm::determinant(shape.axes) < 0) shape.axes[0] = -shape.axes[0];
    shape.size *= transform.scale;
    shape.round *= transform.scale;
    shape.k *= transform.scale;
    return shape;
}

float reachOf(const Shape& shape, vec3 direction, float level) {
    const vec3 d = direction * shape.axes, size = shape.size, core = size - shape.round;
    const float length = glm::length(d), around = glm::length(vec2(d.x, d.z));
    const auto fromCenter = [&] {
        switch (shape.kind) {
            case ShapeKind::Ellipsoid:
                return glm::length(d * size) * (1 + level / std::min({size.x, size.y, size.z}));
            case ShapeKind::Box: return glm::dot(glm::abs(d), core) + (shape.round + level) * length;
            case ShapeKind::Cone:
                return std::max(size.x * length - size.y * d.y, size.z * length + size.y * d.y) +
                       level * length;
            case ShapeKind::Cylinder:
                return std::max(core.x * around - core.y * d.y, core.z * around + core.y * d.y) +
                       (shape.round + level) * length;
            case ShapeKind::Link: break;
        }
        return size.y * std::abs(d.y) + size.x * glm::length(vec2(d)) + (size.z + level) * length;
    };
    return glm::dot(shape.center, direction) + fromCenter();
}

Solid::Solid(std::vector<Shape> shapes) : shapes_(std::move(shapes)), swell_(shapes_.size()) {
    // Each blend takes off at most k / 4, and none acts on a distance that is already k below its shape's.
    float sum = 0, widest = 0;
    for (std::size_t i = shapes_.size(); i-- > 0;) {
        const float k = i > 0 && shapes_[i].op == ShapeOp::Add ? shapes_[i].k : 0;
        sum += k / 4;
        widest = std::max(widest, k);
        swell_[i] = std::min(sum, widest);
    }
}

// Inlining lets the compiler drop the gradients.
[[gnu::flatten]] float Solid::distance(vec3 p) const {
    float value = sdf::gaugeOf(shapes_.front(), p).value;
    for (const Shape& shape : shapes().subspan(1))
        if (shape.op != ShapeOp::Paint)
            value = sdf::foldValue(int(shape.op), value, sdf::gaugeOf(shape, p).value, shape.k);
    return value;
}

vec3 Solid::gradient(vec3 p) const {
    sdf::Gauge gauge = sdf::gaugeOf(shapes_.front(), p);
    for (const Shape& shape : shapes().subspan(1))
        gauge = sdf::foldGauge(int(shape.op), gauge, sdf::gaugeOf(shape, p), shape.k);
    return gauge.gradient;
}

const Shape& Solid::shapeAt(vec3 p) const {
    const Shape* leader = &shapes_.front();
    float value = sdf::gaugeOf(*leader, p).value;
    for (const Shape& shape : shapes().subspan(1)) {
        const float own = sdf::gaugeOf(shape, p).value;
        if (sdf::leadOf(int(shape.op), value, own) > 0) leader = &shape;
        value = sdf::foldValue(int(shape.op), value, own, shape.k);
    }
    return *leader;
}

float Solid::reach(vec3 direction, float level) const {
    float furthest = -1e30f;
    for (std::size_t i = 0; i < shapes_.size(); i++) {
        const Shape& shape = shapes_[i];
        if (shape.op == ShapeOp::Add)
            furthest = std::max(furthest, shapeReach(i, direction, level));
        else if (shape.op == ShapeOp::Clip)
            furthest = std::min(furthest, shapeReach(i, direction, level));
    }
    return furthest;
}

Bounds Solid::bounds(float level) const {
    return boxOf([&](vec3 direction) { return reach(direction, level); });
}

float Solid::formReach(vec3 direction) const {
    float furthest = -1e30f;
    for (const Shape& shape : shapes_)
        if (shape.op == ShapeOp::Add) furthest = std::max(furthest, reachOf(shape, direction));
    return std::min(furthest, reach(direction));
}

Bounds Solid::formBounds() const {
    return boxOf([this](vec3 direction) { return formReach(direction); });
}

}  // namespace fieldwalk
