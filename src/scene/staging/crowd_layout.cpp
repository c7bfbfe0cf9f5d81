#include "fieldwalk/scene/crowd_layout.hpp"

#include <algorithm>
#include <unordered_map>

namespace fieldwalk {
namespace {

constexpr double kGoldenAngle = 2.39996322972865332;
constexpr double kTryingStep = 0.1;  ///< in units, between the places that are tried

constexpr double kSmallGroup = 2;  ///< in units: the radius at which half of the widening is left
constexpr double kWidening = 2;

/// Plots, listed in each cell of a grid that they touch.
class Allotment {
public:
    explicit Allotment(float cell) : cell_(cell) {}

    void take(const Plot& plot) {
        anyCell(plot, [&](std::int64_t key) {
            cells_[key].push_back(plot);
            return false;
        });
    }

    bool isFree(const Plot& plot) const {
        return !anyCell(plot, [&](std::int64_t key) {
            const auto cell = cells_.find(key);
            return cell != cells_.end() &&
                   std::ranges::any_of(cell->second, [&](const Plot& other) { return plot.overlaps(other); });
        });
    }

private:
    template <typename Test>
    bool anyCell(const Plot& plot, Test test) const {
        const ivec2 first = glm::floor(plot.low / cell_), last = glm::floor(plot.high / cell_);
        for (std::int64_t z = first.y; z <= last.y; z++)
            for (std::int64_t x = first.x; x <= last.x; x++)
                if (test(z * 1'000'003 + x)) return true;
        return false;
    }

    float cell_;
    std::unordered_map<std::int64_t, std::vector<Plot>> cells_;
};

}  // namespace

std::vector<vec2> packPlots(std::span<const Plot> plots, std::span<const Plot> taken, vec2 center, float unit,
                            Formation formation) {
    Allotment floor(2 * unit);
    for (const Plot& plot : taken) floor.take(plot);
    std::vector<vec2> shifts;
    // The places are a sunflower's seeds, which cover a disc evenly from its middle. Each is tried once.
    for (std::int64_t seed = 0; shifts.size() < plots.size(); seed++) {
        const Plot& plot = plots[shifts.size()];
        const double radius = kTryingStep * unit * std::sqrt(double(seed) / kPi),
                     angle = kGoldenAngle * double(seed);
        vec2 place(radius * std::cos(angle), radius * std::sin(angle));
        if (formation == Formation::Behind) {
            const double size = radius / (kSmallGroup * unit);
            place = {place.x * (1 + kWidening / (1 + size * size)), place.y - radius};
        }
        const vec2 shift = center + place - (plot.low + plot.high) / 2.0f;
        if (!floor.isFree(plot + shift)) continue;
        floor.take(plot + shift);
        shifts.push_back(shift);
    }
    return shifts;
}

}  // namespace fieldwalk
