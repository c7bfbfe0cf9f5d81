// The shaders' uniform structs, compiled as C++, and the blocks that hold them.
#pragma once

#include <array>

#include "fieldwalk/field/sdf.hpp"
#include "fieldwalk/render/studio_look.hpp"

namespace fieldwalk::gpu {

using glm::mat4;
using sdf::RoundCone;

#define ROW_START alignas(16)
#include "caster.glsl"
#include "frame_layout.glsl"
#undef ROW_START

struct FrameBlock {
    Lens lens;
    Axes axes;
    Studio studio;
    Figure figure;
    Scenery scenery;
    Slice slice;
    std::array<Caster, kMostCones> casters;
    std::array<Part, kMostCones> parts;
    std::array<Neighbours, kMostCones> neighbours;
};

using LinkBlock = std::array<LinkPlace, kMostLinks>;
using MarkBlock = std::array<Mark, kMarkCount>;

template <typename... Structs>
inline constexpr bool kFillWholeRows = ((sizeof(Structs) % 16 == 0) && ...);
static_assert(
    kFillWholeRows<Lens, Axes, Neighbours, Studio, Figure, Scenery, Slice, Caster, Part, LinkPlace, Mark>);

static_assert(kMostCones == kNoPart + 1, "a set of cones is an int, and its last place stands for the links");

enum BlockBinding : unsigned { kFrameBinding, kLinkBinding, kMarkBinding };
enum TextureUnit : int { kSurfaceUnit, kChainShadowUnit, kLitUnit, kSliceUnit };

}  // namespace fieldwalk::gpu
