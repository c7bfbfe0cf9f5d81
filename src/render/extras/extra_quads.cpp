#include "extra_quads.hpp"

#include "frame/screen_bounds.hpp"
#include "sculpts/shape_table.hpp"

namespace fieldwalk {
namespace {

/// In pixels: how far a surface may be from the true one, and the radius of the least shape that is drawn.
constexpr float kAllowedError = 0.8f, kLeastRadius = 0.4f;
/// The toon look inks only where an outline is found exactly, which shows on a solid of this radius.
constexpr float kInkedRadius = 16;

/// Adds one extra's quads.
class QuadMaker {
public:
    QuadMaker(const Shot& shot, const gpu::Lens& lens, const SeenExtra& seen,
              std::span<gpu::TableShape> table, ExtraQuads& quads)
        : shot_(shot),
          lens_(lens),
          view_(shot.camera),
          seen_(seen),
          extra_(*seen.extra),
          field_(extra_.field),
          plan_(*seen.plan),
          slot_(seen.slot),
          table_(table),
          quads_(quads) {}

    void addSolids() {
        const Frustum frustum(lens_, vec2(0), lens_.tileSize);
        ScreenBounds face;
        findConeEnds();
        for (int solid = 0; solid < field_.solidCount(); solid++) {
            const SolidPlan& own = plan_.solids[solid];
            const Transform& world = field_.placed(solid).place;
            const vec3 center = view_.point(world(own.center));
            const float k = field_.blendOf(solid), radius = own.radius * world.scale;
            if (own.pieceCount == 0 || !frustum.meets(center, center, radius + k)) continue;
            pixel_ = pixelAt(center);
            if (radius < kLeastRadius * pixel_) continue;
            if (own.hasFace) face.include(center, radius + k / 4);

            const float allowed = kAllowedError * pixel_;
            const int parent = blendShows(solid) ? field_.parentOf(solid) : -1;
            const bool isInked =
                shot_.style.look == Look::Toon && !own.isCone && radius > kInkedRadius * pixel_;
            if (parent >= 0 && own.isCone && plan_.solids[parent].isCone)
                addPair(solid, parent);
            else if (isInked || own.error * world.scale > allowed ||
                     (parent >= 0 && radius > 2 * k && radius > 12 * pixel_))
                quads_.nearSolids.push_back({&seen_, solid, parent});
            else
                addPieces(solid);
        }
        if (const Tile area = face.within(lens_);
            shot_.face && extra_.costume && area.size.x * area.size.y > 0)
            quads_.faces.push_back({vec4(area.origin, area.origin + area.size),
                                    skullOf(extra_.skull, plan_.hair, plan_.iris, view_),
                                    extra_.costume->face, slot_});
    }

private:
    float pixelAt(vec3 view) const { return lens_.pixel * std::max(view.z, 0.1f * lens_.height); }

    bool blendShows(int solid) const {
        return field_.blendOf(solid) / 4 >
               kAllowedError * pixelAt(view_.point(field_.placed(solid).place.origin));
    }

    /// A cone that carries on from its parent's last ball stands off it, and leaves the gap to their blend.
    /// Where that is left out, both reach to the joint, unless two colours would then share its ball.
    void findConeEnds() {
        for (int i = 0; i < std::ssize(field_.cones); i++) {
            const Cone& cone = field_.cones[i];
            ends_[i] = {cone.a, cone.b};
            if (cone.parent < 0 || cone.ra != field_.cones[cone.parent].rb || blendShows(i)) continue;
            const Cone& parent = field_.cones[cone.parent];
            if (cone.swatch != parent.swatch) continue;
            ends_[i][0] = ends_[cone.parent][1] =
                cone.joint == parent.joint ? (cone.a + parent.b) / 2.0f : cone.placed.place.origin;
        }
    }

    Transform placeOf(int solid) const {
        const Transform& world = field_.placed(solid).place;
        return {view_.point(world.origin), glm::transpose(view_.toWorld) * world.axes, world.scale};
    }

    /// Puts what touches the piece in the table, and returns the first row and the count.
    ivec2 addTouches(const Piece& piece, const Transform& place) {
        ivec2 rows(seen_.firstRow + piece.first, 0);
        for (int i = 0; i < piece.count; i++) {
            const gpu::TableShape& touch = plan_.touches[piece.first + i];
            const vec3 size = touch.size;
            if (i < piece.cutCount || std::max({size.x, size.y, size.z}) * place.scale > leastPaint_)
                table_[rows.x + rows.y++] = transformed(touch, place);
        }
        return rows;
    }

    gpu::ExtraCone coneOf(int solid, const Piece& piece, const Transform& place) {
        const gpu::TableShape& shape = piece.shape;
        const vec3 center = place(shape.center), half = place.axes * shape.y * (shape.size.y * place.scale);
        return {piece.isOfBody ? view_.point(ends_[solid][0]) : center - half,
                shape.size.x * place.scale,
                piece.isOfBody ? view_.point(ends_[solid][1]) : center + half,
                shape.size.z * place.scale,
                shape.paint,
                pixel_,
                shape.finish,
                addTouches(piece, place),
                slot_};
    }

    void addPair(int solid, int parent) {
        const auto wholeCone = [this](int cone) {
            return coneOf(cone, plan_.pieces[plan_.solids[cone].firstPiece], placeOf(cone));
        };
        const gpu::ExtraPair pair{wholeCone(solid), wholeCone(parent), field_.blendOf(solid),
                                  runsOn(field_.cones[solid], field_.cones[parent])};
        quads_.pairs.add(pair, pair.own.paints.y + pair.parent.paints.y > 0);
    }

    void addPieces(int solid) {
        const Transform place = placeOf(solid);
        for (const Piece& piece : plan_.piecesOf(plan_.solids[solid])) {
            if (piece.radius * place.scale < 2 * kLeastRadius * pixel_) continue;
            if (piece.isWholeCone()) {
                const gpu::ExtraCone cone = coneOf(solid, piece, place);
                quads_.cones.add(cone, cone.paints.y > 0);
                continue;
            }
            const ivec2 touches = addTouches(piece, place);
            // The shader's third axis points the other way in a mirror image.
            Bounds box{piece.box.low * place.scale, piece.box.high * place.scale};
            if (glm::determinant(place.axes) < 0)
                std::tie(box.low.z, box.high.z) = std::pair(-box.high.z, -box.low.z);
            quads_.splats.add({transformed(piece.shape, place), box.low, slot_, box.high, touches.x,
                               piece.cutCount, touches.y},
                              touches.y > 0);
        }
    }

    const Shot& shot_;
    const gpu::Lens& lens_;
    ViewSpace view_;
    const SeenExtra& seen_;
    const Extra& extra_;
    const Field& field_;
    const ExtraPlan& plan_;
    int slot_;
    std::span<gpu::TableShape> table_;
    ExtraQuads& quads_;
    /// One size for the whole extra, since a parent's rows are written again for each child.
    float leastPaint_ = kLeastRadius * lens_.pixel * std::max(seen_.range - lens_.height, 0.0f);
    std::array<std::array<vec3, 2>, kMostCones> ends_;  ///< of the figure's cones, in the world
    float pixel_ = 0;                                   ///< its width at the solid in hand
};

}  // namespace

void ExtraQuads::clear() {
    cones.clear();
    pairs.clear();
    splats.clear();
    nearSolids.clear();
    faces.clear();
}

void ExtraQuads::add(const Shot& shot, const gpu::Lens& lens, const SeenExtra& seen,
                     std::span<gpu::TableShape> table) {
    QuadMaker(shot, lens, seen, table, *this).addSolids();
}

}  // namespace fieldwalk
