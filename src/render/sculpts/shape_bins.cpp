#include "shape_bins.hpp"

#include <algorithm>
#include <utility>

namespace fieldwalk {
namespace {

constexpr int kFewestBinnedShapes = 13;
constexpr int kBinStep = 4;  ///< pixels, which llvmpipe shades together
constexpr int kMostBins = 1500;
/// Pixels beside a surface where a march still reads its distance.
constexpr float kBinMargin = 1.5f;
constexpr int kLists = 4, kInGroup = 4;

/// The directions of the picture in which a shape's outline is bounded.
struct Slabs {
    std::array<vec2, 3> normals;
    std::array<vec2, 3> spans;  ///< along each normal, in pixels

    bool meets(int slab, vec2 middle, float half) const {
        const vec2 normal = normals[slab];
        const float at = glm::dot(middle, normal), reach = half * (std::abs(normal.x) + std::abs(normal.y));
        return at + reach > spans[slab].x && at - reach < spans[slab].y;
    }
};

/// Around the points within `level` of a shape in view space: left to right, up, and across its length.
Slabs slabsOf(Shape shape, float level, const gpu::Lens& lens) {
    const vec3 center = std::exchange(shape.center, vec3(0));
    const float nearest = center.z - reachOf(shape, {0, 0, -1}, level);
    Slabs slabs{{vec2(1, 0), vec2(0, 1), vec2(1, 0)}};
    if (nearest <= 0.01f * std::abs(center.z)) {
        slabs.spans.fill({-1e9f, 1e9f});
        return slabs;
    }
    const vec2 ray = vec2(center) / center.z, pixel = (ray - lens.cornerRay) / lens.pixel;
    const vec3 longest = shape.axes[longestAxisOf(shape.size)];
    const vec2 along = vec2(longest) - ray * longest.z + vec2(0, 1e-9f);
    slabs.normals[2] = glm::normalize(vec2(along.y, -along.x));
    for (std::size_t i = 0; i < slabs.normals.size(); i++) {
        const vec3 outward(slabs.normals[i], -glm::dot(slabs.normals[i], ray));
        const vec2 reaches(-reachOf(shape, -outward, level), reachOf(shape, outward, level));
        slabs.spans[i] = glm::dot(pixel, slabs.normals[i]) + reaches / (nearest * lens.pixel);
    }
    return slabs;
}

/// Of a ball about the shape's centre that holds the points within `level` of it.
float ballRadius(const Shape& shape, float level) {
    const vec3 size = shape.size;
    const float widest = std::max(size.x, size.z);
    switch (shape.kind) {
        case ShapeKind::Ellipsoid:
            return std::max(widest, size.y) * (1 + level / std::min({size.x, size.y, size.z}));
        case ShapeKind::Box: return glm::length(size - shape.round) + shape.round + level;
        case ShapeKind::Cone: return size.y + widest + level;
        case ShapeKind::Cylinder:
            return glm::length(vec2(widest, size.y) - shape.round) + shape.round + level;
        case ShapeKind::Link: break;
    }
    return size.x + size.y + size.z + level;
}

/// Never more than a solid's distance, and quick however many shapes it has.
class Nearness {
public:
    explicit Nearness(const PlacedSolid& placed) : placed_(placed) {
        if (placed.solid && std::ssize(placed.solid->shapes()) >= kFewestBinnedShapes)
            box_ = placed.solid->bounds();
    }

    /// Whether the solid comes within a distance of a point.
    bool isWithin(vec3 point, float distance) const {
        if (!placed_.solid) return false;
        if (box_.isEmpty()) return placed_.distance(point) < distance;
        const vec3 local = placed_.place.undo(point);
        return glm::distance(local, glm::clamp(local, box_.low, box_.high)) * placed_.place.scale < distance;
    }

private:
    const PlacedSolid& placed_;
    Bounds box_;
};

/// Bytes span the centres of a solid's shapes.
float ballUnitOf(const Solid& solid) {
    vec3 farthest(0.1f);
    for (const Shape& shape : solid.shapes()) farthest = glm::max(farthest, glm::abs(shape.center));
    return std::max({farthest.x, farthest.y, farthest.z}) / 127;
}

/// In units of `ballUnitOf`.
int packedBall(vec3 center, float radius) {
    const vec3 rounded = glm::round(center);
    const glm::ivec3 bytes = glm::ivec3(rounded) & 255;
    return bytes.x << 24 | bytes.y << 16 | bytes.z << 8 |
           int(std::min(radius + glm::distance(center, rounded) + 1, 255.0f));
}

int groupsFor(int shapes) { return shapes == 0 ? 0 : (shapes + 2 * kInGroup - 2) / kInGroup; }

}  // namespace

vec2 ShapeBins::list(const Binned& solid, const Grid& grid, const gpu::Lens& lens) {
    const std::span<const Shape> shapes = solid.seen.solid->shapes();
    const Nearness other(solid.other);
    const auto side = float(grid.side);
    const float scale = solid.seen.place.scale, unit = ballUnitOf(*solid.seen.solid);
    float farthestFelt = 0;
    laterBlends_.assign(shapes.size(), 0);
    for (std::size_t i = shapes.size() - 1; i > 0; i--)
        laterBlends_[i - 1] = std::max(laterBlends_[i], shapes[i].op == ShapeOp::Paint ? 0 : shapes[i].k);
    for (std::size_t i = 0; i < shapes.size(); i++) {
        const Shape shape = transformed(shapes[i], solid.seen.place);
        const bool paints = shape.op == ShapeOp::Paint;
        const float margin = kBinMargin * lens.pixel * std::abs(shape.center.z);
        float level = margin + shape.k + (paints ? 0 : laterBlends_[i] * scale);
        if (!paints) farthestFelt = std::max(farthestFelt, margin + std::max(shape.k, margin) + solid.k);
        // In the fillet, the solid's distance counts as far out as their blend.
        const bool isInFillet = !paints && other.isWithin(shape.center, ballRadius(shape, level + solid.k));
        if (isInFillet) level += solid.k;
        // The parent alone is another quad's job.
        if (solid.isParent && !isInFillet && shape.op == ShapeOp::Add) continue;

        Slabs slabs = slabsOf(shape, level, lens);
        if (shape.op == ShapeOp::Clip) slabs.spans.fill({-1e9f, 1e9f});
        const auto squareAt = [&](vec2 pixel) { return ivec2(glm::floor(pixel / side)) - grid.first; };
        const ivec2 low = glm::max(squareAt({slabs.spans[0].x, slabs.spans[1].x}), 0);
        const ivec2 high = glm::min(squareAt({slabs.spans[0].y, slabs.spans[1].y}), grid.counts - 1);
        // The shader adds the solid's distance so far. A colour's border is as soft as a pixel is wide.
        const float radius =
            shape.op == ShapeOp::Clip ? 1e9f : ballRadius(shape, level) - level + std::max(shape.k, margin);
        const int ball = packedBall(shapes[i].center / unit, radius / (unit * scale));
        for (int y = low.y; y <= high.y; y++) {
            for (int x = low.x; x <= high.x; x++) {
                const int own = (y * grid.counts.x + x) * kLists,
                          lists = own + (solid.isParent ? gpu::kParentForms : 0);
                // Nothing acts on a solid before its first shape, or blends with one that has none.
                const bool acts =
                    shape.op == ShapeOp::Add ? !solid.isParent || counts_[own] > 0 : counts_[lists] > 0;
                if (!acts || !slabs.meets(2, (vec2(grid.first + ivec2(x, y)) + 0.5f) * side, side / 2))
                    continue;
                for (int list = lists + (paints ? gpu::kOwnCoats : gpu::kOwnForms);
                     list <= lists + gpu::kOwnCoats; list++) {
                    listings_.push_back({list, ball, solid.firstRow + int(i)});
                    counts_[list]++;
                }
            }
        }
    }
    return {unit, farthestFelt / scale};
}

void ShapeBins::fillTable(std::size_t end) {
    const std::size_t firstBin = table_.size();
    table_.resize(end, glm::ivec4(0));
    int next = int(firstBin + counts_.size() / kLists);
    for (std::size_t list = 0; list < counts_.size(); list++) {
        const int groups = groupsFor(std::exchange(counts_[list], 0));
        table_[firstBin + list / kLists][int(list % kLists)] = groups << gpu::kBinPlaceBits | next;
        next += 2 * groups;
    }
    for (const auto& [list, ball, row] : listings_) {
        const int listed = counts_[list]++, slot = listed == 0 ? 0 : listed + kInGroup - 1;
        const int first = table_[firstBin + list / kLists][list % kLists] & ((1 << gpu::kBinPlaceBits) - 1);
        const int place = first + 2 * (slot / kInGroup);
        table_[place][slot % kInGroup] = ball;
        table_[place + 1][slot % kInGroup] = row;
    }
}

void ShapeBins::add(const Field& field, int solid, int parent, const ViewSpace& view, const gpu::Lens& lens,
                    SculptQuad& quad) {
    gpu::Sculpt& drawn = quad.sculpt;
    if (drawn.shapeCount + drawn.parentShapeCount < kFewestBinnedShapes) return;
    const Tile area = quad.area(lens);
    const int side =
        kBinStep *
        std::max(1, int(std::ceil(std::sqrt(float(area.size.x * area.size.y) / kMostBins) / kBinStep)));
    const ivec2 first = area.origin / side;
    const Grid grid{side, first, (area.origin + area.size) / side - first + 1};

    const int bins = grid.counts.x * grid.counts.y;
    listings_.clear();
    counts_.assign(std::size_t(bins) * kLists, 0);
    const PlacedSolid own = inView(field, solid, view), other = inView(field, parent, view);
    const float k = parent < 0 ? 0 : field.blendOf(solid);
    drawn.ballScale = list({own, other, k, false, drawn.firstShape}, grid, lens);
    if (other.solid) drawn.parentBallScale = list({other, own, k, true, drawn.parentFirstShape}, grid, lens);
    std::size_t end = table_.size() + bins;
    for (const int count : counts_) end += 2 * std::size_t(groupsFor(count));
    if (end >= 1 << gpu::kBinPlaceBits) return;

    drawn.firstBin = int(table_.size()) - first.y * grid.counts.x - first.x;
    drawn.binsInRow = grid.counts.x;
    drawn.binSide = float(side);
    quad.shapesInPixel = float(listings_.size()) / float(2 * bins);
    fillTable(end);
}

}  // namespace fieldwalk
