// A character made fit for a coarse grid: hard joints, nothing long that is thinner than a pixel, and a short
// list of flat colours.
#pragma once

#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/face.hpp"

namespace fieldwalk {

/// A flat colour and what it is made of.
struct Pigment {
    vec3 srgb{0};
    Material material = Material::Vinyl;
    float lightness = 0;  ///< Oklab's
};

struct PuppetSolid {
    Solid solid;
    std::vector<int> pigments;  ///< by shape
    bool hasFace = false;
};

class Puppet {
public:
    Puppet(const Animation& animation, float pixelsPerMetre);

    float pixelsPerMetre() const { return pixelsPerMetre_; }
    const Body& body() const { return body_; }
    std::span<const Pigment> pigments() const { return pigments_; }
    int chainPigment() const { return chain_; }
    int ironPigment() const { return iron_; }

    /// Stands for one of a field's solids, in the same space. Null for the chain's ball.
    const PuppetSolid* solidFor(const Field& field, int solid) const;
    /// At a point of its surface, in its own space.
    int pigmentAt(const PuppetSolid& solid, vec3 p) const;

private:
    int pigmentFor(vec3 srgb, Material material);
    PuppetSolid coarsened(std::vector<Shape> shapes, float scale, const Palette& palette);
    /// By direction from the centre of the skull.
    vec3 faceColorAt(vec3 direction) const;
    void listFaceColors();

    float pixelsPerMetre_;
    Body body_;
    std::vector<Pigment> pigments_;
    std::vector<PuppetSolid> cones_, parts_;
    int chain_ = 0, iron_ = 0, skin_ = 0;
    Face face_{};
    vec3 hair_, iris_;                              ///< linear, as are the face's colours
    std::vector<std::pair<vec3, int>> faceColors_;  ///< the flat ones, skin first, and their pigments
};

}  // namespace fieldwalk
