#include "pixel_art/stamp.hpp"

#include <algorithm>

#include "pixel_art/spots.hpp"

namespace fieldwalk {
namespace {

/// The sample that stands for a pixel: of the commonest pigment, and as near its centre as can be.
ivec2 leadingSample(const StampSamples& samples, ivec2 center) {
    if (samples.perPixel == 1) return center;
    constexpr std::array<ivec2, 9> kOutward{
        {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    const auto pigmentAt = [&](ivec2 step) {
        return samples.grid.at(center.x + step.x, center.y + step.y).pigment;
    };
    const auto votes = [&](ivec2 step) {
        const int pigment = pigmentAt(step);
        // The centre's has a head start, which keeps thin lines whole.
        return pigment < 0 ? 0
                           : std::ranges::count(kOutward, pigment, pigmentAt) + (step == ivec2(0) ? 2 : 0);
    };
    return center + std::ranges::max(kOutward, {}, votes);
}

}  // namespace

Stamp makeStamp(const Puppet& puppet, std::span<const StampPiece> pieces, int reach) {
    StampSamples samples = traceSamples(puppet, pieces, reach);
    const std::vector<Spot> spots = liftSpots(puppet.pigments(), samples);
    Stamp stamp{samples.corner, Raster<Dab>(samples.grid.size / samples.perPixel)};
    for (int y = 0; y < stamp.dabs.size.y; y++)
        for (int x = 0; x < stamp.dabs.size.x; x++) {
            const ivec2 center = ivec2(x, y) * samples.perPixel + samples.perPixel / 2;
            if (samples.grid.at(center.x, center.y).piece < 0) continue;
            const ivec2 at = leadingSample(samples, center);
            const StampSample& sample = samples.grid.at(at.x, at.y);
            const Transform& place = pieces[sample.piece].place;
            const vec3 gradient = pieces[sample.piece].solid->solid.gradient(place.undo(samples.pointAt(at)));
            Dab& dab = stamp.dabs.at(x, y);
            dab.pigment = sample.pigment;
            dab.piece = sample.piece;
            dab.depth = sample.depth;
            dab.normal = directionOr(place.axes * gradient, dab.normal);
        }
    for (const Spot& spot : spots) {
        const ivec2 low = glm::max(spot.low - stamp.corner, 0);
        const ivec2 high = glm::min(spot.high - stamp.corner, stamp.dabs.size);
        for (int y = low.y; y < high.y; y++)
            for (int x = low.x; x < high.x; x++)
                if (Dab& dab = stamp.dabs.at(x, y); !dab.isClear()) {
                    dab.pigment = spot.pigment;
                    dab.tone = spot.tone;
                }
    }
    return stamp;
}

}  // namespace fieldwalk
