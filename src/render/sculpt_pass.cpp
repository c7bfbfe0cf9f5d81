#include "sculpt_pass.hpp"

#include <algorithm>

#include "shape_table.hpp"

namespace fieldwalk {

void SculptPass::forgetShaders() {
    found_.clear();
    shadersRevision_ = 0;
}

void SculptPass::findShaders(const Field& field) {
    found_.resize(list_.cells().size());
    for (std::size_t i = 0; i < found_.size(); i++) {
        const SolidSource own = list_.cells()[i].ownSource(field),
                          parent = list_.cells()[i].parentSource(field);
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
    for (std::size_t i = 0; i < list_.cells().size(); i++) {
        const ListedCell& cell = list_.cells()[i];
        if (fromLight && !cell.isShaped) continue;
        const SculptQuad quad =
            quadOf(field, cell, gpu::slotOf(field, cell.solid), cell.firstShape, view, lens);
        if (quad.pixels > 0)
            batches_.add(shaders_.programFor(*found_[i].shader, quad, programs), quad.sculpt,
                         gpu::kSculptsInBatch);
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
