#pragma once

#include "fieldwalk/model/armature.hpp"

namespace fieldwalk {

struct SkinOptions {
    int triangles = 0;                          ///< at most, counting every link
    std::function<vec3(const Coat&)> albedoOf;  ///< in linear light
    std::function<void(double)> report = [](double) {
    };  ///< told the share that is done, and may throw to stop
};

/// The fewest triangles that `skinnedModel` can be given for a chain of so many links.
int fewestModelTriangles(int links);

/// The character's surfaces and textures, bound to the armature's bones. It has no takes yet.
Model skinnedModel(const Animation& animation, const Armature& armature, const SkinOptions& options);

}  // namespace fieldwalk
