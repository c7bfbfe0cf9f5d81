// What turns a mesh of the figure into a rigged one: a pose to bind in, weights and colours.
#pragma once

#include "fieldwalk/field/figure.hpp"
#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk {

/// The joints that move a vertex, strongest first. The weights sum to 1.
struct Influence {
    glm::vec<4, std::uint8_t> joints{0};
    vec4 weights{0};
};

/// Arms and legs held out just far enough that they touch neither each other nor the trunk.
Pose bindPose(const Body& body, const Blend& blend, FigureFaults faults = {});

/// For a point on the surface of the cones. It varies smoothly from point to point.
Influence influenceAt(std::span<const Cone> cones, vec3 p, float height);

/// The region of the cone that is nearest.
Swatch regionAt(std::span<const Cone> cones, vec3 p);

/// Cuts the triangles that span two regions along the border, so that colours at vertices stay crisp.
/// A strip `width` across is left for one colour to turn into the other. Returns each vertex's region.
std::vector<Swatch> cutAlongRegions(Mesh& mesh, std::span<const Cone> cones, float width);

}  // namespace fieldwalk
