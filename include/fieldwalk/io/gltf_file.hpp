// An animated model with one skin, and its binary glTF 2.0 file.
#pragma once

#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk {

/// The bones that move a vertex, strongest first. The weights sum to 1.
struct Influence {
    glm::vec<4, std::uint16_t> bones{0};
    vec4 weights{1, 0, 0, 0};
};

struct Finish {
    std::string name;
    float brightness = 1;  ///< multiplies the colour map
    float metallic = 0, roughness = 0.5f;
    // Indices of the model's textures, or -1.
    int colorMap = -1;
    int finishMap = -1;  ///< green multiplies the roughness, and blue the metal
    int glowMap = -1;
};

/// The triangles of one finish.
struct ModelSurface {
    Finish finish;
    Mesh mesh;
    std::vector<vec2> textureCoordinates;  ///< from the top left
    std::vector<Influence> influences;
};

struct ModelTexture {
    std::string name, png;
};

/// At rest, in its parent's space.
struct Bone {
    std::string name;
    int parent = -1;  ///< an earlier bone
    vec3 translation{0};
    quat rotation = kNoRotation;
};

/// Keys are evenly spaced from a take's start to its end, both included. Without any the bone rests.
struct BoneKeys {
    std::vector<vec3> translations;
    std::vector<quat> rotations;
};

/// One animation.
struct ModelTake {
    std::string name;
    double seconds = 0;
    std::vector<BoneKeys> bones;
};

/// The surfaces are bound to the bones at rest.
struct Model {
    std::vector<ModelSurface> surfaces;
    std::vector<ModelTexture> textures;
    std::vector<Bone> bones;
    std::vector<ModelTake> takes;

    std::size_t triangleCount() const;
};

std::string encodeGlb(const Model& model);

}  // namespace fieldwalk
