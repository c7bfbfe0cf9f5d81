// The shaders' uniform structs, compiled as C++, and the blocks that hold them.
#pragma once

#include <algorithm>
#include <array>

#include "fieldwalk/render/shot.hpp"

namespace fieldwalk::gpu {

using glm::ivec4;
using glm::mat4;
using sdf::Face;
using sdf::RoundCone;

#define UNIFORM_BLOCK(name) struct name
#define LIST(type, count) std::array<type, count>
#define ROW_START alignas(16)
#include "caster.glsl"
#include "stage_layout.glsl"
// It holds the structs above.
#include "frame_layout.glsl"
// And these hold some of those.
#include "extra_layout.glsl"
#include "halo_layout.glsl"
#include "link_layout.glsl"
#include "mark_layout.glsl"
#include "neighbour_layout.glsl"
#undef UNIFORM_BLOCK
#undef LIST
#undef ROW_START

template <typename... Structs>
inline constexpr bool kFillWholeRows = ((sizeof(Structs) % 16 == 0) && ...);
static_assert(kFillWholeRows<Lens, Axes, Neighbours, Lights, Figure, Skull, Face, SculptLight, Scenery, Slice,
                             Caster, PosedCone, Column, Sculpt, LinkPlace, Mark, Air, Land, Halo, ShadeMap,
                             TableShape, ExtraCone, ExtraPair, Splat, ExtraFace, ExtraCaster>);
static_assert(sizeof(FrameBlock) <= 16384, "the largest block that every driver allows");
static_assert(kMostCones == kConeSlots && kMostLinks == kLinkSlots);

enum BlockBinding : unsigned { kFrameBinding, kLinkBinding, kMarkBinding, kBatchBinding, kHaloBinding };
enum TextureUnit : int {
    kSurfaceUnit,
    kChainShadowUnit,
    kLitUnit,
    kSliceUnit,
    kFaceUnit,
    kShapeUnit,
    kSculptShadowUnit,
    kSculptCellUnit,
    kOcclusionUnit,
    kOutlineUnit,
    kLampUnit,
    kFineLampUnit,
    kExtraShadeUnit,
    kNeighbourUnit,
    kBinUnit
};

/// Turns light space into the world's axes.
inline mat3 lightToWorld(const Axes& axes) { return mat3(axes.toWorld) * glm::transpose(mat3(axes.toLight)); }

/// Its columns, dotted with vec3(pixel, 1), give the x, y and z of the world's ray through a pixel of the
/// tile.
inline mat3 worldRaysOf(const mat3& toWorld, const Lens& lens) {
    return glm::transpose(toWorld *
                          mat3(lens.pixel, 0, 0, 0, lens.pixel, 0, lens.cornerRay.x, lens.cornerRay.y, 1));
}

/// A solid's number in the shaders.
inline int slotOf(const Field& field, int solid) {
    const int part = solid - int(field.cones.size());
    return part < 0 ? solid : std::min(kConeSlots + part, kLinkSolid - 1);
}

}  // namespace fieldwalk::gpu
