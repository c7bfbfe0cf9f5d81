#include <algorithm>
#include <chrono>

#include <fmt/format.h>
#include <glad/gl.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "fieldwalk/io/sudden_exit.hpp"
#include "fieldwalk/picture/scene_renderer.hpp"
#include "fieldwalk/render/context.hpp"

namespace fieldwalk::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Json = nlohmann::ordered_json;

constexpr double kPhaseStep = 0.381966;  ///< the golden section, which spreads any number of frames evenly
constexpr double kDefaultMilliseconds = 1500;
constexpr int kFewestFrames = 5, kMostTimedFrames = 100'000;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile(std::vector<double> times, double share) {
    std::ranges::sort(times);
    return times[std::min(std::size_t(share * double(times.size())), times.size() - 1)];
}

Json timePasses(SceneRenderer& renderer, const Animation& animation, const PictureOptions& options,
                int frames) {
    std::vector<PassTime> passes;
    std::vector<std::vector<double>> times;
    for (int frame = 0; frame < frames; frame++) {
        passes = renderer.timePasses(animation, wrapPhase(frame * kPhaseStep), options);
        times.resize(passes.size());
        for (std::size_t i = 0; i < passes.size(); i++) times[i].push_back(passes[i].milliseconds);
    }
    Json medians;
    for (std::size_t i = 0; i < passes.size(); i++) {
        const std::string name(passes[i].name);
        medians[name] =
            (medians.contains(name) ? medians[name].get<double>() : 0) + percentile(times[i], 0.5);
    }
    return medians;
}

Json measure(SceneRenderer& renderer, const Animation& animation, const PictureOptions& options,
             std::optional<int> wanted) {
    std::vector<double> whole, issuing;
    const auto drawFrame = [&] {
        const auto start = Clock::now();
        renderer.draw(animation, wrapPhase(double(whole.size()) * kPhaseStep), options);
        issuing.push_back(millisecondsSince(start));
        glFinish();
        whole.push_back(millisecondsSince(start));
    };
    drawFrame();  // compiles the shaders
    whole.clear();
    issuing.clear();
    const auto start = Clock::now();
    while (std::ssize(whole) < wanted.value_or(kFewestFrames) ||
           (!wanted && millisecondsSince(start) < kDefaultMilliseconds))
        drawFrame();
    return {
        {"renderer", rendererName()},
        {"width", options.size.x},
        {"height", options.size.y},
        {"frames", whole.size()},
        {"frame_ms", percentile(whole, 0.5)},
        {"p99_ms", percentile(whole, 0.99)},
        {"issue_ms", percentile(issuing, 0.5)},
        {"passes_ms", timePasses(renderer, animation, options, std::clamp(int(whole.size()) / 3, 1, 31))}};
}

void printReport(const Json& report) {
    const auto number = [&report](const char* key) { return report[key].get<double>(); };
    fmt::print("{}, {}x{}, {} frames\n", report["renderer"].get<std::string>(), number("width"),
               number("height"), number("frames"));
    fmt::print("  median          {:8.3f} ms ({:.0f} frames a second)\n", number("frame_ms"),
               1000 / number("frame_ms"));
    fmt::print("  99th percentile {:8.3f} ms\n", number("p99_ms"));
    fmt::print("  issuing         {:8.3f} ms (pose, chain, upload and the driver's share)\n",
               number("issue_ms"));
    fmt::print("Passes, each waited for:\n");
    for (const auto& pass : report["passes_ms"].items())
        fmt::print("  {:16}{:8.3f} ms\n", pass.key(), pass.value().get<double>());
}

void runBench(const Arguments& arguments) {
    const PictureOptions options{.size = arguments.size("--size").value_or(PictureOptions().size),
                                 .compiling = Compiling::AtOnce};
    const auto frames = arguments.count("--frames", 1, kMostTimedFrames);
    const Animation animation = arguments.animation();
    checkMemoryToDraw(options.size);
    const HeadlessContext context;
    SceneRenderer renderer(arguments.shaders());
    const Json report = measure(renderer, animation, options, frames);
    if (arguments.has("--json"))
        fmt::print("{}\n", report.dump());
    else
        printReport(report);
}

}  // namespace

Command benchCommand() {
    return {"bench",
            "Time frames; add --set view.marcher=plain to compare with a whole-field march",
            {{"--size", "WxH", "In pixels (default 1280x720)"},
             {"--frames", "N", "How many to time (default: as many as fit in 1.5 seconds)"},
             shaderOption(),
             {"--json", "", "Print the figures as JSON"}},
            runBench};
}

}  // namespace fieldwalk::cli
