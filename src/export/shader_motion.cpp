#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/base/error.hpp"
#include "shader_text.hpp"
#include "wave_series.hpp"

namespace fieldwalk {
namespace {

// In figure heights.
constexpr float kTolerance = 0.001f, kLoosestTolerance = 0.008f;
constexpr float kPositionUnit = 0.0001f;
constexpr float kAxisUnit = 0.0005f;

constexpr int kWalkWaves = 48;
constexpr double kClipWavesPerSecond = 20;  ///< keeps motion up to 10 Hz
constexpr int kSamplesPerWave = 3;
/// Every pixel adds all the waves up, and the compiler has to read them.
constexpr int kMostWaves = 5'000;
constexpr double kLongestClip = 30;  ///< seconds

constexpr std::size_t kLineWidth = 120;

/// Something that moves rigidly, sampled over time.
struct Track {
    std::string name;
    float reach;                             ///< from its origin to the furthest thing that it carries
    std::array<std::vector<vec3>, 3> paths;  ///< its position, X axis and Y axis
};

/// Everything is measured from the focus, so that the camera stands still.
std::vector<Track> sampleTracks(const Animation& animation, const WaveBasis& basis) {
    std::vector<Track> tracks;
    Frame frame;
    for (int sample = 0; sample < basis.sampleCount(); sample++) {
        animation.frameAt(basis.phaseOfSample(sample), frame);
        const vec3 focus = animation.actor().focus(frame.phase);
        std::size_t next = 0;
        const auto add = [&](std::string_view name, float reach, vec3 at, vec3 x = kLeft, vec3 y = kUp) {
            if (sample == 0) tracks.push_back({std::string(name), reach});
            auto& paths = tracks[next++].paths;
            paths[0].push_back(at);
            paths[1].push_back(x);
            paths[2].push_back(y);
        };
        PerJoint<float> reaches{};
        for (const Cone& cone : frame.field.cones) {
            const vec3 joint = frame.joints.position[cone.joint.value_or(kPelvis)];
            if (!cone.joint)
                add(cone.name, 0, cone.a - focus);
            else
                reaches[cone.joint.value_or(kPelvis)] =
                    std::max({reaches[cone.joint.value_or(kPelvis)], glm::distance(cone.a, joint),
                              glm::distance(cone.b, joint), cone.ra});
        }
        for (int joint = 0; joint < kJointCount; joint++)
            add(kJointNames[joint], reaches[joint], frame.joints.position[joint] - focus,
                frame.joints.axes[joint][0], frame.joints.axes[joint][1]);
        for (int i = 0; const Link& link : frame.field.links)
            add(fmt::format("firstLink + {}", i++), link.le + link.r1, link.center - focus, link.x, link.y);
        add("focus", 0, focus);
    }
    return tracks;
}

/// `mat3(...) * w0 + ...` in whole `unit`s, on as many lines as it takes.
std::string sumGlsl(std::span<const vec3> strengths, float unit) {
    std::string text, line = "        ";
    for (std::size_t first = 0; first < strengths.size(); first += 3) {
        std::vector<long> numbers;
        for (const vec3 strength : strengths.subspan(first, 3))
            for (int axis = 0; axis < 3; axis++) numbers.push_back(std::lround(strength[axis] / unit));
        const std::string term =
            fmt::format("{}mat3({}) * w{}", first > 0 ? " + " : "", fmt::join(numbers, ","), first / 3);
        if (line.size() + term.size() > kLineWidth) text += std::exchange(line, "           ") + '\n';
        line += term;
    }
    return text + line;
}

struct Fitted {
    std::string statements;
    std::size_t waveCount = 0, longestSum = 0;
};

Fitted fitTracks(const std::vector<Track>& tracks, const WaveBasis& basis, float height, float tolerance) {
    Fitted fitted;
    for (const Track& track : tracks) {
        // An axis moves what the track carries by its error times the reach, but must stay an axis.
        const float axisTolerance = std::min(tolerance / std::max(track.reach, tolerance), 0.2f);
        std::vector<std::string> sums;
        for (const std::vector<vec3>& path : track.paths) {
            const std::vector<vec3> strengths = basis.fit(path, sums.empty() ? tolerance : axisTolerance);
            sums.push_back(sumGlsl(strengths, sums.empty() ? kPositionUnit * height : kAxisUnit));
            fitted.waveCount += strengths.size();
            fitted.longestSum = std::max(fitted.longestSum, strengths.size());
        }
        fitted.statements +=
            fmt::format("    if (place == {}) motion = mat3(\n{});\n", track.name, fmt::join(sums, ",\n"));
    }
    return fitted;
}

std::string functionsGlsl(const Fitted& fitted, const WaveBasis& basis, float height) {
    std::string declarations, waves;
    for (int n = 0; n < int(fitted.longestSum); n += 3) {
        declarations += fmt::format("vec3 w{};\n", n / 3);
        waves += fmt::format("    w{} = cos({} * phase - {});\n", n / 3,
                             glsl(vec3(basis.frequency(n), basis.frequency(n + 1), basis.frequency(n + 2))),
                             glsl(vec3(basis.lag(n), basis.lag(n + 1), basis.lag(n + 2))));
    }
    return fmt::format(
        "{}\nvoid setWaves(float phase) {{\n{}}}\n\n"
        "mat3 motionOf(int place) {{\n    mat3 motion = mat3(1.0);\n{}"
        "    motion[0] *= {};\n    return motion;\n}}\n",
        declarations, waves, fitted.statements, glsl(kPositionUnit * height));
}

[[noreturn]] void refuse(const ExportTask& task) {
    throw InputError(
        fmt::format("cannot export {}: {:.1f} s of this motion is more than a shader can hold. Use a shorter "
                    "clip or fewer "
                    "chain.links, or export a .glb or a video",
                    task.request.path.string(), task.seconds()));
}

}  // namespace

std::string motionGlsl(const ExportTask& task) {
    const Actor& actor = task.animation.actor();
    if (task.seconds() > kLongestClip) refuse(task);
    const int waves = actor.gait() ? kWalkWaves
                                   : std::max(actor.loops() ? kWalkWaves : 0,
                                              3 + int(kClipWavesPerSecond * task.seconds()));
    const WaveBasis basis(actor.loops(), waves, kSamplesPerWave * waves);
    const std::vector<Track> tracks = sampleTracks(task.animation, basis);
    const float height = actor.body().height;
    for (int slack = 1; float(slack) * kTolerance <= kLoosestTolerance; slack *= 2) {
        task.progress.report(1 - 0.5 / slack);
        const Fitted fitted = fitTracks(tracks, basis, height, float(slack) * kTolerance * height);
        // A walk is never refused: even with the longest chain, its loosest fit is not far over.
        const bool isLastTry = float(2 * slack) * kTolerance > kLoosestTolerance;
        if (fitted.waveCount <= kMostWaves || (isLastTry && actor.gait()))
            return functionsGlsl(fitted, basis, height);
    }
    refuse(task);
}

}  // namespace fieldwalk
