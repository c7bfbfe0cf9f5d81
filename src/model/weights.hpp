// Which bones move each point of the surface.
#pragma once

#include "fieldwalk/model/armature.hpp"

namespace fieldwalk {

/// Arms and legs held out just far enough that they touch neither each other nor the trunk.
Pose poseToMeshIn(const Character& character);

/// How one solid takes part in the skin.
struct Carrier {
    int bone = 0;
    float range = 0;  ///< it stops pulling on a point that is this much further from it than from the nearest
};

Carrier carrierOf(const Armature& armature, const Field& field, int solid, float height);

/// For points on the surface of a field, whose solids the carriers follow. They vary smoothly along it.
std::vector<Influence> influencesAt(std::span<const vec3> points, const FlatField& field,
                                    std::span<const Carrier> carriers, const Armature& armature);

}  // namespace fieldwalk
