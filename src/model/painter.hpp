// The colour and material of any point of a piece.
#pragma once

#include <unordered_map>

#include "fieldwalk/base/image.hpp"
#include "pieces.hpp"
#include "skull.hpp"

namespace fieldwalk {

struct Paint {
    Rgba color{255};
    Rgba materials{0};  ///< the share of each, in Material's order

    Material material() const;
};

/// What is on one triangle.
struct Coverage {
    Paint paint;           ///< of most of it
    bool isPlain = true;   ///< whether all of it has that colour
    bool isMixed = false;  ///< whether it needs more than one material
};

/// A small part of the surface.
struct Patch {
    FlatField field;             ///< what matters there
    std::optional<Paint> paint;  ///< where that is sure to be the same all over
};

class Painter {
public:
    /// A texel is `detail` across, at best.
    Painter(std::span<const ModelPiece> pieces, const Skull& skull,
            const std::function<vec3(const Coat&)>& albedoOf, float detail);

    static Paint plain(vec3 albedo, Material material);
    /// `nearby` is a piece's field, or what is left of it there. `point` may be a little off its surface.
    Paint paintAt(const FlatField& nearby, const SurfacePoint& point, float blur) const;
    /// Surveys the surface within `radius` of a point that may be a little off it.
    Patch patchAround(const FlatField& field, const SurfacePoint& point, float radius) const;
    Coverage coverageOf(const FlatField& nearby, const mat3& corners, vec3 facing) const;

private:
    struct Dye {
        vec3 albedo, srgb;
        bool hasFace;
        Paint paint;
    };
    struct Tally;
    void survey(const FlatField& field, const mat3& corners, float share, Tally& tally) const;

    std::unordered_map<const Shape*, Dye> dyes_;
    Skull skull_;
    vec3 hair_, iris_;
    float detail_;
};

}  // namespace fieldwalk
