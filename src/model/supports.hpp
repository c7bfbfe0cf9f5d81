// What a print gains to hold together: welds, struts and thicker walls.
#pragma once

#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk {

/// A short bar wherever one link bears on the next, and from the last into the ball.
std::vector<FlatSolid> weldsOf(const Field& field);

/// For each shell but the largest, the shortest way from it to a larger one.
std::vector<std::array<vec3, 2>> gapsIn(const Mesh& mesh);
FlatSolid barBetween(vec3 a, vec3 b, float radius);

/// By vertex: how far it is through the solid to a surface that faces the other way, up to `most`. An edge
/// is therefore not thin, but a blade, a wire or a slender point is.
std::vector<float> thicknessesOf(const Mesh& mesh, const FlatField& field, float most);

/// Overlapping balls along the middle of whatever is thinner than `least`, which bring it up to that.
std::vector<FlatSolid> paddingFor(const Mesh& mesh, std::span<const float> thicknesses, float least);

/// Irons out ripples a few vertices wide, such as the padding leaves. Only the free vertices move.
void smooth(Mesh& mesh, const std::vector<bool>& isFree);

}  // namespace fieldwalk
