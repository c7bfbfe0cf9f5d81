#include "extra_quads.hpp"

#include "screen_bounds.hpp"
#include "shape_table.hpp"

namespace fieldwalk {
namespace {

/// In pixels: how far a surface may be from the true one, and the radius of the least shape that is drawn.
constexpr float kAllowedError = 0.6f, kLeastRadius = 0.4f;
/// The toon look inks only where an outline is found exactly, which shows on a solid of this radius.
constexpr float kInkedRadius = 16;

/// Adds one extra's quads.
class QuadMaker {
public:
    QuadMaker(const Sitting& sitting, const gpu::Lens& lens, const Extra& extra, ExtraPlan& plan, int number,
              ExtraQuads& quads)
        : shot_(sitting.shot),
          lens_(lens),
          view_(shot_.camera),
          extra_(extra),
          field_(extra.field),
          plan_(plan),
          slot_(gpu::kSolidSlots + number % gpu::kExtraSlots),
          quads_(quads) {}

    void addSolids(SculptShaders& shaders) {
        const Frustum frustum(lens_, vec2(0), lens_.tileSize);
        ScreenBounds face;
        for (int solid = 0; solid < field_.solidCount(); solid++) {
            const SolidPlan& own = plan_.solids[solid];
            const Transform& world = field_.placed(solid).place;
            const vec3 center = view_.point(world(own.center));
            const float k = field_.blendOf(solid), radius = own.radius * world.scale;
            if (own.pieceCount == 0 || !frustum.meets(center, center, radius + k)) continue;
            pixel_ = lens_.pixel * std::max(center.z, 0.1f * lens_.height);
            if (radius < kLeastRadius * pixel_) continue;
            if (own.hasFace) face.include(center, radius + k / 4);

            const float allowed = kAllowedError * pixel_;
            const int parent = k / 4 > allowed ? field_.parentOf(solid) : -1;
            const bool isInked =
                shot_.style.look == Look::Toon && !own.isCone && radius > kInkedRadius * pixel_;
            if (parent >= 0 && own.isCone && plan_.solids[parent].isCone)
                addPair(solid, parent);
            else if (isInked || own.error * world.scale > allowed ||
                     (parent >= 0 && radius > 2 * k && radius > 12 * pixel_))
                addSculpt(solid, parent, shaders);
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
    Transform placeOf(int solid) const {
        const Transform& world = field_.placed(solid).place;
        return {view_.point(world.origin), glm::transpose(view_.toWorld) * world.axes, world.scale};
    }

    /// Puts what touches the piece in the table, and returns the first row and the count.
    ivec2 addTouches(const Piece& piece, const Transform& place) {
        const int first = int(quads_.shapes.size());
        for (int i = 0; i < piece.count; i++) {
            const gpu::TableShape& touch = plan_.touches[piece.first + i];
            const vec3 size = touch.size;
            if (i < piece.cutCount ||
                std::max({size.x, size.y, size.z}) * place.scale > kLeastRadius * pixel_)
                quads_.shapes.push_back(transformed(touch, place));
        }
        return {first, int(quads_.shapes.size()) - first};
    }

    gpu::ExtraCone coneOf(const Piece& piece, const Transform& place) {
        const gpu::TableShape& shape = piece.shape;
        const vec3 center = place(shape.center), half = place.axes * shape.y * (shape.size.y * place.scale);
        return {center - half, shape.size.x * place.scale,
                center + half, shape.size.z * place.scale,
                shape.paint,   pixel_,
                shape.finish,  addTouches(piece, place),
                slot_};
    }

    void addPair(int solid, int parent) {
        const auto wholeCone = [this](int cone) {
            return coneOf(plan_.pieces[plan_.solids[cone].firstPiece], placeOf(cone));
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
                const gpu::ExtraCone cone = coneOf(piece, place);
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

    void addSculpt(int solid, int parent, SculptShaders& shaders) {
        for (const MarchPlan& march : plan_.marchesOf(field_, solid, parent, shaders)) {
            const SculptQuad quad =
                quadOf(field_, march.cell, slot_, int(quads_.shapes.size()), view_, lens_);
            if (quad.pixels <= 0) continue;
            quads_.shapes.insert(quads_.shapes.end(), march.rows.begin(), march.rows.end());
            quads_.sculpts.push_back({quad, march.shader.get(), extra_.costume != nullptr});
        }
    }

    const Shot& shot_;
    const gpu::Lens& lens_;
    ViewSpace view_;
    const Extra& extra_;
    const Field& field_;
    ExtraPlan& plan_;
    int slot_;
    ExtraQuads& quads_;
    float pixel_ = 0;  ///< its width at the solid in hand
};

}  // namespace

void ExtraQuads::clear() {
    cones.clear();
    pairs.clear();
    splats.clear();
    sculpts.clear();
    faces.clear();
    shapes.clear();
}

void ExtraQuads::add(const Sitting& sitting, const gpu::Lens& lens, const Extra& extra, ExtraPlan& plan,
                     int number, SculptShaders& shaders) {
    QuadMaker(sitting, lens, extra, plan, number, *this).addSolids(shaders);
}

}  // namespace fieldwalk
