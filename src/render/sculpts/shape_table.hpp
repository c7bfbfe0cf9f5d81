// The table of shapes that shape_table.glsl reads.
#pragma once

#include <vector>

#include "frame/uniforms.hpp"
#include "gl/gl_objects.hpp"
#include "sculpt.hpp"

namespace fieldwalk {

gpu::TableShape rowOf(const Shape& shape, const SolidSource& solid, const Palette& palette, Look look);

/// The sculpt's own shapes, and then its parent's.
void addRows(const Field& field, const Sculpt& sculpt, const Palette& palette, Look look,
             std::vector<gpu::TableShape>& rows);

inline gpu::TableShape transformed(gpu::TableShape row, const Transform& place) {
    row.center = place(row.center);
    row.k *= place.scale;
    row.size *= place.scale;
    row.x = place.axes * row.x;
    row.y = place.axes * row.y;
    return row;
}

/// These pad what they upload, to fill the texture.
void uploadShapes(std::vector<gpu::TableShape>& rows, Texture& table);
void uploadBins(std::vector<glm::ivec4>& texels, Texture& table);

}  // namespace fieldwalk
