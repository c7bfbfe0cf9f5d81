// Pieces are meshed with the limbs half out, which is the middle of their travel, and then carried back to
// the T-pose by the inverse of their own skinning.
#include "fieldwalk/model/skinned_model.hpp"

#include <map>

#include "atlas.hpp"
#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/io/picture_file.hpp"

namespace fieldwalk {
namespace {

/// Over the figure's height: this many for the root of each triangle, within limits.
constexpr float kTexelsByTriangles = 20, kFewestTexels = 1000, kMostTexels = 1500;
constexpr float kChainShare = 0.25f;  ///< of the triangles
constexpr int kFewestFigureTriangles = 600;
constexpr LinkDetail kCoarsestLink{2, 3};
constexpr float kGlowAlbedo = 0.1f;  ///< lit as well as glowing, a colour would wash out

/// The four materials' surfaces, and then one whose textures say which it is at each point.
constexpr int kMixedSurface = int(kMaterialNames.size());

vec4 roughnessesOf(Look look) { return {look == Look::Toy ? 0.4f : 0.9f, 0.95f, 0.3f, 1.0f}; }

/// A vertex with one of its normals, at rest.
struct BoundVertex {
    SurfacePoint point;
    Influence influence;
};

/// The triangles that share a texture.
struct Canvas {
    std::vector<AtlasTriangle> triangles;
    std::vector<Triangle> corners;  ///< by triangle: its bound vertices
};

class Assembler {
public:
    Assembler(const Armature& armature, const ActorState& state) {
        const std::vector<Transform> meshed = armature.inWorld(state);
        for (std::size_t bone = 0; bone < meshed.size(); bone++)
            skinning_.push_back(meshed[bone] * Transform().seenFrom(armature.restInWorld()[bone]));
    }

    /// `fields` are by triangle, and are read only where the coverage calls for a texture.
    void add(const Mesh& mesh, const CornerNormals& shading, std::span<const Influence> influences,
             std::span<const Coverage> coverages, std::span<const FlatField> fields) {
        const auto first = std::uint32_t(vertices_.size());
        vertices_.resize(first + shading.normals.size());
        for (std::size_t i = 0; i < mesh.triangles.size(); i++) {
            const Triangle t = mesh.triangles[i], normals = shading.corners[i];
            const Coverage& coverage = coverages[i];
            AtlasTriangle triangle{.vertices = t + first, .paint = coverage.paint};
            if (!coverage.isPlain || coverage.isMixed) triangle.field = fields[i];
            for (int c = 0; c < 3; c++) {
                triangle.corners[c] = {mesh.positions[t[c]], shading.normals[normals[c]]};
                vertices_[first + normals[c]] = atRest(triangle.corners[c], influences[t[c]]);
            }
            Canvas& canvas = coverage.isMixed ? mixed_ : common_;
            canvas.triangles.push_back(std::move(triangle));
            canvas.corners.push_back(normals + first);
        }
    }

    void finish(const Painter& painter, float detail, vec4 roughnesses, Model& model) const {
        model.surfaces.resize(kMixedSurface + 1);
        std::vector<std::pair<std::string, Image>> images;
        const auto addImage = [&](std::string name, Image image) {
            images.emplace_back(std::move(name), std::move(image));
            return int(images.size()) - 1;
        };
        Atlas atlas = atlasOf(common_.triangles, painter, detail);
        fill(common_, atlas, model);
        const int paint = addImage("paint", std::move(atlas.colors));
        for (int i = 0; i < kMixedSurface; i++) {
            const bool glows = Material(i) == Material::Glow;
            model.surfaces[i].finish = {.name = std::string(kMaterialNames[i]),
                                        .brightness = glows ? kGlowAlbedo : 1,
                                        .metallic = Material(i) == Material::Metal ? 1.0f : 0.0f,
                                        .roughness = roughnesses[i],
                                        .colorMap = paint,
                                        .glowMap = glows ? paint : -1};
        }
        if (!mixed_.triangles.empty()) {
            atlas = atlasOf(mixed_.triangles, painter, detail);
            fill(mixed_, atlas, model);
            std::optional<Image> glow = splitOffGlow(atlas);
            model.surfaces[kMixedSurface].finish = {
                .name = "mixed",
                .metallic = 1,
                .roughness = 1,
                .colorMap = addImage("mixed_paint", std::move(atlas.colors)),
                .finishMap = addImage("mixed_finish", finishMapOf(std::move(atlas.materials), roughnesses)),
                .glowMap = glow ? addImage("mixed_glow", std::move(*glow)) : -1};
        }
        std::erase_if(model.surfaces,
                      [](const ModelSurface& surface) { return surface.mesh.triangles.empty(); });
        model.textures.resize(images.size());
        forEachInParallel(images.size(), [&](std::size_t i) {
            model.textures[i] = {images[i].first, encodePng(images[i].second)};
        });
    }

private:
    BoundVertex atRest(const SurfacePoint& point, const Influence& influence) const {
        mat3 axes(0);
        vec3 origin(0);
        for (int slot = 0; slot < 4; slot++) {
            axes += skinning_[influence.bones[slot]].axes * influence.weights[slot];
            origin += skinning_[influence.bones[slot]].origin * influence.weights[slot];
        }
        const mat3 back = glm::inverse(axes);
        return {{back * (point.position - origin), directionOr(back * point.normal, kUp)}, influence};
    }

    void fill(const Canvas& canvas, const Atlas& atlas, Model& model) const {
        std::map<std::tuple<std::uint32_t, int, float, float>, std::uint32_t> numbers;
        for (std::size_t i = 0; i < canvas.triangles.size(); i++) {
            const int which = &canvas == &mixed_ ? kMixedSurface : int(canvas.triangles[i].paint.material());
            ModelSurface& surface = model.surfaces[which];
            Triangle triangle;
            for (int c = 0; c < 3; c++) {
                const BoundVertex& vertex = vertices_[canvas.corners[i][c]];
                const vec2 uv = atlas.coordinates[i][c];
                const auto [entry, isNew] = numbers.try_emplace({canvas.corners[i][c], which, uv.x, uv.y});
                if (isNew) {
                    entry->second = surface.mesh.addVertex(vertex.point.position, vertex.point.normal);
                    surface.textureCoordinates.push_back(uv);
                    surface.influences.push_back(vertex.influence);
                }
                triangle[c] = entry->second;
            }
            surface.mesh.triangles.push_back(triangle);
        }
    }

    /// Moves the colour of what glows to an image of its own, if anything does.
    static std::optional<Image> splitOffGlow(Atlas& atlas) {
        std::optional<Image> glow;
        for (std::size_t i = 0; i < atlas.colors.pixels.size(); i++) {
            const float share = float(atlas.materials.pixels[i][int(Material::Glow)]) / 255;
            if (share == 0) continue;
            if (!glow) std::ranges::fill(glow.emplace(atlas.colors.size).pixels, Rgba(0, 0, 0, 255));
            const vec3 color = linearFromSrgb(vec3(atlas.colors.pixels[i]) / 255.0f);
            glow->pixels[i] = Painter::plain(color * share, {}).color;
            atlas.colors.pixels[i] = Painter::plain(color * glm::mix(1.0f, kGlowAlbedo, share), {}).color;
        }
        return glow;
    }

    static Image finishMapOf(Image materials, vec4 roughnesses) {
        for (Rgba& pixel : materials.pixels)
            pixel = {255, std::min(glm::dot(vec4(pixel), roughnesses), 255.0f), pixel[int(Material::Metal)],
                     255};
        return materials;
    }

    std::vector<Transform> skinning_;  ///< by bone, from rest to the pose that is meshed
    std::vector<BoundVertex> vertices_;
    Canvas common_, mixed_;
};

LinkDetail linkDetailWithin(int triangles) {
    LinkDetail detail{12, 12};
    while (detail.triangleCount() > std::max(triangles, kCoarsestLink.triangleCount()))
        (detail.bend + 1 >= detail.wire ? detail.bend : detail.wire)--;
    return detail;
}

}  // namespace

int fewestModelTriangles(int links) { return kFewestFigureTriangles + links * kCoarsestLink.triangleCount(); }

Model skinnedModel(const Animation& animation, const Armature& armature, const SkinOptions& options) {
    const Character& character = animation.actor().character();
    const ActorState state = armature.stateIn(poseToMeshIn(character));
    const int links = int(state.field.links.size());
    const LinkDetail linkDetail =
        linkDetailWithin(int(kChainShare * float(options.triangles)) / std::max(links, 1));
    const std::vector<ModelPiece> pieces = piecesOf(state.field, armature, character.body.height,
                                                    options.triangles - links * linkDetail.triangleCount(),
                                                    [&](double share) { options.report(0.6 * share); });

    const float detail =
        character.body.height /
        std::clamp(kTexelsByTriangles * std::sqrt(float(options.triangles)), kFewestTexels, kMostTexels);
    const Painter painter(pieces, Skull(animation, state), options.albedoOf, detail);
    Assembler assembler(armature, state);
    for (const ModelPiece& piece : pieces) {
        std::vector<Coverage> coverages(piece.mesh.triangles.size());
        std::vector<FlatField> fields(coverages.size());
        forEachTriangleNear(piece.field, piece.mesh, [&](std::uint32_t i, const FlatField& nearby) {
            const Mesh& mesh = piece.mesh;
            const Triangle t = mesh.triangles[i];
            coverages[i] =
                painter.coverageOf(nearby, {mesh.positions[t.x], mesh.positions[t.y], mesh.positions[t.z]},
                                   directionOr(mesh.crossOf(t) * 1e6f, mesh.normals[t.x]));
            if (!coverages[i].isPlain || coverages[i].isMixed) fields[i] = nearby;
        });
        assembler.add(piece.mesh, cornerNormalsOf(piece.mesh, piece.field), piece.influences, coverages,
                      fields);
    }
    for (int i = 0; i < links; i++) {
        const Mesh mesh = meshLink(state.field.links[i], linkDetail);
        const Coat coat = shapeOfLink(state.field.links[i]).coat;
        assembler.add(
            mesh, {mesh.normals, mesh.triangles},
            std::vector(mesh.positions.size(), Influence{.bones = {armature.boneOfLink(i), 0, 0, 0}}),
            std::vector(mesh.triangles.size(),
                        Coverage{Painter::plain(options.albedoOf(coat), coat.material)}),
            {});
    }
    options.report(0.75);
    Model model{.bones = armature.bones()};
    assembler.finish(painter, detail, roughnessesOf(animation.scene().shading.look), model);
    options.report(1);
    return model;
}

}  // namespace fieldwalk
