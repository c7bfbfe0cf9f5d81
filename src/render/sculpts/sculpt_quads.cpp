#include "sculpt_quads.hpp"

#include <algorithm>

#include "frame/screen_bounds.hpp"

namespace fieldwalk {
namespace {

constexpr float kQuadMargin = 0.75f;  ///< pixels, which hold the fringe
constexpr float kBoxMargin = 1.5f;
constexpr float kPixelsLikeQuad = 20;  ///< take about as long to march as a quad does to set up
constexpr float kLeastSlant = 0.05f;
constexpr float kBoxFill = 0.8f;  ///< about how much of its box's reach a sculpt has

using Quad = std::array<vec2, 4>;  ///< rays' x and y at z = 1, as a triangle strip

/// A sculpt and its fillet, in view space.
struct SeenSculpt {
    PlacedSolid own, parent;
    float k;
    Bounds box;                             ///< in its own space
    std::span<const std::size_t> shapes{};  ///< of one island; empty for all

    vec3 center() const { return own.place((box.low + box.high) / 2.0f); }
    vec3 half() const { return (box.high - box.low) / 2.0f * own.place.scale; }
    /// How far ahead its box begins and ends.
    vec2 depths() const {
        return center().z + vec2(-1, 1) * glm::dot(half(), glm::abs(glm::transpose(own.place.axes)[2]));
    }

    float ownReach(vec3 direction, float level) const {
        if (shapes.empty()) return own.reach(direction, level);
        float furthest = -1e30f;
        for (const std::size_t shape : shapes)
            furthest = std::max(
                furthest, own.solid->shapeReach(shape, direction * own.place.axes, level / own.place.scale));
        return glm::dot(own.place.origin, direction) + own.place.scale * furthest;
    }

    float boxReach(vec3 direction) const {
        const vec3 local = direction * own.place.axes * own.place.scale;
        return glm::dot(own.place.origin, direction) +
               glm::dot(glm::max(box.low * local, box.high * local), vec3(1));
    }

    float blendReach(vec3 direction) const {
        if (!parent.solid) return ownReach(direction, 0);
        // The parent alone is another quad's job, so the blend counts only within k of the solid.
        return std::min(ownReach(direction, k),
                        std::max(ownReach(direction, k / 4), parent.reach(direction, k / 4)));
    }
};

/// The rectangle that lies along `along`, around a sculpt whose every point is from `depths.x` to `depths.y`
/// ahead.
Quad rectangleAround(const SeenSculpt& seen, vec2 along, vec2 depths, float margin) {
    const vec3 center = seen.center();
    const vec2 middle = vec2(center) / center.z;
    // A point at ray x = `guess` + e and depth z lies e * z beyond the plane of rays through `guess`.
    const auto side = [&](vec2 direction) {
        float guess = glm::dot(middle, direction);
        guess += kBoxFill * seen.boxReach(vec3(direction, -guess)) * 2 / (depths.x + depths.y);
        const float beyond =
            std::min(seen.blendReach(vec3(direction, -guess)), seen.boxReach(vec3(direction, -guess)));
        return direction * (guess + beyond / (beyond > 0 ? depths.x : depths.y) + margin);
    };
    const vec2 across(along.y, -along.x);
    const vec2 left = side(-across), right = side(across), low = side(-along), high = side(along);
    return {low + left, low + right, high + left, high + right};
}

SeenSculpt seenOf(const Field& field, const Sculpt& sculpt, const ViewSpace& view) {
    return {inView(field, sculpt.solid, view), inView(field, sculpt.parent, view),
            field.blendOf(sculpt.solid), sculpt.box};
}

bool isWellAhead(vec2 depths) { return depths.x > 0.1f * depths.y; }

float areaOf(const Quad& quad) { return glm::distance(quad[0], quad[1]) * glm::distance(quad[0], quad[2]); }

}  // namespace

PlacedSolid inView(const Field& field, int solid, const ViewSpace& view) {
    if (solid < 0) return {};
    const PlacedSolid& placed = field.placed(solid);
    return {placed.solid, placed.place.seenFrom({view.eye, view.toWorld})};
}

Tile SculptQuad::area(const gpu::Lens& lens) const {
    ScreenBounds bounds;
    for (const vec4 two : {sculpt.lowerCorners, sculpt.upperCorners})
        for (const vec2 corner : {vec2(two.x, two.y), vec2(two.z, two.w)}) bounds.include(vec3(corner, 1), 0);
    return bounds.within(lens);
}

SculptQuad quadOf(const Field& field, const Sculpt& sculpt, int slot, int firstShape, const ViewSpace& view,
                  const gpu::Lens& lens) {
    const SeenSculpt seen = seenOf(field, sculpt, view);
    const SolidSource ownSource = sourceOf(field, sculpt.solid),
                      parentSource = sourceOf(field, sculpt.parent);
    const Transform& place = seen.own.place;
    const vec3 half = seen.half(), center = seen.center();
    const vec2 depths = seen.depths();

    const vec2 tileLow = lens.cornerRay, tileHigh = tileLow + lens.tileSize * lens.pixel;
    Quad quad{tileLow, vec2(tileHigh.x, tileLow.y), vec2(tileLow.x, tileHigh.y), tileHigh};
    if (isWellAhead(depths)) {
        // The rectangle follows the picture's axes, or the solid's side that looks longest if that makes it
        // less.
        const vec2 middle = vec2(center) / center.z;
        vec2 longest(0, 1e-9f);
        for (int axis = 0; axis < 3; axis++) {
            const vec2 side = (vec2(place.axes[axis]) - middle * place.axes[axis].z) * half[axis];
            if (glm::dot(side, side) > glm::dot(longest, longest)) longest = side;
        }
        quad = rectangleAround(seen, {0, 1}, depths, kQuadMargin * lens.pixel);
        const vec2 along = glm::normalize(longest);
        if (std::abs(along.x * along.y) > kLeastSlant) {
            const Quad slanted = rectangleAround(seen, along, depths, kQuadMargin * lens.pixel);
            if (areaOf(slanted) < areaOf(quad)) quad = slanted;
        }
    }
    const vec2 low = glm::min(glm::min(quad[0], quad[1]), glm::min(quad[2], quad[3]));
    const vec2 high = glm::max(glm::max(quad[0], quad[1]), glm::max(quad[2], quad[3]));
    const vec2 shown = glm::max(glm::min(high, tileHigh) - glm::max(low, tileLow), 0.0f);
    const float area = depths.y > 0 ? std::min(shown.x * shown.y, areaOf(quad)) : 0;

    const float margin = kBoxMargin * lens.pixel * depths.y / place.scale;
    const Transform parent = seen.parent.solid ? seen.parent.place.seenFrom(place) : Transform();
    return {{.lowerCorners = {quad[0], quad[1]},
             .upperCorners = {quad[2], quad[3]},
             .origin = place.origin,
             .scale = place.scale,
             .x = place.axes[0],
             .k = seen.k / place.scale,
             .y = place.axes[1],
             .solid = slot,
             .z = place.axes[2],
             .formCount = ownSource.formCount(),
             .low = sculpt.box.low - margin,
             .firstShape = firstShape,
             .high = sculpt.box.high + margin,
             .shapeCount = int(ownSource.shapes.size()),
             .parentOrigin = parent.origin,
             .parentScale = parent.scale,
             .parentX = parent.axes[0],
             .parentFirstShape = firstShape + int(ownSource.shapes.size()),
             .parentY = parent.axes[1],
             .parentShapeCount = int(parentSource.shapes.size()),
             .parentZ = parent.axes[2],
             .parentFormCount = parentSource.formCount()},
            area / (lens.pixel * lens.pixel),
            float(ownSource.shapes.size() + parentSource.shapes.size())};
}

void cutQuad(const Field& field, const SculptEntry& entry, const ViewSpace& view, const gpu::Lens& lens,
             SculptQuad& quad, std::vector<gpu::Sculpt>& pieces) {
    pieces.assign(1, quad.sculpt);
    if (entry.islands.empty()) return;
    SeenSculpt seen = seenOf(field, entry, view);
    // The bins reach no further.
    const Tile area = quad.area(lens);
    const vec2 areaLow = lens.cornerRay + vec2(area.origin) * lens.pixel,
               areaHigh = areaLow + vec2(area.size) * lens.pixel;
    float pixels = 0;
    for (const Island& island : entry.islands) {
        seen.box = island.box, seen.shapes = island.shapes;
        const vec2 depths = seen.depths();
        if (!isWellAhead(depths)) return pieces.resize(1);
        const Quad around = rectangleAround(seen, {0, 1}, depths, kQuadMargin * lens.pixel);
        const vec2 low = glm::max(around[0], areaLow), high = glm::min(around[3], areaHigh);
        if (high.x <= low.x || high.y <= low.y) continue;
        pixels += (high.x - low.x) * (high.y - low.y) / (lens.pixel * lens.pixel) + kPixelsLikeQuad;
        const float margin = kBoxMargin * lens.pixel * depths.y / seen.own.place.scale;
        gpu::Sculpt& piece = pieces.emplace_back(quad.sculpt);
        piece.lowerCorners = {low, high.x, low.y}, piece.upperCorners = {low.x, high.y, high};
        piece.low = island.box.low - margin, piece.high = island.box.high + margin;
    }
    if (pixels > quad.pixels) return pieces.resize(1);
    pieces.erase(pieces.begin());
    quad.pixels = pixels;
}

}  // namespace fieldwalk
