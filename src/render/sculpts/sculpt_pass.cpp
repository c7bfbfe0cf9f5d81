#include "sculpt_pass.hpp"

#include <algorithm>

#include "shape_table.hpp"

namespace fieldwalk {

void SculptPass::forgetShaders() {
    found_.clear();
    shadersRevision_ = 0;
}

void SculptPass::findShaders(const Field& field) {
    found_.resize(list_.entries().size());
    for (std::size_t i = 0; i < found_.size(); i++) {
        const SolidSource own = sourceOf(field, list_.entries()[i].solid),
                          parent = sourceOf(field, list_.entries()[i].parent);
        // An edit makes every solid anew, but changes few.
        Found& found = found_[i];
        if (!std::ranges::equal(found.own, own.shapes) || !std::ranges::equal(found.parent, parent.shapes))
            found = {{own.shapes.begin(), own.shapes.end()},
                     {parent.shapes.begin(), parent.shapes.end()},
                     shaders_.find(own, parent)};
    }
}

void SculptPass::prepare(const Shot& shot) {
    list_.update(shot);
    if (shadersRevision_ != list_.revision()) {
        shadersRevision_ = list_.revision();
        std::vector<gpu::TableShape> rows = list_.shapeTable();
        uploadShapes(rows, shapeTable_);
        findShaders(shot.field);
    }
    shapeTable_.bind(gpu::kShapeUnit);
}

void SculptPass::march(const Field& field, const ViewSpace& view, const gpu::Lens& lens, bool fromLight,
                       Programs& programs) {
    bins_.clear();
    for (std::size_t i = 0; i < list_.entries().size(); i++) {
        const SculptEntry& entry = list_.entries()[i];
        if (fromLight && !entry.isShaped) continue;
        SculptQuad quad = quadOf(field, entry, gpu::slotOf(field, entry.solid), entry.firstShape, view, lens);
        if (quad.pixels <= 0) continue;
        SculptShader& shader = *found_[i].shader;
        // A fillet's own shadow is not worth the many shapes that it takes in.
        if (!shader.program) bins_.add(field, entry.solid, fromLight ? -1 : entry.parent, view, lens, quad);
        cutQuad(field, entry, view, lens, quad, pieces_);
        batches_.addAll(shaders_.programFor(shader, quad, programs), pieces_, gpu::kSculptsInBatch);
    }
    if (!bins_.table().empty()) {
        uploadBins(bins_.table(), binTable_);
        binTable_.bind(gpu::kBinUnit);
    }
    batches_.draw();
}

void SculptPass::mapSlice(const Field& field, const ViewSpace& view, const gpu::Lens& lens,
                          Programs& programs) {
    for (const SculptEntry& entry : list_.entries())
        batches_.add(programs.linked(Program::SliceField, kDressed),
                     quadOf(field, entry, 0, entry.firstShape, view, lens).sculpt, gpu::kSculptsInBatch);
    batches_.draw();
}

}  // namespace fieldwalk
