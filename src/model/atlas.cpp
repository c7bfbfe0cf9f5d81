#include "atlas.hpp"

#include <bit>
#include <map>
#include <numeric>

#include "fieldwalk/base/parallel.hpp"

namespace fieldwalk {
namespace {

constexpr float kChartCosine = 0.75f;  ///< between a chart's triangles and its plane
// In texels.
constexpr float kWidestChart = 150;  ///< from its first triangle; a long, bent chart would be mostly empty
constexpr int kGutter = 3;
constexpr int kBlock = 8;       ///< charts fill whole blocks, so that three levels of mipmap keep them apart
constexpr float kBleed = 1.2f;  ///< past a triangle's edge that is painted as the surface goes on
constexpr int kSmallestAtlas = 64, kLargestAtlas = 2048;

/// Triangles that lie nearly in one plane, or else all the plain ones of one colour.
struct Chart {
    std::vector<std::uint32_t> triangles;
    glm::mat2x3 axes{0};  ///< none for plain ones
    vec2 low{0}, high{0};
    ivec2 corner{0}, size{kBlock};

    bool isPlain() const { return axes[0] == vec3(0); }
    /// In texels from its corner.
    vec2 placeOf(vec3 p, float texel) const {
        return (p * axes - (low + high) / 2.0f) / texel + vec2(size) / 2.0f;
    }
};

vec3 facingOf(const AtlasTriangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    return directionOr(glm::cross(b.position - a.position, c.position - a.position) * 1e6f, a.normal);
}

/// Turns the chart in its plane to where its box is smallest, and wider than tall.
void layFlat(Chart& chart, std::span<const AtlasTriangle> triangles, vec3 normal) {
    constexpr int kTurns = 16;
    const vec3 first = perpendicularTo(normal), second = glm::cross(normal, first);
    float least = 1e30f;
    for (int turn = 0; turn < kTurns; turn++) {
        const float angle = kPi * float(turn) / kTurns;
        const vec3 across = first * std::cos(angle) + second * std::sin(angle);
        const glm::mat2x3 axes(across, glm::cross(across, normal));
        vec2 low(1e30f), high(-1e30f);
        for (const std::uint32_t i : chart.triangles)
            for (const SurfacePoint& corner : triangles[i].corners) {
                low = glm::min(low, corner.position * axes);
                high = glm::max(high, corner.position * axes);
            }
        const vec2 size = high - low;
        const float cost = size.x * size.y * (size.x < size.y ? 2.0f : 1.0f);
        if (cost >= least) continue;
        least = cost;
        chart.axes = axes;
        chart.low = low;
        chart.high = high;
    }
}

std::vector<Chart> chartsOf(std::span<const AtlasTriangle> triangles, float detail) {
    std::vector<Chart> charts;
    std::map<std::uint32_t, std::size_t> plainCharts;
    std::unordered_map<std::uint64_t, std::uint32_t> byEdge;
    const auto edgeKey = [](std::uint32_t from, std::uint32_t to) { return std::uint64_t(from) << 32 | to; };
    std::vector<std::uint32_t> painted;
    for (std::uint32_t i = 0; i < triangles.size(); i++) {
        if (triangles[i].field) {
            painted.push_back(i);
            for (int c = 0; c < 3; c++)
                byEdge[edgeKey(triangles[i].vertices[c], triangles[i].vertices[(c + 1) % 3])] = i;
            continue;
        }
        const Rgba color = triangles[i].paint.color;
        const auto [entry, isNew] =
            plainCharts.try_emplace(color.r << 16 | color.g << 8 | color.b, charts.size());
        if (isNew) charts.emplace_back();
        charts[entry->second].triangles.push_back(i);
    }
    std::vector<bool> taken(triangles.size());
    for (const std::uint32_t seed : painted) {
        if (taken[seed]) continue;
        taken[seed] = true;
        const vec3 normal = facingOf(triangles[seed]), start = triangles[seed].corners[0].position;
        Chart& chart = charts.emplace_back(Chart{{seed}});
        for (std::size_t next = 0; next < chart.triangles.size(); next++)
            for (int c = 0; c < 3; c++) {
                const Triangle vertices = triangles[chart.triangles[next]].vertices;
                const auto twin = byEdge.find(edgeKey(vertices[(c + 1) % 3], vertices[c]));
                if (twin == byEdge.end() || taken[twin->second]) continue;
                const AtlasTriangle& neighbour = triangles[twin->second];
                if (glm::dot(facingOf(neighbour), normal) < kChartCosine ||
                    glm::distance(neighbour.corners[0].position, start) > kWidestChart * detail)
                    continue;
                taken[twin->second] = true;
                chart.triangles.push_back(twin->second);
            }
        layFlat(chart, triangles, normal);
    }
    return charts;
}

/// On shelves, tallest first. Returns the atlas's size, whose sides are powers of two.
ivec2 pack(std::vector<Chart>& charts, float texel) {
    double area = 0;
    int width = kSmallestAtlas;
    for (Chart& chart : charts) {
        chart.size = (ivec2((chart.high - chart.low) / texel) + 2 * kGutter + kBlock) / kBlock * kBlock;
        area += double(chart.size.x) * chart.size.y;
        width = std::max(width, chart.size.x);
    }
    width = int(std::bit_ceil(unsigned(std::max(double(width), std::sqrt(area)))));
    std::ranges::stable_sort(charts, std::greater(), [](const Chart& chart) { return chart.size.y; });
    ivec2 at(0);
    int shelfEnd = 0;
    for (Chart& chart : charts) {
        if (at.x + chart.size.x > width) at = {0, shelfEnd};
        chart.corner = at;
        at.x += chart.size.x;
        shelfEnd = std::max(shelfEnd, at.y + chart.size.y);
    }
    return {width, int(std::bit_ceil(unsigned(std::max(kSmallestAtlas, shelfEnd))))};
}

class ChartBaker {
public:
    ChartBaker(const Chart& chart, std::span<const AtlasTriangle> triangles, float texel)
        : chart_(chart),
          triangles_(triangles),
          texel_(texel),
          claims_(std::size_t(chart.size.x) * chart.size.y) {
        if (!chart.isPlain())
            for (const std::uint32_t i : chart.triangles) claim(i);
    }

    void bake(const Painter& painter, Atlas& atlas) const {
        const int width = chart_.size.x, count = int(claims_.size());
        std::vector<Paint> paints(count, triangles_[chart_.triangles.front()].paint);
        std::vector<int> done;
        std::vector<bool> isDone(count);
        for (int y = 0; y < chart_.size.y; y += kBlock)
            for (int x = 0; x < width; x += kBlock) paintBlock({x, y}, painter, paints, done);
        for (const int i : done) isDone[i] = true;
        // The rest of the box takes the nearest paint, for the mipmaps to blend with.
        for (std::size_t next = 0; next < done.size(); next++) {
            const int from = done[next], x = from % width;
            for (const int to :
                 {x > 0 ? from - 1 : -1, x + 1 < width ? from + 1 : -1, from - width, from + width}) {
                if (to < 0 || to >= count || isDone[to]) continue;
                paints[to] = paints[from];
                done.push_back(to);
                isDone[to] = true;
            }
        }
        for (int i = 0; i < count; i++) {
            const ivec2 at = chart_.corner + ivec2(i % width, i / width);
            atlas.colors.at(at.x, at.y) = paints[i].color;
            atlas.materials.at(at.x, at.y) = paints[i].materials;
        }
    }

private:
    struct Claim {
        const AtlasTriangle* triangle = nullptr;
        float depth = -kBleed;  ///< texels inside its nearest edge
        vec3 weights{0};
    };

    SurfacePoint pointOf(int texel) const {
        const auto& [a, b, c] = claims_[texel].triangle->corners;
        const vec3 weights = claims_[texel].weights;
        return {mat3(a.position, b.position, c.position) * weights,
                mat3(a.normal, b.normal, c.normal) * weights};
    }

    /// One triangle's texels at a time, most of which are far from any border and take one paint.
    void paintBlock(ivec2 corner, const Painter& painter, std::vector<Paint>& paints,
                    std::vector<int>& done) const {
        const std::size_t first = done.size();
        for (int y = corner.y; y < corner.y + kBlock; y++)
            for (int x = corner.x; x < corner.x + kBlock; x++)
                if (const int i = y * chart_.size.x + x; claims_[i].triangle) done.push_back(i);
        for (std::span<int> left = std::span(done).subspan(first); !left.empty();) {
            const AtlasTriangle* triangle = claims_[left.front()].triangle;
            const auto others = std::partition(left.begin(), left.end(),
                                               [&](int i) { return claims_[i].triangle == triangle; });
            const std::span<const int> texels(left.begin(), others);
            left = {others, left.end()};
            Bounds box;
            for (const int i : texels) box.include(pointOf(i).position, texel_ / 2);
            const Patch patch = painter.patchAround(*triangle->field,
                                                    {(box.low + box.high) / 2.0f, pointOf(texels[0]).normal},
                                                    glm::distance(box.low, box.high) / 2);
            for (const int i : texels)
                paints[i] = patch.paint ? *patch.paint : painter.paintAt(patch.field, pointOf(i), texel_);
        }
    }

    void claim(std::uint32_t index) {
        const AtlasTriangle& triangle = triangles_[index];
        std::array<vec2, 3> p{};
        for (int c = 0; c < 3; c++) p[c] = chart_.placeOf(triangle.corners[c].position, texel_);
        const auto cross = [](vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; };
        const float area = cross(p[1] - p[0], p[2] - p[0]);
        if (std::abs(area) < 1e-3f) return;
        const vec3 heights = std::abs(area) / vec3(glm::distance(p[1], p[2]), glm::distance(p[2], p[0]),
                                                   glm::distance(p[0], p[1]));
        const ivec2 low = glm::max(ivec2(glm::min(p[0], glm::min(p[1], p[2])) - kBleed), 0);
        const ivec2 high = glm::min(ivec2(glm::max(p[0], glm::max(p[1], p[2])) + kBleed), chart_.size - 1);
        for (int y = low.y; y <= high.y; y++)
            for (int x = low.x; x <= high.x; x++) {
                const vec2 at = vec2(x, y) + 0.5f;
                const vec3 weights = vec3(cross(p[1] - at, p[2] - at), cross(p[2] - at, p[0] - at),
                                          cross(p[0] - at, p[1] - at)) /
                                     area;
                const vec3 depths = weights * heights;
                const float depth = std::min({depths.x, depths.y, depths.z});
                Claim& held = claims_[std::size_t(y) * chart_.size.x + x];
                if (depth > held.depth) held = {&triangle, depth, weights};
            }
    }

    const Chart& chart_;
    std::span<const AtlasTriangle> triangles_;
    float texel_;
    std::vector<Claim> claims_;  ///< by texel
};

}  // namespace

Atlas atlasOf(std::span<const AtlasTriangle> triangles, const Painter& painter, float detail) {
    std::vector<Chart> charts = chartsOf(triangles, detail);
    float texel = detail;
    ivec2 size = pack(charts, texel);
    // So many charts that their gutters alone would fill the atlas get a larger one.
    const int largest = charts.size() > 20'000 ? 2 * kLargestAtlas : kLargestAtlas;
    while (std::max(size.x, size.y) > largest) size = pack(charts, texel *= 1.08f);

    Atlas atlas{Image(size), Image(size), std::vector<std::array<vec2, 3>>(triangles.size())};
    std::ranges::fill(atlas.colors.pixels, Rgba(128, 128, 128, 255));
    forEachInParallel(charts.size(), [&](std::size_t number) {
        const Chart& chart = charts[number];
        ChartBaker(chart, triangles, texel).bake(painter, atlas);
        for (const std::uint32_t i : chart.triangles)
            for (int c = 0; c < 3; c++)
                atlas.coordinates[i][c] =
                    (vec2(chart.corner) + chart.placeOf(triangles[i].corners[c].position, texel)) /
                    vec2(size);
    });
    return atlas;
}

}  // namespace fieldwalk
