#pragma once

#include "fieldwalk/field/mesh.hpp"
#include "skull.hpp"

namespace fieldwalk {

/// Cuts the face into a mesh of `field`, as deep as it is dark and at most `depth`, and undercuts the hair.
void engraveFace(Mesh& mesh, const FlatField& field, const Skull& skull, float depth);

}  // namespace fieldwalk
