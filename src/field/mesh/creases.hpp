#pragma once

#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk {

/// Puts a vertex on the field's crease wherever an edge cuts across one, and joins those up. The mesh's
/// vertices must be on the surface, about `cell` apart, with the field's normals.
void sharpenCreases(Mesh& mesh, const FlatField& field, float cell);

}  // namespace fieldwalk
