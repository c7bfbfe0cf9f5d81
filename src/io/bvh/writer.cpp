#include <algorithm>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "fieldwalk/base/euler_angles.hpp"
#include "fieldwalk/io/bvh_writer.hpp"

namespace fieldwalk {
namespace {

constexpr double kLoopRate = 120;  ///< frames a second: a reader's interpolation then errs by under 1 mm
constexpr int kFramesPerReport = 256;

/// The middle axis locks at a right angle, so it is the one that the joint turns least
/// about.
AxisOrder axisOrder(int joint) { return joint == kPelvis ? AxisOrder{1, 0, 2} : AxisOrder{2, 1, 0}; }

std::optional<vec3> endSiteOf(const Body& body, int joint) {
    if (joint == kHead) return body.crown;
    if (joint == kWristL || joint == kWristR) return body.handTip;
    if (joint == kAnkleL || joint == kAnkleR) return body.foot.toe;
    return std::nullopt;
}

/// Joints are numbered depth first, so the file's columns follow their numbers.
void writeJoint(const Body& body, int joint, const std::string& indent, fmt::appender out) {
    const bool isRoot = joint == kPelvis;
    const auto offsetLine = [](vec3 v) { return fmt::format("OFFSET {:.6f} {:.6f} {:.6f}", v.x, v.y, v.z); };
    fmt::format_to(out, "{0}{1} {2}\n{0}{{\n", indent, isRoot ? "ROOT" : "JOINT", kJointNames[joint]);
    // Readers disagree on whether the root's position adds to its offset; at zero it does not matter.
    fmt::format_to(out, "{}\t{}\n", indent, offsetLine(isRoot ? vec3(0) : body.skeleton.offset[joint]));
    fmt::format_to(out, "{}\tCHANNELS {}", indent, isRoot ? "6 Xposition Yposition Zposition" : "3");
    for (const int axis : axisOrder(joint)) fmt::format_to(out, " {}rotation", "XYZ"[axis]);
    fmt::format_to(out, "\n");
    for (int child = joint + 1; child < kJointCount; child++)
        if (kJointParents[child] == joint) writeJoint(body, child, indent + '\t', out);
    if (const auto end = endSiteOf(body, joint))
        fmt::format_to(out, "{0}\tEnd Site\n{0}\t{{\n{0}\t\t{1}\n{0}\t}}\n", indent, offsetLine(*end));
    fmt::format_to(out, "{}}}\n", indent);
}

struct Sampling {
    int frames;
    int steps;  ///< frame times from phase 0 to phase 1
};

/// Readers take a file to last until its last frame, so a loop ends with its first pose again.
Sampling samplingOf(const Move& move, const BvhOptions& options) {
    if (options.frames) return {std::max(*options.frames, 1), std::max(*options.frames, 1)};
    const int steps =
        move.loops() ? std::max(int(std::lround(move.seconds() * kLoopRate)), 1) : move.keyIntervals();
    return {steps + 1, steps};
}

}  // namespace

std::string formatBvh(const Actor& actor, const BvhOptions& options) {
    const Move& move = actor.move();
    const Sampling sampling = samplingOf(move, options);
    const Placement fromStart{{}, -move.rootMotion(0).heading};
    fmt::memory_buffer text;
    const fmt::appender out(text);
    fmt::format_to(out, "HIERARCHY\n");
    writeJoint(actor.body(), kPelvis, "", out);
    fmt::format_to(out, "MOTION\nFrames: {}\nFrame Time: {:.9f}\n", sampling.frames,
                   actor.seconds() / sampling.steps);

    PerJoint<glm::dvec3> angles{};
    for (int frame = 0; frame < sampling.frames; frame++) {
        if (options.progress && frame % kFramesPerReport == 0)
            options.progress(double(frame) / sampling.frames);
        const double phase = double(frame) / sampling.steps;
        const Placement root = options.rootMotion ? fromStart * move.rootMotion(phase) : Placement();
        const Pose pose = root * move.poseInPlace(move.within(phase));
        fmt::format_to(out, FMT_COMPILE("{:.6f} {:.6f} {:.6f}"), pose.root.x, pose.root.y, pose.root.z);
        for (int joint = 0; joint < kJointCount; joint++) {
            glm::dvec3& now = angles[joint];
            now = eulerAngles(localRotation(pose, Joint(joint)), axisOrder(joint), now);
            fmt::format_to(out, FMT_COMPILE(" {:.4f} {:.4f} {:.4f}"), now.x, now.y, now.z);
        }
        text.push_back('\n');
    }
    return fmt::to_string(text);
}

}  // namespace fieldwalk
