// What is worked out once about the solids that a member of a crowd, or a kind of prop, is made of.
#pragma once

#include <unordered_map>

#include "fieldwalk/field/extra.hpp"
#include "sculpts/sculpt_shaders.hpp"

namespace fieldwalk {

/// A shape that adds, with the later ones that touch it. From afar, a solid is the union of these.
struct Piece {
    gpu::TableShape shape;
    Bounds box;    ///< in the shape's own space, around what its clips leave
    float radius;  ///< half that box's diagonal
    /// In the plan's `touches`: clips, then carves, then paints.
    int first, cutCount, count;
    bool isOfBody;  ///< one of a figure's own cones

    bool isWholeCone() const { return ShapeKind(shape.kind) == ShapeKind::Cone && cutCount == 0; }
};

/// In the solid's own space.
struct SolidPlan {
    vec3 center;  ///< of a ball around it
    float radius;
    vec3 half;    ///< of a box around it, with the same centre
    float error;  ///< about the most that its pieces are off its surface
    int firstPiece, pieceCount;
    bool isCone;  ///< one of a figure's, and at most painted
    bool hasFace;
};

/// What marching a solid takes, which few extras are near enough to need.
struct MarchPlan {
    Sculpt sculpt;
    std::vector<gpu::TableShape> rows;
    std::shared_ptr<SculptShader> shader;
};

struct ExtraPlan {
    std::span<const Piece> piecesOf(const SolidPlan& solid) const {
        return std::span(pieces).subspan(solid.firstPiece, solid.pieceCount);
    }
    /// `parent` is -1 where the solid's blend is left out.
    const MarchPlan& marchOf(const Field& field, int solid, int parent, SculptShaders& shaders);

    std::shared_ptr<const void> source;
    Palette palette;
    Look look = Look::Toy;
    vec3 hair{0}, iris{0};  ///< linear
    bool isAllVinyl = true;
    std::vector<SolidPlan> solids;
    std::vector<Piece> pieces;
    std::vector<gpu::TableShape> touches;
    std::map<std::pair<int, int>, MarchPlan> marches;
};

class ExtraPlans {
public:
    /// One for each of the shot's extras. They last until the next call.
    std::span<ExtraPlan* const> update(const Shot& shot);
    void forget() { plans_.clear(); }

private:
    std::unordered_map<const void*, ExtraPlan> plans_;
    std::vector<ExtraPlan*> shown_;
};

}  // namespace fieldwalk
