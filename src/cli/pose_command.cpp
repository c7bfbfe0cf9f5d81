// Prints frames as JSON, one at a time so that memory stays flat.
#include <iterator>

#include <fmt/compile.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/field/extra.hpp"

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

const char* commaBefore(std::size_t index) { return index > 0 ? "," : ""; }

/// The solid's shapes from `first` on, in the world.
void printShapes(fmt::appender out, const PlacedSolid& placed, std::size_t first) {
    fmt::format_to(out, R"(,"shapes":[)");
    for (std::size_t i = 0; const Shape& local : placed.solid->shapes().subspan(first)) {
        const Shape shape = transformed(local, placed.place);
        fmt::format_to(
            out, R"({}{{"op":"{}","kind":"{}","center":{},"x":{},"y":{},"size":{},"round":{},"k":{}}})",
            commaBefore(i++), kShapeOpNames[std::size_t(shape.op)], kShapeKindNames[std::size_t(shape.kind)],
            shape.center, shape.axes[0], shape.axes[1], shape.size, shape.round, shape.k);
    }
    fmt::format_to(out, "]");
}

void printSolids(fmt::appender out, const Field& field) {
    fmt::format_to(out, R"("cones":[)");
    for (std::size_t i = 0; const Cone& cone : field.cones) {
        fmt::format_to(out, R"({}{{"name":"{}","a":{},"b":{},"ra":{},"rb":{},"parent":{},"k":{})",
                       commaBefore(i++), cone.name, cone.a, cone.b, cone.ra, cone.rb, cone.parent, cone.k);
        if (cone.isSculpted()) printShapes(out, cone.placed, 1);
        fmt::format_to(out, "}}");
    }
    fmt::format_to(out, R"(],"parts":[)");
    for (std::size_t i = 0; i < field.parts.size(); i++) {
        const Part& part = field.parts[i];
        const std::string name =
            nlohmann::json(part.name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        fmt::format_to(out, R"({}{{"name":{},"parent":{},"k":{})", commaBefore(i), name,
                       field.parentOf(int(field.cones.size() + i)), part.k);
        printShapes(out, part.placed, 0);
        fmt::format_to(out, "}}");
    }
    fmt::format_to(out, "]");
}

void printJoints(fmt::appender out, std::span<const vec3> positions) {
    fmt::format_to(out, R"("joints":[)");
    for (std::size_t i = 0; i < positions.size(); i++)
        fmt::format_to(out, R"({}{{"name":"{}","parent":{},"position":{}}})", commaBefore(i), kJointNames[i],
                       kJointParents[i], positions[i]);
    fmt::format_to(out, "],");
}

void flush(fmt::memory_buffer& text) {
    fmt::print("{}", fmt::string_view(text.data(), text.size()));
    text.clear();
}

void printExtras(fmt::memory_buffer& text, std::span<const Extra> extras) {
    const fmt::appender out(text);
    fmt::format_to(out, R"(,"crowd":[)");
    for (std::size_t i = 0; const Extra& extra : extras) {
        fmt::format_to(out, "{}{{", commaBefore(i++));
        printJoints(out, std::span(extra.joints).first(extra.costume ? kJointCount : 0));
        printSolids(out, extra.field);
        fmt::format_to(out, "}}");
        flush(text);
    }
    fmt::format_to(out, "]");
}

void printFrame(const Frame& frame, std::span<const Extra> extras) {
    fmt::memory_buffer text;
    const fmt::appender out(text);
    fmt::format_to(out, R"({{"phase":{},"time":{},"travel":{},)", frame.phase, frame.time, frame.travel);
    printJoints(out, frame.joints.position);
    printSolids(out, frame.field);
    fmt::format_to(out, R"(,"links":[)");
    for (std::size_t i = 0; const Link& link : frame.field.links)
        fmt::format_to(out, R"({}{{"center":{},"x":{},"y":{},"le":{},"r1":{},"r2":{}}})", commaBefore(i++),
                       link.center, link.x, link.y, link.le, link.r1, link.r2);
    fmt::format_to(out, "]");
    if (!extras.empty()) printExtras(text, extras);
    fmt::format_to(out, R"(,"camera":{{"eye":{},"target":{},"fov_y_deg":{}}}}})", frame.camera.eye,
                   frame.camera.target, frame.camera.fovYDegrees);
    flush(text);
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
    std::vector<Extra> extras;
    for (int i = 0; i < count; i++) {
        animation.frameAt(first + double(i) / count, frame);
        fmt::print("{}\n", i > 0 ? "," : "");
        animation.extrasOf(frame, extras);
        printFrame(frame, extras);
    }
    fmt::print("\n]}}\n");
}

}  // namespace

Command poseCommand() {
    return {"pose",
            "Print the joints, solids, links and camera as JSON",
            {{"--phase", "P", "The moment, from 0 to 1 over the stride or clip (default 0)"},
             {"--frames", "N", "Phases 0, 1/N ... (N-1)/N"}},
            runPose};
}

}  // namespace fieldwalk::cli
