// The bare figure: the cones that a body's proportions give.
#pragma once

#include "fieldwalk/field/field.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

/// The `blend.*` settings.
struct Blend {
    float ratio = 0.55f;  ///< blend radius over local limb radius

    // Multipliers on the ratio.
    float neck = 1, chest = 1, waist = 1, shoulder = 1, elbow = 1, wrist = 1, hip = 1, knee = 1, ankle = 1;

    bool operator==(const Blend&) const = default;
};

/// Rules of thumb broken on purpose, for the lessons.
struct FigureFaults {
    bool pipes = false;        ///< limbs keep one radius
    bool globalBlend = false;  ///< every joint blends by the same radius

    bool operator==(const FigureFaults&) const = default;
};

/// The bare figure, each cone in the space of its joint. Every body has the same names and parents.
std::vector<Cone> conesOf(const Body& body, const Blend& blend, FigureFaults faults = {});
std::span<const std::string_view> coneNames();

/// Takes cones from their joints' spaces into the world.
void carryCones(const Joints& joints, std::span<Cone> cones);

/// Replaces `cones` with the bare figure's, in the world.
void hangFigure(const Body& body, const Blend& blend, const Joints& joints, std::vector<Cone>& cones,
                FigureFaults faults = {});

}  // namespace fieldwalk
