// A character: a body and the solids on its joints. It is built once for each edit, and posed for each frame.
#pragma once

#include "fieldwalk/field/figure.hpp"
#include "fieldwalk/field/part_design.hpp"

namespace fieldwalk {

/// Where a design's own space lies on the figure.
struct PartFrame {
    int cone = -1;    ///< the one that it is on, directly or not; -1 where the part is not shown
    Transform place;  ///< into the space of that cone's joint, at rest
    int part = -1;    ///< the one that holds its shapes; -1 where the cone does
    vec3 stretch{1};  ///< the factors that its shapes were `stretched` by
};

/// A part that turns about a pivot by itself, with the parts on it: a link of a tail, an ear, a cape's panel.
struct Swinger {
    int part = 0;
    int parent = -1;  ///< the earlier swinger that carries it, if any
    Joint joint = kPelvis;
    vec3 pivot{0};        ///< in the joint's space, at rest
    float looseness = 0;  ///< to 1; 0 for a skirt's cloth, which the pose alone turns
};

struct Drape;

struct Character {
    Body body;
    /// As in a field, but each in the space of its joint.
    std::vector<Cone> cones;
    std::vector<Part> parts;
    std::vector<Swinger> swingers;  ///< the loose ones, and then the skirts'
    std::size_t looseCount = 0;
    std::vector<std::shared_ptr<const Drape>> drapes;
    /// By design: its own frame, and then its mirror image's.
    std::vector<std::array<PartFrame, 2>> frames;

    /// Whether the part moves only when it is simulated.
    bool isLoose(const Part& part) const { return part.swinger >= 0 && part.swinger < int(looseCount); }
};

/// The designs must have passed `checkPart` and `checkShape`.
Character makeCharacter(const Body& body, const Blend& blend, std::span<const PartDesign> designs = {},
                        FigureFaults faults = {});

/// Replaces the field's cones and parts, reusing their storage. The links are left alone.
void poseCharacter(const Character& character, const Joints& joints, Field& field);

/// Moves the swinging parts of a posed field. `turns` are by loose swinger, each about its pivot in the axes
/// of what carries it, as a bone's rotation is.
void swingParts(const Character& character, std::span<const quat> turns, Field& field);

/// From a design's own space to the world, in a field of this character, swung or not.
Transform frameInWorld(const Character& character, const PartFrame& frame, const Field& field);

}  // namespace fieldwalk
