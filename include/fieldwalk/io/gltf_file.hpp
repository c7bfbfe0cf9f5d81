// An animated model, and its binary glTF 2.0 file.
#pragma once

#include "fieldwalk/field/skin.hpp"

namespace fieldwalk {

struct Finish {
    vec3 color{1};  ///< linear light; multiplies the vertices' colours
    float metallic = 0, roughness = 0.5f;
};

struct ModelMesh {
    std::string name;
    Mesh mesh;
    Finish finish;
    std::vector<vec3> colors;              ///< linear light; one a vertex, or none
    std::vector<Influence> influences;     ///< one a vertex where it is skinned, or none
    std::string texturePng;                ///< multiplies the colours; may be empty
    std::vector<vec2> textureCoordinates;  ///< from the top left
};

/// Its keys are evenly spaced from the animation's start to its end, both included. Without any it rests.
struct ModelNode {
    std::string name;
    int parent = -1;
    int mesh = -1;
    vec3 translation{0};
    quat rotation = kNoRotation;
    std::vector<vec3> translationKeys;
    std::vector<quat> rotationKeys;
};

struct Model {
    std::vector<ModelMesh> meshes;
    /// The first sixteen are the joints, resting in the bind pose.
    std::vector<ModelNode> nodes;
    Joints bindJoints;
    std::string animationName;
    double seconds = 0;
};

std::string encodeGlb(const Model& model);

}  // namespace fieldwalk
