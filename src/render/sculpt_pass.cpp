#include "sculpt_pass.hpp"

#include <algorithm>
#include <numeric>

#include "fieldwalk/render/context.hpp"

namespace fieldwalk {
namespace {

/// Past this many shapes, a compile takes seconds.
constexpr int kMostCompiledShapes = 64;
constexpr std::size_t kMostShaders = 512;
/// Each run of sculpts starts at a multiple of this, as a range of a buffer must at 256 bytes.
constexpr std::size_t kRunAlignment = 256 / std::gcd(sizeof(gpu::Sculpt), std::size_t(256));

/// Pixels times shapes that the general shader marches in the time that a compile takes.
double priceOfCompiling() {
    static const double kPrice = rendersInSoftware() ? 6e5 : 1e8;
    return kPrice;
}

}  // namespace

void SculptPass::forgetShaders() {
    shaders_.clear();
    found_.clear();
    shadersRevision_ = 0;
}

void SculptPass::findShaders(const Field& field) {
    // A drag leaves a shader that was never compiled behind at every frame.
    if (shaders_.size() > kMostShaders + list_.entries().size()) {
        std::erase_if(shaders_, [](const auto& each) { return !each.second.program; });
        if (shaders_.size() > kMostShaders) shaders_.clear();
        found_.clear();
    }
    found_.resize(list_.entries().size());
    for (std::size_t i = 0; i < found_.size(); i++) {
        const SculptEntry& entry = list_.entries()[i];
        const SolidSource own = sourceOf(field, entry.solid), parent = sourceOf(field, entry.parent);
        // An edit makes every solid anew, but changes few.
        Found& found = found_[i];
        if (!std::ranges::equal(found.own, own.shapes) || !std::ranges::equal(found.parent, parent.shapes))
            found = {{own.shapes.begin(), own.shapes.end()},
                     {parent.shapes.begin(), parent.shapes.end()},
                     shaders_.try_emplace(sculptInsertion(own, parent)).first};
    }
}

void SculptPass::prepare(const Shot& shot, Compiling compiling) {
    compiling_ = compiling;
    list_.update(shot);
    if (shadersRevision_ != list_.revision()) {
        shadersRevision_ = list_.revision();
        constexpr int kWidth = gpu::kShapesInRow * gpu::kTexelsInShape;
        shapeTable_.upload({kWidth, int(list_.shapeTable().size()) / kWidth}, list_.shapeTable().data());
        findShaders(shot.field);
    }
    shapeTable_.bind(gpu::kShapeUnit);
}

const LinkedProgram* SculptPass::programFor(Shaders::iterator shader, const SculptQuad& quad,
                                            const Programs& programs) {
    auto& [program, rent] = shader->second;
    const int shapes = quad.sculpt.shapeCount + quad.sculpt.parentShapeCount;
    const bool pays = rent > priceOfCompiling() || compiling_ == Compiling::AtOnce;
    if (!program && pays && compiling_ != Compiling::Never && shapes <= kMostCompiledShapes) {
        program.emplace(programs.library(), Program::Sculpt, 0, shader->first);
        compiled_++;
        if (compiling_ == Compiling::OneAFrame) compiling_ = Compiling::Never;
    }
    // The general shader's loops cost about two shapes more.
    rent += double(quad.pixels) * (shapes + 2);
    return program ? &*program : nullptr;
}

void SculptPass::stage(const gpu::Sculpt& sculpt, const LinkedProgram* program) {
    if (runs_.empty() || runs_.back().program != program || runs_.back().count == gpu::kSculptsInBlock) {
        staged_.resize((staged_.size() + kRunAlignment - 1) / kRunAlignment * kRunAlignment);
        runs_.push_back({program, staged_.size(), 0});
    }
    staged_.push_back(sculpt);
    runs_.back().count++;
}

void SculptPass::drawStaged(Program general, unsigned switches, Programs& programs) {
    if (runs_.empty()) return;
    staged_.resize(staged_.size() + gpu::kSculptsInBlock);
    buffer_.upload(staged_.data(), staged_.size() * sizeof(gpu::Sculpt));
    for (const Run& run : runs_) {
        buffer_.bindRange(run.first * sizeof(gpu::Sculpt), sizeof(gpu::SculptBlock));
        if (run.program)
            run.program->drawQuads(run.count);
        else
            programs.drawQuads(general, switches, run.count);
    }
    staged_.clear();
    runs_.clear();
}

void SculptPass::march(const Field& field, const ViewSpace& view, const gpu::Lens& lens, bool fromLight,
                       Programs& programs) {
    for (std::size_t i = 0; i < list_.entries().size(); i++) {
        const SculptEntry& entry = list_.entries()[i];
        if (fromLight && !entry.isShaped) continue;
        const SculptQuad quad = quadOf(field, list_, entry, view, lens);
        if (quad.pixels > 0) stage(quad.sculpt, programFor(found_[i].shader, quad, programs));
    }
    drawStaged(Program::Sculpt, 0, programs);
}

void SculptPass::mapSlice(const Field& field, const ViewSpace& view, const gpu::Lens& lens,
                          Programs& programs) {
    for (const SculptEntry& entry : list_.entries())
        stage(quadOf(field, list_, entry, view, lens).sculpt, nullptr);
    drawStaged(Program::SliceField, kDressed, programs);
}

}  // namespace fieldwalk
