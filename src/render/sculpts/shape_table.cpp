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

void addRows(const Field& field, const Sculpt& sculpt, const Palette& palette, Look look,
             std::vector<gpu::TableShape>& rows) {
    for (const SolidSource& source : {sourceOf(field, sculpt.solid), sourceOf(field, sculpt.parent)})
        for (const Shape& shape : source.shapes) rows.push_back(rowOf(shape, source, palette, look));
}

namespace {

template <typename Item>
void uploadInRows(std::vector<Item>& items, std::size_t itemsInRow, Texture& table) {
    const std::size_t height = (items.size() / itemsInRow / kSideStep + 1) * kSideStep;
    items.resize(height * itemsInRow);
    table.upload({itemsInRow * sizeof(Item) / sizeof(vec4), height}, items.data());
}

}  // namespace

void uploadShapes(std::vector<gpu::TableShape>& rows, Texture& table) {
    static_assert(sizeof(gpu::TableShape) == gpu::kTexelsInShape * sizeof(vec4));
    uploadInRows(rows, gpu::kShapesInRow, table);
}

void uploadBins(std::vector<glm::ivec4>& texels, Texture& table) {
    uploadInRows(texels, gpu::kBinTableWidth, table);
}

}  // namespace fieldwalk
