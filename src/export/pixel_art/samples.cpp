#include "pixel_art/samples.hpp"

#include <algorithm>

#include "fieldwalk/field/flat_field.hpp"
#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {
namespace {

/// A figure's height in pixels, above which one sample a pixel will do.
constexpr float kFinestSampled = 140;

Bounds boxAround(const StampPiece& piece) {
    const Transform& place = piece.place;
    return boxOf([&](vec3 way) {
        return glm::dot(place.origin, way) +
               place.scale * piece.solid->solid.reach(way * place.axes, piece.k / place.scale);
    });
}

/// Marches one piece along +Z, a pixel at a time.
class PieceTracer {
public:
    PieceTracer(std::span<const StampPiece> pieces, int index)
        : piece_(pieces[index]), parent_(piece_.parent < 0 ? nullptr : &pieces[piece_.parent]) {
        float widestBlend = 0;
        for (const Shape& shape : piece_.solid->solid.shapes()) {
            if (shape.op == ShapeOp::Paint) continue;
            shapes_.push_back({transformed(shape, piece_.place)});
            widestBlend = std::max(widestBlend, shapes_.back().shape.k);
        }
        for (BoxedShape& boxed : shapes_)
            boxed.box = boxOf([&](vec3 way) { return reachOf(boxed.shape, way, widestBlend + piece_.k); });
    }

    /// Keeps only the shapes that the pixel's rays pass near. Returns the depths between which they may hit.
    vec2 aimAt(ivec2 pixel) {
        vec2 depths(Dab::kFar, -Dab::kFar);
        near_.clear();
        for (const auto& [shape, box] : shapes_) {
            const bool isNear = box.high.x >= float(pixel.x) && box.low.x <= float(pixel.x + 1) &&
                                box.high.y >= float(pixel.y) && box.low.y <= float(pixel.y + 1);
            if (shape.op == ShapeOp::Add && isNear) {
                depths = {std::min(depths[0], box.low.z), std::max(depths[1], box.high.z)};
                near_.push_back(&shape);
            } else if (!near_.empty() && (isNear || shape.op == ShapeOp::Clip)) {
                near_.push_back(&shape);
            }
        }
        return depths;
    }

    /// Where the distance first falls to `level`, between two depths.
    std::optional<float> march(vec2 at, float from, float to, float level) const {
        // Nothing that must show is thinner than a pixel, so a step may be longer than the distance.
        constexpr float kLeastStep = 0.3f, kClose = 0.02f;
        float before = 0, step = 0;
        for (float z = from; z < to + step; z += step) {
            const float d = distance({at, z}) - level;
            if (d < kClose)
                return step == 0 ? z : z - step * d / (d - before + 1e-6f * kClose) * float(d < 0);
            before = d;
            step = std::max(d, kLeastStep);
        }
        return std::nullopt;
    }

private:
    struct BoxedShape {
        Shape shape;
        Bounds box;  ///< outside it, the shape has no say in the surface
    };

    static float distanceTo(const StampPiece& piece, vec3 p) {
        return piece.solid->solid.distance(piece.place.undo(p)) * piece.place.scale;
    }
    float distance(vec3 p) const {
        const float own = foldedDistance(near_, p);
        return parent_ && own < piece_.k ? sdf::smin(own, distanceTo(*parent_, p), piece_.k)
                                         : own - piece_.k / 4;
    }

    const StampPiece& piece_;
    const StampPiece* parent_;
    std::vector<BoxedShape> shapes_;  ///< in the grid's space
    std::vector<const Shape*> near_;
};

/// One ray finds how far all of a pixel's rays can go before they might hit.
void tracePixel(PieceTracer& tracer, int piece, const Bounds& box, ivec2 pixel, StampSamples& samples) {
    const int side = samples.perPixel;
    const ivec2 first = (pixel - samples.corner) * side;
    float furthest = -Dab::kFar;
    for (int i = 0; i < side * side; i++)
        furthest = std::max(furthest, samples.grid.at(first.x + i % side, first.y + i / side).depth);
    const vec2 depths = tracer.aimAt(pixel);
    const float front = std::max(box.low.z, depths[0]), back = std::min(box.high.z, depths[1]);
    if (front > std::min(back, furthest)) return;
    const float spread = 0.71f * float(side - 1) / float(side);
    const auto start = tracer.march(vec2(pixel) + 0.5f, front - spread, std::min(back, furthest), spread);
    if (!start) return;
    for (int i = 0; i < side * side; i++) {
        const ivec2 at = first + ivec2(i % side, i / side);
        StampSample& sample = samples.grid.at(at.x, at.y);
        const auto hit = tracer.march(samples.pointAt(at), *start, std::min(back, sample.depth), 0);
        if (!hit || *hit >= sample.depth) continue;
        sample.depth = *hit;
        sample.piece = piece;
    }
}

}  // namespace

StampSamples traceSamples(const Puppet& puppet, std::span<const StampPiece> pieces, int reach) {
    const auto lowOf = [reach](const Bounds& box) {
        return ivec2(glm::floor(glm::clamp(vec2(box.low), float(-reach), float(reach))));
    };
    const auto highOf = [reach](const Bounds& box) {
        return ivec2(glm::ceil(glm::clamp(vec2(box.high), float(-reach), float(reach))));
    };
    std::vector<std::pair<Bounds, int>> boxes;
    Bounds whole;
    for (int i = 0; i < std::ssize(pieces); i++) {
        const Bounds& box = boxes.emplace_back(boxAround(pieces[i]), i).first;
        whole.include(box.low, 0);
        whole.include(box.high, 0);
    }
    // What is in front shortens the rays of what is behind.
    std::ranges::stable_sort(boxes, {}, [](const auto& entry) { return entry.first.low.z; });

    const int side = puppet.body().height * puppet.pixelsPerMetre() < kFinestSampled ? 3 : 1;
    StampSamples samples{side, lowOf(whole), Raster<StampSample>((highOf(whole) - lowOf(whole)) * side)};
    for (const auto& [box, piece] : boxes) {
        PieceTracer tracer(pieces, piece);
        const ivec2 low = lowOf(box), high = highOf(box);
        for (int y = low.y; y < high.y; y++)
            for (int x = low.x; x < high.x; x++) tracePixel(tracer, piece, box, {x, y}, samples);
    }
    for (int y = 0; y < samples.grid.size.y; y++)
        for (int x = 0; x < samples.grid.size.x; x++)
            if (StampSample& sample = samples.grid.at(x, y); sample.piece >= 0) {
                const StampPiece& piece = pieces[sample.piece];
                sample.pigment = puppet.pigmentAt(*piece.solid, piece.place.undo(samples.pointAt({x, y})));
            }
    return samples;
}

}  // namespace fieldwalk
