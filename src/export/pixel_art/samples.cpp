#include "pixel_art/samples.hpp"

#include <algorithm>

#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {
namespace {

constexpr float kFinestSampled =
    140;  ///< a figure's height in pixels, above which one sample a pixel will do

Bounds boxOf(const StampPiece& piece) {
    const Transform& place = piece.place;
    const auto reach = [&](vec3 way) {
        return glm::dot(place.origin, way) +
               place.scale * piece.solid->solid.reach(way * place.axes, piece.k / place.scale);
    };
    Bounds box;
    for (int axis = 0; axis < 3; axis++) {
        box.high[axis] = reach(mat3(1)[axis]);
        box.low[axis] = -reach(-mat3(1)[axis]);
    }
    return box;
}

/// Marches one piece along +Z.
class PieceTracer {
public:
    PieceTracer(std::span<const StampPiece> pieces, int index)
        : piece_(pieces[index]), parent_(piece_.parent < 0 ? nullptr : &pieces[piece_.parent]) {}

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
    static float distanceTo(const StampPiece& piece, vec3 p) {
        return piece.solid->solid.distance(piece.place.undo(p)) * piece.place.scale;
    }
    float distance(vec3 p) const {
        const float own = distanceTo(piece_, p);
        return parent_ && own < piece_.k ? sdf::smin(own, distanceTo(*parent_, p), piece_.k)
                                         : own - piece_.k / 4;
    }

    const StampPiece& piece_;
    const StampPiece* parent_;
};

/// One ray finds how far all of a pixel's rays can go before they might hit.
void tracePixel(const PieceTracer& tracer, int piece, const Bounds& box, ivec2 pixel, StampSamples& samples) {
    const int side = samples.perPixel;
    const ivec2 first = (pixel - samples.corner) * side;
    float furthest = -Dab::kFar;
    for (int i = 0; i < side * side; i++)
        furthest = std::max(furthest, samples.grid.at(first.x + i % side, first.y + i / side).depth);
    const float spread = 0.71f * float(side - 1) / float(side);
    const auto start =
        tracer.march(vec2(pixel) + 0.5f, box.low.z - spread, std::min(box.high.z, furthest), spread);
    if (!start) return;
    for (int i = 0; i < side * side; i++) {
        const ivec2 at = first + ivec2(i % side, i / side);
        StampSample& sample = samples.grid.at(at.x, at.y);
        const auto hit = tracer.march(samples.pointAt(at), *start, std::min(box.high.z, sample.depth), 0);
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
        const Bounds& box = boxes.emplace_back(boxOf(pieces[i]), i).first;
        whole.include(box.low, 0);
        whole.include(box.high, 0);
    }
    // What is in front shortens the rays of what is behind.
    std::ranges::stable_sort(boxes, {}, [](const auto& entry) { return entry.first.low.z; });

    const int side = puppet.body().height * puppet.pixelsPerMetre() < kFinestSampled ? 3 : 1;
    StampSamples samples{side, lowOf(whole), Raster<StampSample>((highOf(whole) - lowOf(whole)) * side)};
    for (const auto& [box, piece] : boxes) {
        const PieceTracer tracer(pieces, piece);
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
