#include "painter.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

// Radii, in texels.
constexpr float kSmallestProbe = 2.5f;
constexpr float kWidestFlatPatch = 12;  ///< over which a border's distance changes evenly
/// A triangle may stray this far over a crease into another material before it needs both.
constexpr float kMostStrayShare = 0.3f;

Rgba bytesOf(vec4 shares) { return {shares * 255.0f + 0.5f}; }

/// The nearest point of the surface, on the triangle's own side of a thin sheet.
SurfacePoint surfaceNear(const FlatField& field, const SurfacePoint& point, float tolerance) {
    constexpr float kOtherSide = -0.5f;
    const SurfacePoint found = field.project(point.position, tolerance);
    if (glm::dot(found.normal, point.normal) > kOtherSide) return found;
    for (const float lift : {8.0f, 32.0f}) {
        const SurfacePoint again =
            field.project(found.position - found.normal * (lift * tolerance), tolerance);
        if (glm::dot(again.normal, point.normal) > 0) return again;
    }
    return found;
}

}  // namespace

Material Paint::material() const {
    return Material(std::max_element(&materials[0], &materials[0] + 4) - &materials[0]);
}

Painter::Painter(std::span<const ModelPiece> pieces, const Skull& skull,
                 const std::function<vec3(const Coat&)>& albedoOf, float detail)
    : skull_(skull), hair_(albedoOf({{Swatch::Hair}})), iris_(albedoOf({{Swatch::Eyes}})), detail_(detail) {
    for (const ModelPiece& piece : pieces)
        for (std::size_t i = 0; i < piece.solids.size(); i++)
            for (const Shape& shape : piece.field.solids()[i].shapes) {
                const vec3 albedo = albedoOf(shape.coat);
                dyes_[&shape] = {albedo, srgbFromLinear(albedo), skull.covers(piece.solids[i], shape),
                                 plain(albedo, shape.coat.material)};
            }
}

Paint Painter::plain(vec3 albedo, Material material) {
    Paint paint{bytesOf(vec4(srgbFromLinear(albedo), 1))};
    paint.materials[int(material)] = 255;
    return paint;
}

Paint Painter::paintAt(const FlatField& nearby, const SurfacePoint& point, float blur) const {
    thread_local std::vector<CoatShare> shares;
    const SurfacePoint onSurface = surfaceNear(nearby, point, blur / 4);
    nearby.coatsAt(onSurface, blur, shares);
    vec3 srgb(0);
    vec4 materials(0);
    for (const CoatShare& share : shares) {
        const Dye& dye = dyes_.at(share.shape);
        vec3 color = dye.srgb;
        if (dye.hasFace) {
            const vec3 painted = paintFace(skull_.face, dye.albedo, hair_, iris_,
                                           skull_.directionTo(onSurface.position), blur / skull_.place.scale);
            if (painted != dye.albedo) color = srgbFromLinear(glm::min(painted, 1.0f));
        }
        srgb += share.weight * color;
        materials[int(share.shape->coat.material)] += share.weight;
    }
    return {bytesOf(vec4(glm::min(srgb, 1.0f), 1)), bytesOf(glm::min(materials, 1.0f))};
}

Patch Painter::patchAround(const FlatField& field, const SurfacePoint& point, float radius) const {
    const SurfacePoint middle = surfaceNear(field, point, detail_ / 4);
    Patch patch{field.within(middle.position, 1.2f * radius)};
    const std::span<const Shape* const> shapes = patch.field.shapes();
    const Shape* first = shapes.front();
    const auto isAlike = [&](const Shape* shape) {
        return shape->coat == first->coat && !dyes_.at(shape).hasFace;
    };
    if (!std::ranges::all_of(shapes, isAlike)) {
        if (radius > kWidestFlatPatch * detail_) return patch;
        // Blurred over the whole patch, a hard border anywhere in it would show at its middle.
        thread_local std::vector<CoatShare> shares;
        patch.field.coatsAt(middle, 2.6f * radius, shares);
        first = shares.front().shape;
        if (!std::ranges::all_of(shares, isAlike, &CoatShare::shape) ||
            std::ranges::any_of(shapes, [&](const Shape* shape) { return shape->k > 0 && !isAlike(shape); }))
            return patch;
    }
    patch.paint = dyes_.at(first).paint;
    return patch;
}

struct Painter::Tally {
    vec3 facing;
    Rgba color;  ///< at the triangle's middle
    vec4 materials{0};
    bool isPlain = true;
    bool hasPaintedMaterial = false;  ///< one whose border is no crease

    void add(const Paint& paint, float share) {
        const glm::ivec4 change = glm::abs(glm::ivec4(paint.color) - glm::ivec4(color));
        isPlain = isPlain && std::max({change.r, change.g, change.b}) <= 1;
        materials += vec4(paint.materials) * (share / 255);
    }
    float stray() const {
        return glm::dot(materials, vec4(1)) - std::max({materials.x, materials.y, materials.z, materials.w});
    }
    bool isMixed() const { return stray() > (hasPaintedMaterial ? 0.005f : kMostStrayShare); }
};

/// Halves the triangle until each piece is all alike, or nothing more can be learnt from it.
void Painter::survey(const FlatField& field, const mat3& corners, float share, Tally& tally) const {
    const SurfacePoint middle{corners * vec3(1.0f / 3), tally.facing};
    float radius = 0, longest = 0;
    int side = 0;
    for (int i = 0; i < 3; i++) {
        radius = std::max(radius, glm::distance(corners[i], middle.position));
        if (const float length = glm::distance(corners[i], corners[(i + 1) % 3]); length > longest) {
            longest = length;
            side = i;
        }
    }
    const Patch patch = patchAround(field, middle, radius);
    if (patch.paint) return tally.add(*patch.paint, share);

    const std::span<const Shape* const> shapes = patch.field.shapes();
    const bool hasOneMaterial = std::ranges::all_of(
        shapes, [&](const Shape* shape) { return shape->coat.material == shapes.front()->coat.material; });
    if (radius < kSmallestProbe * detail_ || (!tally.isPlain && (hasOneMaterial || share < 0.02f))) {
        tally.hasPaintedMaterial |= !hasOneMaterial && std::ranges::any_of(shapes, [](const Shape* shape) {
            return shape->op == ShapeOp::Paint || shape->k > 0;
        });
        return tally.add(paintAt(patch.field, middle, detail_ / 4), share);
    }
    for (const int end : {side, (side + 1) % 3}) {
        mat3 half = corners;
        half[end] = (corners[side] + corners[(side + 1) % 3]) / 2.0f;
        if (!tally.isMixed()) survey(patch.field, half, share / 2, tally);
    }
}

Coverage Painter::coverageOf(const FlatField& nearby, const mat3& corners, vec3 facing) const {
    Tally tally{facing, paintAt(nearby, {corners * vec3(1.0f / 3), facing}, detail_ / 4).color};
    survey(nearby, corners, 1, tally);
    return {{tally.color, bytesOf(glm::min(tally.materials, 1.0f))}, tally.isPlain, tally.isMixed()};
}

}  // namespace fieldwalk
