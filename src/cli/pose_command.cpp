// Prints frames as JSON, one at a time so that memory stays flat. Every string in it is our own literal.
#include <iterator>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "command.hpp"
#include "fieldwalk/base/error.hpp"

template <>
struct fmt::formatter<glm::vec3> {
    static constexpr auto parse(format_parse_context& context) { return context.begin(); }
    template <typename Context>
    auto format(const glm::vec3& v, Context& context) const {
        return fmt::format_to(context.out(), FMT_COMPILE("[{},{},{}]"), v.x, v.y, v.z);
    }
};

namespace fieldwalk::cli {
namespace {

constexpr int kMostPoses = 100'000;

void printFrame(const Frame& frame) {
    fmt::memory_buffer text;
    const fmt::appender out(text);
    const auto comma = [](std::size_t index) { return index > 0 ? "," : ""; };
    fmt::format_to(out, R"({{"phase":{},"time":{},"travel":{},"joints":[)", frame.phase, frame.time,
                   frame.travel);
    for (int i = 0; i < kJointCount; i++)
        fmt::format_to(out, R"({}{{"name":"{}","parent":{},"position":{}}})", comma(i), kJointNames[i],
                       kJointParents[i], frame.joints.position[i]);
    fmt::format_to(out, R"(],"cones":[)");
    for (std::size_t i = 0; const Cone& cone : frame.field.cones)
        fmt::format_to(out, R"({}{{"name":"{}","a":{},"b":{},"ra":{},"rb":{},"parent":{},"k":{}}})",
                       comma(i++), cone.name, cone.a, cone.b, cone.ra, cone.rb, cone.parent, cone.k);
    fmt::format_to(out, R"(],"links":[)");
    for (std::size_t i = 0; const Link& link : frame.field.links)
        fmt::format_to(out, R"({}{{"center":{},"x":{},"y":{},"le":{},"r1":{},"r2":{}}})", comma(i++),
                       link.center, link.x, link.y, link.le, link.r1, link.r2);
    fmt::format_to(out, R"(],"camera":{{"eye":{},"target":{},"fov_y_deg":{}}}}})", frame.camera.eye,
                   frame.camera.target, frame.camera.fovYDegrees);
    fmt::print("{}", fmt::string_view(text.data(), text.size()));
}

void runPose(const Arguments& arguments) {
    if (arguments.has("--phase") && arguments.has("--frames"))
        throw InputError("give --phase or --frames, not both");
    const double first = arguments.number("--phase").value_or(0);
    const int count = arguments.count("--frames", 1, kMostPoses).value_or(1);
    const Animation animation = arguments.animation();
    const Actor& actor = animation.actor();
    fmt::print(R"({{"height":{},"stride_length":{},"stride_seconds":{},"frames":[)", actor.body().height,
               actor.strideLength(), actor.seconds());
    Frame frame;
    for (int i = 0; i < count; i++) {
        animation.frameAt(first + double(i) / count, frame);
        fmt::print("{}\n", i > 0 ? "," : "");
        printFrame(frame);
    }
    fmt::print("\n]}}\n");
}

}  // namespace

Command poseCommand() {
    return {"pose",
            "Print the joints, cones, links and camera as JSON",
            {{"--phase", "P", "The moment, from 0 to 1 over the stride or clip (default 0)"},
             {"--frames", "N", "Phases 0, 1/N ... (N-1)/N"}},
            runPose};
}

}  // namespace fieldwalk::cli
