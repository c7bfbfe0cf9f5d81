#include "shape_table.hpp"

namespace fieldwalk {

gpu::TableShape rowOf(const Shape& shape, const SolidSource& solid, const Palette& palette, Look look) {
    return {.center = shape.center,
            .k = shape.k,
            .size = {shape.size, shape.round},
            .x = shape.axes[0],
            .kind = float(shape.kind),
            .y = shape.axes[1],
            .op = float(shape.op),
            .paint = albedoOf(shape.coat, palette, look),
            .finish = solid.finish(shape)};
}

void addRows(const Field& field, const SculptCell& cell, const Palette& palette, Look look,
             std::vector<gpu::TableShape>& rows) {
    for (const SolidSource& source : {cell.ownSource(field), cell.parentSource(field)})
        for (const Shape& shape : source.shapes) rows.push_back(rowOf(shape, source, palette, look));
}

void uploadShapes(std::vector<gpu::TableShape>& rows, Texture& table) {
    static_assert(sizeof(gpu::TableShape) == gpu::kTexelsInShape * sizeof(vec4));
    const std::size_t height = (rows.size() / gpu::kShapesInRow / kSideStep + 1) * kSideStep;
    rows.resize(height * gpu::kShapesInRow);
    table.upload({gpu::kShapesInRow * gpu::kTexelsInShape, height}, rows.data());
}

}  // namespace fieldwalk
