#include "sculpt_source.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/render/shape_source.hpp"

namespace fieldwalk {
namespace {

std::string probeSource(const Shape& shape) {
    const std::string gauge = gaugeSource(shape, "beam.p");
    if (shape.op != ShapeOp::Carve) return fmt::format("probeOf({}, beam)", gauge);
    return fmt::format("carveProbe({}, {}, {}.value, beam)", int(shape.kind), gauge,
                       gaugeSource(shape, "beam.p + beam.ray * beam.ahead.x"));
}

std::string functionsOf(const SolidSource& solid, std::string_view suffix) {
    std::string probe = fmt::format("Probe probe{}(Beam beam) {{\n", suffix);
    std::string coat = fmt::format("Coated coat{}(Spot spot, int first) {{\n", suffix);
    for (std::size_t i = 0; i < solid.shapes.size(); i++) {
        const Shape& shape = solid.shapes[i];
        const std::string coated = fmt::format("Coated({}, paintOf(first + {}), {})",
                                               gaugeSource(shape, "spot.p"), i, glslOf(solid.finish(shape)));
        if (i == 0) {
            probe += fmt::format("Probe solid = {};\n", probeSource(shape));
            coat += fmt::format("Coated solid = {};\n", coated);
            continue;
        }
        if (shape.op != ShapeOp::Paint)
            probe += fmt::format("solid = foldProbe({}, solid, {}, {});\n", int(shape.op), probeSource(shape),
                                 glslOf(shape.k));
        coat += fmt::format("solid = foldCoat({}, solid, {}, {}, spot);\n", int(shape.op), coated,
                            glslOf(shape.k));
    }
    return fmt::format("{0}{2}{1}{2}", probe, coat, "return solid;\n}\n");
}

}  // namespace

vec4 SolidSource::finish(const Shape& shape) const {
    return {finishOf(shape.coat.material), isCone && shape.coat.tint.swatch == Swatch::Head};
}

int SolidSource::formCount() const {
    const auto forms = [](const Shape& shape) { return shape.op != ShapeOp::Paint; };
    return int(shapes.rend() - std::find_if(shapes.rbegin(), shapes.rend(), forms));
}

bool SolidSource::wearsFace() const {
    return std::ranges::any_of(shapes, [this](const Shape& shape) { return finish(shape).w > 0; });
}

bool SolidSource::isShaped() const { return !isCone || formCount() > 1; }

Insertion sculptInsertion(const SolidSource& own, const SolidSource& parent) {
    if (parent.shapes.empty()) return {"#define GENERATED\n", functionsOf(own, "Own")};
    return {"#define GENERATED\n#define BLENDS\n", functionsOf(own, "Own") + functionsOf(parent, "Parent")};
}

}  // namespace fieldwalk
