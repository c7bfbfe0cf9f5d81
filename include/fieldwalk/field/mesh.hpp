// The field as triangles.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "fieldwalk/field/field.hpp"

namespace fieldwalk {

/// Vertex indices, anticlockwise seen from outside.
using Triangle = glm::vec<3, std::uint32_t>;

struct Mesh {
    std::vector<vec3> positions;
    std::vector<vec3> normals;  ///< unit, one a position
    std::vector<Triangle> triangles;

    std::uint32_t addVertex(vec3 position, vec3 normal);
    /// The corners go anticlockwise.
    void addQuad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);
    /// Removes the vertices that no triangle uses.
    void dropLooseVertices();
};

/// The outside of the blended cones: closed and manifold. No point of it is much more than half of `cell`
/// from the field's surface, and away from creases it is far closer.
Mesh meshCones(std::span<const Cone> cones, float cell);

/// How many flat pieces stand in for a link's curves.
struct LinkDetail {
    int bend = 8;  ///< along each half circle
    int wire = 8;  ///< around the wire

    int triangleCount() const { return 4 * (bend + 1) * wire; }
};

/// The least detail that stays within `tolerance` of the link.
LinkDetail linkDetailFor(const Link& link, float tolerance);
Mesh meshLink(const Link& link, LinkDetail detail);

/// A closed piece of a model.
struct Shell {
    std::string name;
    Mesh mesh;
};

/// The cones, then each link on its own, all within 0.2% of `height` of the field.
std::vector<Shell> meshField(const Field& field, float height);

/// Keeps at most `mostTriangles` where the shape allows, using only vertices that are there. `relief` is
/// empty, or a height over each vertex that counts as shape, so that triangles stay small where it curves.
Mesh simplified(Mesh mesh, int mostTriangles, std::span<const float> relief = {});

}  // namespace fieldwalk
