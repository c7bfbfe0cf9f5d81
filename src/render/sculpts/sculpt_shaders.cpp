#include "sculpt_shaders.hpp"

#include <algorithm>

#include "fieldwalk/render/context.hpp"

namespace fieldwalk {
namespace {

/// Past this many shapes, a compile takes seconds.
constexpr int kMostCompiledShapes = 64;
/// How many shapes a sculpt's own shader marches in the time that the general one takes for one.
constexpr float kGeneralCost = 6;
/// A compiled shader takes megabytes on llvmpipe.
constexpr int kMostIdleShaders = 128, kMostShadersOfMany = 24;

/// Pixels times shapes that the general shader marches in the time that a compile takes.
double priceOfCompiling() {
    static const double kPrice = rendersInSoftware() ? 6e5 : 1e8;
    return kPrice;
}

}  // namespace

std::shared_ptr<SculptShader> SculptShaders::find(const SolidSource& own, const SolidSource& parent) {
    // A drag leaves a shader that was never compiled behind at every frame.
    if (shaders_.size() >= sweepAt_) {
        int idle = 0;
        std::erase_if(shaders_, [&idle](const auto& each) {
            const SculptShader& shader = *each.second;
            return each.second.use_count() == 1 &&
                   (!shader.program || shader.isOfMany || ++idle > kMostIdleShaders);
        });
        compiledOfMany_ =
            int(std::ranges::count_if(shaders_, [](const auto& each) { return each.second->isOfMany; }));
        sweepAt_ = shaders_.size() + kMostIdleShaders;
    }
    const auto [place, isNew] = shaders_.try_emplace(sculptInsertion(own, parent));
    if (isNew) {
        place->second = std::make_shared<SculptShader>();
        place->second->insertion = place->first;
        place->second->id = std::hash<std::string>()(place->first.functions);
    }
    return place->second;
}

const LinkedProgram& SculptShaders::programFor(SculptShader& shader, const SculptQuad& quad,
                                               Programs& programs, bool isOneOfMany) {
    const int shapes = quad.sculpt.shapeCount + quad.sculpt.parentShapeCount;
    const unsigned switches =
        (quad.sculpt.parentShapeCount > 0 ? kBlends : 0u) | (quad.sculpt.binSide > 0 ? kBinned : 0u);
    Rehearsal* rehearsal = programs.rehearsal;
    if (shader.program) return rehearsal ? programs.idle : *shader.program;
    if (shapes > kMostCompiledShapes || (isOneOfMany && compiledOfMany_ == kMostShadersOfMany))
        return programs.linked(Program::Sculpt, switches);

    const bool isFaster = float(shapes) < kGeneralCost * (quad.shapesInPixel + 1);
    const bool pays =
        isFaster && (shader.rent > priceOfCompiling() || (compiling_ == Compiling::AtOnce && !isOneOfMany));
    if (rehearsal ? rehearsal->admits(shader.id, false) : pays && compiling_ != Compiling::Never) {
        shader.program.emplace(programs.library(), Program::Sculpt, 0, shader.insertion);
        shader.number = ++compiled_;
        shader.isOfMany = isOneOfMany;
        compiledOfMany_ += int(isOneOfMany);
        return *shader.program;
    }
    if (rehearsal && pays) rehearsal->left.faster.insert(shader.id);
    // The general shader's loops cost about two shapes more.
    if (!rehearsal) shader.rent += double(quad.pixels) * (quad.shapesInPixel + 2);
    return programs.linked(Program::Sculpt, switches);
}

}  // namespace fieldwalk
