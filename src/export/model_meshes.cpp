#include "model_meshes.hpp"

#include <algorithm>

#include "fieldwalk/picture/studio_look.hpp"

namespace fieldwalk {
namespace {

// In figure heights.
constexpr float kBorderWidth = 0.002f;
/// How far a full change of weights counts as a change of shape, so that triangles stay small at the joints.
constexpr float kJointRelief = 0.012f;

/// A grid of n cells to the figure's height gives about this times n squared triangles.
constexpr float kTrianglesPerSquareCell = 2;
constexpr float kLeastCells = 140, kMostCells = 360;
constexpr float kOversampling = 5;  ///< triangles made for each one kept

constexpr LinkDetail kCoarsestLink{2, 3};

float roughnessOf(Look look) { return look == Look::Toy ? 0.4f : 0.9f; }

std::vector<Influence> influencesOf(const Mesh& mesh, std::span<const Cone> cones, float height) {
    std::vector<Influence> influences(mesh.positions.size());
    std::ranges::transform(mesh.positions, influences.begin(),
                           [&](vec3 position) { return influenceAt(cones, position, height); });
    return influences;
}

Mesh meshForBending(std::span<const Cone> cones, float height, int mostTriangles) {
    const float cells = std::sqrt(kOversampling * float(mostTriangles) / kTrianglesPerSquareCell);
    Mesh mesh = meshCones(cones, height / std::clamp(cells, kLeastCells, kMostCells));
    std::vector<float> relief;
    for (const Influence& influence : influencesOf(mesh, cones, height))
        relief.push_back(kJointRelief * height * (1 - glm::dot(influence.weights, influence.weights)));
    return simplified(std::move(mesh), mostTriangles, relief);
}

}  // namespace

ModelMesh figureMesh(const Scene& scene, const Actor& actor, const Joints& joints, int mostTriangles) {
    const float height = actor.body().height;
    std::vector<Cone> cones;
    hangFigure(actor.body(), scene.blend, joints, cones, actor.settings().faults);

    ModelMesh figure{"figure", {}, {.roughness = roughnessOf(scene.shading.look)}};
    // The cuts add triangles, by a number that is only known once they are made.
    Mesh uncut = meshForBending(cones, height, mostTriangles - int(18 * std::sqrt(mostTriangles)));
    std::vector<Swatch> regions;
    for (;;) {
        figure.mesh = uncut;
        regions = cutAlongRegions(figure.mesh, cones, kBorderWidth * height);
        const int excess = int(figure.mesh.triangles.size()) - mostTriangles,
                  had = int(uncut.triangles.size());
        if (excess <= 0) break;
        uncut = simplified(std::move(uncut), std::max(had - excess, had / 2));
        if (std::ssize(uncut.triangles) == had) break;
    }
    for (const Swatch region : regions) figure.colors.push_back(albedoOf(scene, region));
    figure.influences = influencesOf(figure.mesh, cones, height);
    if (scene.shading.face) addFace(scene, actor.body(), joints, regions, figure);
    return figure;
}

ModelMesh linkMesh(const Scene& scene, const Link& link, int mostTriangles) {
    LinkDetail detail{12, 12};
    while (detail.triangleCount() > std::max(mostTriangles, kCoarsestLink.triangleCount()))
        (detail.bend + 1 >= detail.wire ? detail.bend : detail.wire)--;
    return {"link",
            meshLink({.le = link.le, .r1 = link.r1, .r2 = link.r2}, detail),
            {steelAlbedoOf(scene), 1, 0.3f}};
}

ModelMesh ironMesh(const Scene& scene, const Cone& cone, int mostTriangles) {
    constexpr float kCellsPerRadius = 12;
    const float length = glm::distance(cone.a, cone.b);
    const Cone alone{.b = kUp * length, .ra = cone.ra, .rb = cone.rb};
    return {std::string(cone.name),
            simplified(meshCones({&alone, 1}, std::max(cone.ra, cone.rb) / kCellsPerRadius), mostTriangles),
            {albedoOf(scene, cone.swatch), 0.6f, 0.5f}};
}

}  // namespace fieldwalk
