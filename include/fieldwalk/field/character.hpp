// A character: a body and the solids on its joints. It is built once for each edit, and posed for each frame.
#pragma once

#include "fieldwalk/field/figure.hpp"
#include "fieldwalk/field/part_design.hpp"

namespace fieldwalk {

/// Where a design's own space lies on the figure.
struct PartFrame {
    int cone = -1;    ///< the one that it is on, directly or not; -1 where the part is not shown
    Transform place;  ///< into the space of that cone's joint
};

struct Character {
    Body body;
    /// As in a field, but each in the space of its joint.
    std::vector<Cone> cones;
    std::vector<Part> parts;
    /// By design: its own frame, and then its mirror image's.
    std::vector<std::array<PartFrame, 2>> frames;
};

/// The designs must have passed `checkPart` and `checkShape`.
Character makeCharacter(const Body& body, const Blend& blend, std::span<const PartDesign> designs = {},
                        FigureFaults faults = {});

/// Replaces the field's cones and parts, reusing their storage. The links are left alone.
void poseCharacter(const Character& character, const Joints& joints, Field& field);

}  // namespace fieldwalk
