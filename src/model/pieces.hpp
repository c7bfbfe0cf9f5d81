// The character's surface as a few thousand triangles.
#pragma once

#include "weights.hpp"

namespace fieldwalk {

/// Solids that blend into each other, meshed as one skin. Pieces that only overlap stay apart, so that a
/// shield is not webbed to the hip that it happens to touch.
struct ModelPiece {
    FlatField field;
    std::vector<int> solids;        ///< for each of the field's, its number in the whole character
    std::vector<Carrier> carriers;  ///< by the field's solids
    Mesh mesh;
    std::vector<Influence> influences;  ///< by vertex
};

/// Every solid of a posed character, in at most so many triangles, without what is buried for good.
std::vector<ModelPiece> piecesOf(const Field& field, const Armature& armature, float height,
                                 int mostTriangles, const std::function<void(double)>& report);

}  // namespace fieldwalk
