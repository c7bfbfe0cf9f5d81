#include "fieldwalk/io/bvh_writer.hpp"

#include <algorithm>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "fieldwalk/motion/clip.hpp"

namespace fieldwalk {
namespace {

constexpr double kStrideRate = 120;  ///< frames a second: a reader's interpolation then errs by under 1 mm
constexpr int kFramesPerReport = 256;

/// Outermost first. The middle axis locks at a right angle, so it is the one that the joint turns least
/// about.
using AxisOrder = std::array<int, 3>;
AxisOrder axisOrder(int joint) { return joint == kPelvis ? AxisOrder{1, 0, 2} : AxisOrder{2, 1, 0}; }

/// The angles in degrees that make the rotation, on the branch nearest to `previous` so that curves are
/// smooth.
glm::dvec3 eulerAngles(quat rotation, AxisOrder order, glm::dvec3 previous) {
    const auto [i, j, k] = order;
    const double sign = (j - i + 3) % 3 == 1 ? 1 : -1;
    const glm::dmat3 m = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double first = std::atan2(-sign * m[k][j], m[k][k]);
    const double middle = std::atan2(sign * m[k][i], std::hypot(m[k][j], m[k][k]));
    // From `first`, so that the two stay consistent in a gimbal lock.
    const double cosine = std::cos(first), sine = sign * std::sin(first);
    const double last =
        std::atan2(sign * (cosine * m[i][j] + sine * m[i][k]), cosine * m[j][j] + sine * m[j][k]);

    const auto unwrapped = [&](glm::dvec3 angles) {
        return angles + 360.0 * glm::round((previous - angles) / 360.0);
    };
    const glm::dvec3 plain = unwrapped(glm::degrees(glm::dvec3(first, middle, last)));
    const glm::dvec3 other = unwrapped({plain.x + 180, 180 - plain.y, plain.z + 180});
    return glm::distance(plain, previous) <= glm::distance(other, previous) ? plain : other;
}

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

Sampling samplingOf(const Actor& actor, const BvhOptions& options) {
    if (!actor.loops() && !options.frames) {
        const int steps = actor.move().keyIntervals();
        return {steps + 1, steps};
    }
    const int frames = std::max(options.frames.value_or(int(std::lround(actor.seconds() * kStrideRate))), 1);
    return {frames, frames};
}

}  // namespace

std::string formatBvh(const Actor& actor, const BvhOptions& options) {
    const Sampling sampling = samplingOf(actor, options);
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
        const Pose pose = actor.pose(phase);
        const vec3 root = pose.root + kForward * float(options.rootMotion ? phase * actor.strideLength() : 0);
        fmt::format_to(out, FMT_COMPILE("{:.6f} {:.6f} {:.6f}"), root.x, root.y, root.z);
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
