// One texture for a model's paint. Only triangles with a border on them take up room in it: each plain one
// looks up a single spot of its colour.
#pragma once

#include "painter.hpp"

namespace fieldwalk {

struct AtlasTriangle {
    std::array<SurfacePoint, 3> corners;
    Triangle vertices;  ///< numbered through the whole model, to find its neighbours by
    Paint paint;
    std::optional<FlatField> field;  ///< what matters near it; none where it is all of one paint
};

struct Atlas {
    Image colors, materials;                       ///< as in Paint
    std::vector<std::array<vec2, 3>> coordinates;  ///< by triangle, from the top left
};

/// Texels are `detail` across, or as much wider as it takes to fit.
Atlas atlasOf(std::span<const AtlasTriangle> triangles, const Painter& painter, float detail);

}  // namespace fieldwalk
