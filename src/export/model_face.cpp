// The face and hair, baked into a texture by the shader's own function. The texture is Lambert's equal-area
// map of the skull about its crown, whose one tear is hidden in the neck.
#include <algorithm>
#include <map>

#include "fieldwalk/io/picture_file.hpp"
#include "fieldwalk/picture/studio_look.hpp"
#include "fieldwalk/scene/face.hpp"
#include "model_meshes.hpp"

namespace fieldwalk {
namespace {

constexpr int kTextureSide = 1024;
constexpr float kTexelAngle = 6.0f / kTextureSide;
/// On the unit skull. Triangles that reach nearer to the tear are left plain.
constexpr float kLowestPainted = -0.94f;
/// The squared radius on the map beyond which it is white. The rest of the figure looks up a corner.
constexpr float kWhiteFrom = 1.4f;

vec2 mapFromSkull(vec3 at) { return vec2(at.x, at.z) / std::sqrt(2 * (1 + at.y)); }

vec3 skullFromMap(vec2 point) {
    const float squared = std::min(glm::dot(point, point), 1.0f);
    const vec2 across = 2 * std::sqrt(1 - squared) * point;
    return {across.x, 1 - 2 * squared, across.y};
}

Image faceTexture(const Face& face, vec3 skin, vec3 hair, vec3 iris) {
    Image image{ivec2(kTextureSide)};
    // Most texels repeat the one before, and need not be encoded again.
    vec3 lastColor(-1);
    Rgba encoded(0);
    for (int y = 0; y < kTextureSide; y++)
        for (int x = 0; x < kTextureSide; x++) {
            const vec2 point = (vec2(x, y) + 0.5f) * (2.0f / kTextureSide) - 1.0f;
            const vec3 color = glm::dot(point, point) > kWhiteFrom
                                   ? vec3(1)
                                   : paintFace(face, skin, hair, iris, skullFromMap(point), kTexelAngle);
            if (color != lastColor)
                encoded = Rgba(glm::round(255.0f * srgbFromLinear(lastColor = color)), 255);
            image.at(x, y) = encoded;
        }
    return image;
}

}  // namespace

void addFace(const Scene& scene, const Body& body, const Joints& joints, std::span<const Swatch> regions,
             ModelMesh& figure) {
    Mesh& mesh = figure.mesh;
    const vec3 skull = joints.carry(kHead, body.skull);
    const auto onSkull = [&](std::uint32_t vertex) {
        return directionOr((mesh.positions[vertex] - skull) * joints.axes[kHead], kUp);
    };
    const auto isPainted = [&](std::uint32_t vertex) {
        return regions[vertex] == Swatch::Head && onSkull(vertex).y > kLowestPainted;
    };
    figure.texturePng = encodePng(faceTexture(faceOf(scene.face, body), albedoOf(scene, Swatch::Head),
                                              hairAlbedoOf(scene), albedoOf(scene, Swatch::Eyes)));
    figure.textureCoordinates.assign(mesh.positions.size(), vec2(0));

    std::vector<bool> staysPlain(mesh.positions.size());
    std::vector<Triangle*> painted;
    for (Triangle& triangle : mesh.triangles)
        if (isPainted(triangle.x) && isPainted(triangle.y) && isPainted(triangle.z))
            painted.push_back(&triangle);
        else
            staysPlain[triangle.x] = staysPlain[triangle.y] = staysPlain[triangle.z] = true;

    // A vertex on the edge of the painted part is needed both ways, so it is doubled.
    std::map<std::uint32_t, std::uint32_t> paintedVertices;
    const auto paint = [&](std::uint32_t vertex) {
        const auto [entry, isNew] = paintedVertices.try_emplace(vertex, vertex);
        if (isNew && staysPlain[vertex]) {
            entry->second = mesh.addVertex(mesh.positions[vertex], mesh.normals[vertex]);
            figure.influences.push_back(figure.influences[vertex]);
            figure.textureCoordinates.emplace_back();
            figure.colors.emplace_back();
        }
        figure.textureCoordinates[entry->second] = 0.5f + 0.5f * mapFromSkull(onSkull(vertex));
        figure.colors[entry->second] = vec3(1);
        return entry->second;
    };
    for (Triangle* triangle : painted)
        *triangle = {paint(triangle->x), paint(triangle->y), paint(triangle->z)};
}

}  // namespace fieldwalk
