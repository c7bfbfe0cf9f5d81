// The keys of one glTF animation, read at any time.
#pragma once

#include <map>
#include <memory>

#include "fieldwalk/base/math.hpp"
#include "gltf/source.hpp"

namespace fieldwalk {

class GlbCurves {
public:
    /// Keeps the channels of the nodes that are `wanted`.
    GlbCurves(const GlbSource& source, const tinygltf::Animation& animation, const std::vector<bool>& wanted);

    double start() const { return start_; }
    double end() const { return end_; }
    /// The most keys that any channel has.
    std::size_t keyCount() const { return keyCount_; }
    /// A node's transform in its parent's space.
    glm::mat4 localAt(int node, double time) const;
    /// The same, as the file has it without any animation.
    glm::mat4 localAtRest(int node) const { return compose(node, nullptr); }

private:
    struct Curve {
        enum class Kind { Linear, Step, Spline };

        std::shared_ptr<const std::vector<float>> times, values;  ///< null where the part is not animated
        Kind kind = Kind::Linear;
        int width = 3;

        vec4 at(double time) const;
    };

    std::shared_ptr<const std::vector<float>> shared(int accessor, int width);
    void add(const tinygltf::AnimationSampler& sampler, Curve& curve);
    glm::mat4 compose(int node, const double* time) const;

    const GlbSource* source_;
    std::map<int, std::array<Curve, 3>> curves_;  ///< by node: translation, rotation and scale
    std::map<std::pair<int, int>, std::shared_ptr<const std::vector<float>>> accessors_;
    std::size_t keyCount_ = 0, numberCount_ = 0;
    double start_ = 0, end_ = 0;
};

}  // namespace fieldwalk
