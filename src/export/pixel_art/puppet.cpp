#include "pixel_art/puppet.hpp"

#include <algorithm>

#include "pixel_art/ramps.hpp"

namespace fieldwalk {
namespace {

constexpr float kLeastHalfWidth = 0.56f;  ///< pixels: a line this wide misses no row or column
constexpr float kShortestLine = 1.6f;  ///< half length in pixels; a shorter shape is a spot, and left alone

constexpr float kSmallestSkullWithMouth = 5, kSmallestSkullWithBrows = 7;  ///< its radius in pixels

/// `pixel` is in the shape's units.
Shape thickened(Shape shape, float pixel) {
    vec3& size = shape.size;
    const float least = kLeastHalfWidth * pixel;
    const bool isRound = shape.kind == ShapeKind::Cone || shape.kind == ShapeKind::Link;
    const float longest = std::max(std::max(size.x, size.z) + (isRound ? size.y : 0), size.y);
    if (shape.op == ShapeOp::Carve || shape.op == ShapeOp::Clip || longest < kShortestLine * pixel)
        return shape;
    if (shape.kind != ShapeKind::Link) size.x = std::max(size.x, least);
    if (!isRound) size.y = std::max(size.y, least);
    // An ellipsoid has its full width only at its middle.
    if (shape.kind == ShapeKind::Ellipsoid) size = glm::max(size, 1.25f * least);
    size.z = std::max(size.z, least);
    return shape;
}

std::vector<Shape> shapesOf(const PlacedSolid& placed) {
    return {placed.solid->shapes().begin(), placed.solid->shapes().end()};
}

}  // namespace

Puppet::Puppet(const Animation& animation, float pixelsPerMetre)
    : pixelsPerMetre_(pixelsPerMetre),
      body_(animation.actor().body()),
      hair_(linearFromSrgb(animation.scene().color[Swatch::Hair])),
      iris_(linearFromSrgb(animation.scene().color[Swatch::Eyes])) {
    const Scene& scene = animation.scene();
    const Character& character = animation.actor().character();
    // Cones that blend are drawn back from their joints, and would show a notch without the blend.
    const Character hard = makeCharacter(body_, {.ratio = 0});
    for (std::size_t i = 0; i < character.cones.size(); i++) {
        const Cone& cone = character.cones[i];
        std::vector<Shape> shapes = shapesOf(cone.placed);
        shapes.front() = hard.cones[i].placed.solid->shapes().front();
        cones_.push_back(coarsened(std::move(shapes), cone.placed.place.scale, scene.color));
        cones_.back().hasFace = cone.joint == kHead && scene.shading.face;
    }
    for (const Part& part : character.parts)
        parts_.push_back(coarsened(shapesOf(part.placed), part.placed.place.scale, scene.color));
    chain_ = pigmentFor(scene.color[Swatch::Chain], Material::Metal);
    iron_ = pigmentFor(scene.color[Swatch::Iron], Material::Metal);
    skin_ = pigmentFor(scene.color[Swatch::Head], Material::Vinyl);
    if (!scene.shading.face) return;
    FaceSettings face = scene.face;
    face.blush = 0;
    // On a small head these would crowd the eyes.
    const float skullPixels = body_.skullRadius * pixelsPerMetre;
    if (skullPixels < kSmallestSkullWithMouth) face.mouth = Mouth::None;
    if (skullPixels < kSmallestSkullWithBrows) face.brows = Brows::None;
    face_ = faceOf(face, body_);
    listFaceColors();
}

int Puppet::pigmentFor(vec3 srgb, Material material) {
    const auto found = std::ranges::find_if(pigments_, [&](const Pigment& pigment) {
        return pigment.material == material && glm::distance(pigment.srgb, srgb) < 0.004f;
    });
    if (found != pigments_.end()) return int(found - pigments_.begin());
    pigments_.push_back({srgb, material, oklabOf(srgb).x});
    return int(pigments_.size()) - 1;
}

PuppetSolid Puppet::coarsened(std::vector<Shape> shapes, float scale, const Palette& palette) {
    std::vector<int> pigments;
    for (Shape& shape : shapes) {
        shape = thickened(shape, 1 / (scale * pixelsPerMetre_));
        pigments.push_back(pigmentFor(palette[shape.coat.tint], shape.coat.material));
    }
    return {Solid(std::move(shapes)), std::move(pigments)};
}

vec3 Puppet::faceColorAt(vec3 direction) const {
    const vec3 skin = faceColors_.front().first;
    // In ink, the lips would pass for a third eye.
    if (const vec3 mouth = mouthDistances(face_, onFace(face_, direction)); mouth.y < 0 && mouth.x > 0)
        return skin * vec3(0.42f, 0.17f, 0.2f);
    return paintFace(face_, skin, hair_, iris_, direction, 1e-5f);
}

/// A colour is flat where it fills a run of samples.
void Puppet::listFaceColors() {
    constexpr int kSteps = 96;
    faceColors_.emplace_back(linearFromSrgb(pigments_[skin_].srgb), skin_);
    for (int row = 0; row < kSteps; row++) {
        vec3 last(-1);
        for (int column = 0; column < kSteps; column++) {
            const vec2 at = (vec2(column, row) + 0.25f) / float(kSteps) * 2.0f - 1.0f;
            const vec3 color = faceColorAt(orbitDirection(60 * at.x, 75 * at.y));
            const auto isListed = [color](const auto& listed) {
                return glm::distance(listed.first, color) < 0.1f * std::max(glm::length(color), 0.2f);
            };
            if (color == std::exchange(last, color) && std::ranges::none_of(faceColors_, isListed))
                faceColors_.emplace_back(color, pigmentFor(srgbFromLinear(color), Material::Vinyl));
        }
    }
}

const PuppetSolid* Puppet::solidFor(const Field& field, int solid) const {
    if (field.partOf(solid)) return &parts_[std::size_t(solid) - field.cones.size()];
    return solid < std::ssize(cones_) ? &cones_[solid] : nullptr;
}

int Puppet::pigmentAt(const PuppetSolid& solid, vec3 p) const {
    const std::span<const Shape> shapes = solid.solid.shapes();
    const int pigment = solid.pigments[shapes.size() == 1 ? 0 : &solid.solid.shapeAt(p) - shapes.data()];
    if (!solid.hasFace || pigment != skin_) return pigment;
    const vec3 color = faceColorAt(directionOr(p - body_.skull, kUp));
    const auto apart = [color](const auto& listed) { return glm::distance(listed.first, color); };
    return std::ranges::min(faceColors_, {}, apart).second;
}

}  // namespace fieldwalk
