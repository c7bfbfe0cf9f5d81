// Lists which of a sculpt's shapes matter in each square of the picture, so that a pixel's cost follows what
// is near its ray. No OpenGL.
#pragma once

#include <vector>

#include "sculpt_quads.hpp"

namespace fieldwalk {

class ShapeBins {
public:
    void clear() { table_.clear(); }
    /// Bins a sculpt that has enough shapes for that to pay, and says so in its quad. `parent` may be -1.
    void add(const Field& field, int solid, int parent, const ViewSpace& view, const gpu::Lens& lens,
             SculptQuad& quad);
    /// As shape_bins.glsl describes it.
    std::vector<glm::ivec4>& table() { return table_; }

private:
    /// The squares that a quad touches.
    struct Grid {
        int side;  ///< pixels
        ivec2 first, counts;
    };
    /// A shape in one of a square's four lists.
    struct Listing {
        int list, ball, row;
    };
    /// One of a sculpt's two solids.
    struct Binned {
        const PlacedSolid &seen, &other;
        float k;  ///< of their blend, in metres
        bool isParent;
        int firstRow;  ///< in the table of shapes
    };

    /// Returns the scale of its balls.
    vec2 list(const Binned& solid, const Grid& grid, const gpu::Lens& lens);
    void fillTable(std::size_t end);

    std::vector<float> laterBlends_;  ///< by shape: the widest of those after it
    std::vector<Listing> listings_;
    std::vector<int> counts_;  ///< by list
    std::vector<glm::ivec4> table_;
};

}  // namespace fieldwalk
