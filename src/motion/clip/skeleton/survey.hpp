// Forward kinematics on a clip's own skeleton, and a spread of its poses to reason about.
#pragma once

#include "fieldwalk/motion/clip.hpp"

namespace fieldwalk {

/// World places of a clip's joints, in the file's axes and units.
struct SourcePose {
    std::vector<vec3> position;
    std::vector<quat> rotation;

    /// The unit vector from one joint to another, or zero where they coincide.
    vec3 direction(int from, int to) const { return directionOr(position[to] - position[from], vec3(0)); }
    vec3 between(int a, int b) const { return (position[a] + position[b]) / 2.0f; }
    /// A world direction in a joint's own axes.
    vec3 seenFrom(int joint, vec3 world) const { return glm::conjugate(rotation[joint]) * world; }
};

class Poser {
public:
    /// Poses every joint. `mirrored` reflects the clip in its X axis.
    Poser(const Clip& clip, bool mirrored);

    /// Skips all but these joints and their ancestors from now on.
    void restrictTo(std::span<const int> wanted);
    void pose(std::span<const float> frame, SourcePose& pose) const;

private:
    const Clip* clip_;
    bool mirrored_;
    std::vector<int> joints_;
};

struct Survey {
    explicit Survey(const Clip& surveyed, bool isMirrored = false);

    const Clip* clip;
    bool mirrored;
    int firstFrame;                 ///< those before it are a reference pose, and no part of the motion
    std::vector<SourcePose> poses;  ///< spread over the clip, in no order
    std::vector<int> frames;        ///< of those
    SourcePose zero;                ///< with every rotation at zero
    std::vector<std::vector<int>> children;
    std::vector<int> depth;
    std::vector<float> boneLength;  ///< mean distance from the parent

    int jointCount() const { return int(depth.size()); }
    int parent(int joint) const { return clip->joints[joint].parent; }
    bool isEndSite(int joint) const { return clip->joints[joint].isEndSite; }
    /// True for the joint itself, too.
    bool isUnder(int joint, int ancestor) const { return joint >= ancestor && joint <= lastUnder_[ancestor]; }
    int descendantCount(int joint) const { return lastUnder_[joint] - joint; }
    /// The nearest joint above both, or -1 where they are in different trees.
    int fork(int a, int b) const;
    /// The first joint below that lies at least `least` away, or -1.
    int nextAway(int joint, float least) const;
    /// Its children, end sites aside.
    int branchCount(int joint) const;
    /// Whether its own rotation changes during the clip.
    bool turns(int joint) const;
    /// Whether a position channel of its own, or of a joint above it, changes during the clip.
    bool shifts(int joint) const;
    float distance(int a, int b) const;

    /// The mean over the poses of a number or vector.
    template <typename Measure>
    auto mean(Measure measure) const {
        decltype(measure(zero)) sum(0);
        for (const SourcePose& pose : poses) sum += measure(pose);
        return sum / float(poses.size());
    }

private:
    std::vector<int> lastUnder_;
};

}  // namespace fieldwalk
