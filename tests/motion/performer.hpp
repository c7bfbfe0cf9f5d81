// Writes small BVH files in the manner of different producers, from a motion whose joints are known.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "fieldwalk/motion/actor.hpp"
#include "fieldwalk/motion/clip.hpp"

namespace fieldwalk::test {

/// A joint of the file. It moves rigidly with one of the performer's.
struct RigJoint {
    std::string name;  ///< empty for an end site
    int parent;
    Joint carrier;
    vec3 place{0};            ///< from the carrier, at rest
    quat axes = kNoRotation;  ///< in the carrier's
    bool hasPosition = false;
};

struct Performer {
    Performer();

    Body body;
    std::vector<RigJoint> rig;  ///< starts with the sixteen joints, in their order
    quat world = kNoRotation;   ///< from our axes to the file's
    vec3 origin{0};
    float unitsPerMetre = 100;
    int frames = 61;
    double frameSeconds = 1.0 / 30;
    /// At a time in seconds. At first, a walk that travels.
    std::function<Pose(double)> motion;
    float walkSpeed;  ///< metres a second

    /// Returns the new joint's index.
    int add(RigJoint joint);
    /// Puts a joint between `child` and its parent.
    void insertAbove(int child, RigJoint joint);
    void raiseArmsInZeroPose(float degrees);
    void forgetNames();

    Joints truth(double seconds) const { return forwardKinematics(body.skeleton, motion(seconds)); }
    std::string bvh() const;
    std::shared_ptr<const Clip> clip() const;
};

/// `change` is given each pose, and its time in seconds.
void changeMotion(Performer& performer, const std::function<void(Pose&, float)>& change);
Performer standing();

std::shared_ptr<const Clip> clipFrom(std::string_view bvh);
Actor actorPlaying(std::shared_ptr<const Clip> clip, std::string_view preset = "adult",
                   MotionSettings motion = {});
Joints jointsAt(const Actor& actor, double phase);
/// The furthest apart that the same joint gets in the two, over the first one's height.
float largestGap(const Actor& a, const Actor& b);

}  // namespace fieldwalk::test
