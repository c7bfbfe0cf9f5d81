// The meshes of the rigged model, each within a budget of triangles.
#pragma once

#include "fieldwalk/io/gltf_file.hpp"
#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

/// The figure standing at `joints`, with weights and colours.
ModelMesh figureMesh(const Scene& scene, const Actor& actor, const Joints& joints, int mostTriangles);

/// Gives the head a texture in place of its vertices' colour. `regions` has one entry a vertex.
void addFace(const Scene& scene, const Body& body, const Joints& joints, std::span<const Swatch> regions,
             ModelMesh& figure);

/// One link about the origin, in `linkSDF`'s own axes. However few triangles are allowed, it stays a ring.
ModelMesh linkMesh(const Scene& scene, const Link& link, int mostTriangles);

/// One of the chain's cones, starting at the origin and running along +Y.
ModelMesh ironMesh(const Scene& scene, const Cone& cone, int mostTriangles);

}  // namespace fieldwalk
