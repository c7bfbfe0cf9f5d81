// The field as triangles.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "fieldwalk/field/flat_field.hpp"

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
    void append(const Mesh& other);
    /// Removes the vertices that no triangle uses. Returns the old number of each that is left.
    std::vector<std::uint32_t> dropLooseVertices();

    vec3 centerOf(Triangle t) const { return (positions[t.x] + positions[t.y] + positions[t.z]) / 3.0f; }
    /// Along the triangle's normal, and twice its area long.
    vec3 crossOf(Triangle t) const {
        return glm::cross(positions[t.y] - positions[t.x], positions[t.z] - positions[t.x]);
    }
    Bounds bounds() const;
};

/// For each vertex, the lowest-numbered one of those that triangles join it to.
std::vector<std::uint32_t> shellLeaders(const Mesh& mesh);

/// As `forEachNear`, for triangles that lie close to the field's surface.
void forEachTriangleNear(const FlatField& field, const Mesh& mesh,
                         const std::function<void(std::uint32_t, const FlatField&)>& visit);

/// The field's outside, sampled `cell` apart: closed and manifold, and without shut-in air. Sharp edges and
/// corners are kept, and so are sheets and wires much thinner than a cell. Narrower gaps may close.
Mesh meshSurface(const FlatField& field, float cell);

/// Roughly, and counting what is buried.
float areaOf(const FlatSolid& solid);
/// `cell`, or a wider one where the field is so vast that it would give millions of triangles.
float cellFor(const FlatField& field, float cell);

/// A vertex to go between the ends of an edge.
struct EdgeSplit {
    std::uint32_t from, to, middle;
};
/// Where a triangle has all three edges split, `centerFor(triangle)` may give a vertex to fan them from.
void splitEdges(Mesh& mesh, std::span<const EdgeSplit> splits,
                const std::function<std::optional<std::uint32_t>(Triangle)>& centerFor = {});

/// How many flat pieces stand in for a link's curves.
struct LinkDetail {
    int bend = 8;  ///< along each half circle
    int wire = 8;  ///< around the wire

    int triangleCount() const { return 4 * (bend + 1) * wire; }
};

/// The least detail that stays within `tolerance` of the link.
LinkDetail linkDetailFor(const Link& link, float tolerance);
Mesh meshLink(const Link& link, LinkDetail detail);

/// What `simplify` knows of a vertex besides where it is.
struct VertexCare {
    float weight = 1;  ///< an error here counts this many times
    vec3 trait{0};     ///< should change little along an edge: the change counts as an error of that length
};

struct SimplifyGoal {
    std::size_t triangles = 0;  ///< stops at this many
    /// Stops at this error. Without one the count is always reached, if need be by closing holes and dropping
    /// small shells; with one a closed manifold stays so.
    std::optional<float> tolerance;
};

/// Collapses edges, keeping creases and borders. `care` is empty or has one entry a vertex. Returns, for
/// each vertex that is left, the old number of one that went into it.
std::vector<std::uint32_t> simplify(Mesh& mesh, const SimplifyGoal& goal, std::vector<VertexCare> care = {});

/// Normals that part at creases.
struct CornerNormals {
    std::vector<vec3> normals;
    std::vector<Triangle> corners;  ///< by triangle: indices of normals, none shared between vertices
};
CornerNormals cornerNormalsOf(const Mesh& mesh, const FlatField& field);

/// A closed piece of a model.
struct Shell {
    std::string name;
    Mesh mesh;
    CornerNormals shading;
};

/// The solids as one mesh, then each link on its own, all within 0.2% of `height` of the field.
std::vector<Shell> meshField(const Field& field, float height);

}  // namespace fieldwalk
