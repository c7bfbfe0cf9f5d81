#include "strands/solver/obstacles.hpp"

#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk::strands {
namespace {

sdf::Gauge trueGauge(const Shape& shape, vec3 point) {
    sdf::Gauge gauge = sdf::gaugeOf(shape, point);
    if (shape.kind == ShapeKind::Ellipsoid) {
        const float slope = glm::length(gauge.gradient);
        if (slope > 1e-6f) gauge = {gauge.value / slope, gauge.gradient / slope, 0};
    }
    return gauge;
}

}  // namespace

Surface surfaceNear(const Solid& solid, const Transform& place, vec3 point) {
    const vec3 local = place.undo(point);
    sdf::Gauge gauge = trueGauge(solid.shapes().front(), local);
    for (const Shape& shape : solid.shapes().subspan(1))
        if (shape.op != ShapeOp::Paint)
            gauge = sdf::foldGauge(int(shape.op), gauge, trueGauge(shape, local), shape.k);
    return {gauge.value * place.scale, directionOr(place.axes * gauge.gradient, kUp)};
}

Surface surfaceNear(const Hull& hull, vec3 point) {
    Surface nearest{1e30, kDown};
    for (const PlacedSolid& piece : hull.pieces)
        nearest = std::ranges::min(nearest, surfaceNear(piece, point), {}, &Surface::distance);
    return nearest;
}

Ball ballAround(const Solid& solid) {
    const Bounds box = solid.bounds();
    return {(box.low + box.high) / 2.0f, glm::distance(box.low, box.high) / 2};
}

SolidObstacle SolidObstacle::toward(const SolidObstacle& later, double share) const {
    SolidObstacle between = *this;
    between.place.origin += (later.place.origin - place.origin) * float(share);
    between.place.axes += (later.place.axes - place.axes) * float(share);
    return between;
}

double SolidObstacle::furthestMove(const SolidObstacle& later) const {
    const mat3 turn = later.place.axes - place.axes;
    const float angle =
        std::sqrt((glm::dot(turn[0], turn[0]) + glm::dot(turn[1], turn[1]) + glm::dot(turn[2], turn[2])) / 2);
    return glm::distance(center(), later.center()) + angle * ball.radius * place.scale;
}

}  // namespace fieldwalk::strands
