#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/base/error.hpp"
#include "shader/motion_paths.hpp"
#include "shader/text.hpp"
#include "shader/wave_series.hpp"

namespace fieldwalk {
namespace {

/// The whole numbers that are written count units.
struct Fineness {
    float tolerance, unit;  ///< figure heights
    float axisUnit;
};
/// A stride is smooth. Other moves take more waves, whose roundings add up.
constexpr Fineness kForStride{0.003f, 0.001f, 0.004f}, kForMove{0.002f, 0.0002f, 0.001f};
constexpr float kBoxSpare = 0.012f;  ///< figure heights, as errors add up along a limb
/// Figure heights beyond the figure's box, plus a share for the softness of the light.
constexpr float kContactMargin = 0.1f, kPenumbraMargin = 0.8f;

constexpr int kLeastWaves = 48;
constexpr double kWavesPerSecond = 50;  ///< keeps motion up to 25 Hz
constexpr int kSamplesPerWave = 6;
/// Waves in threes, and bumps. Every pixel adds them all up, and the compiler has to read them.
constexpr std::size_t kMostTerms = 5'000;
constexpr double kLongestClip = 30;  ///< seconds

std::string wholeNumbersOf(vec3 v) {
    return fmt::format("{},{},{}", std::lround(v.x), std::lround(v.y), std::lround(v.z));
}

std::string termGlsl(const WaveTerm& term) {
    const mat3& m = term.strengths;
    for (int n = 0; n < 3; n++)
        if (m[(n + 1) % 3] == vec3(0) && m[(n + 2) % 3] == vec3(0))
            return fmt::format("vec3({})*w{}.{}", wholeNumbersOf(m[n]), term.index, "xyz"[n]);
    return fmt::format("mat3({},{},{})*w{}", wholeNumbersOf(m[0]), wholeNumbersOf(m[1]), wholeNumbersOf(m[2]),
                       term.index);
}

std::string sumGlsl(const WaveSeries& series) {
    constexpr int kTermsInLine = 4;
    std::string text;
    int written = 0;
    const auto append = [&](const std::string& term) {
        text += (written == 0 ? "" : written % kTermsInLine == 0 ? "\n        +" : "+") + term;
        written++;
    };
    for (const WaveTerm& term : series.terms) append(termGlsl(term));
    for (const WaveBump& bump : series.bumps)
        append(fmt::format("vec3({})*bump({},{})", wholeNumbersOf(bump.strength), bump.middle, bump.reach));
    return text.empty() ? "vec3(0)" : text;
}

struct Fitted {
    float unit;  ///< metres
    std::vector<std::string> statements;
    std::set<int> termsUsed{0};
};

/// Nothing where that takes too many terms.
std::optional<Fitted> fitStatements(const ExportTask& task, const std::vector<Statement>& statements,
                                    const WaveBasis& basis) {
    constexpr float kLeastTolerance = 1.3f;  // units; rounding alone comes near this
    const Actor& actor = task.animation.actor();
    const Fineness fineness = actor.gait() ? kForStride : kForMove;
    const float tolerance = fineness.tolerance * actor.body().height;
    Fitted fitted{fineness.unit * actor.body().height};
    std::size_t termCount = 0;
    std::vector<vec3> written;  // the last path, as the shader has it
    for (const Statement& statement : statements) {
        task.progress.report(double(fitted.statements.size()) / double(statements.size()));
        std::string text = statement.format;
        for (const Path& path : statement.paths) {
            // An axis moves what it carries by its error times the reach, but must stay an axis.
            const float allowed =
                path.isAxis ? std::min(tolerance / std::max(path.reach, tolerance), 0.2f) : tolerance;
            const float unit = path.isAxis ? fineness.axisUnit : fitted.unit;
            if (!statement.isStep) written.assign(path.samples.size(), vec3(0));
            std::vector<vec3> rest(written.size());
            for (std::size_t i = 0; i < rest.size(); i++) rest[i] = path.samples[i] / unit - written[i];
            const WaveSeries series =
                basis.fit(rest, std::max(allowed / (unit * statement.strictness), kLeastTolerance));
            termCount += series.terms.size() + series.bumps.size();
            if (termCount > kMostTerms) return std::nullopt;
            for (std::size_t i = 0; i < rest.size(); i++) written[i] = path.samples[i] / unit - rest[i];
            const std::string sum = sumGlsl(series);
            text.replace(text.find("{}"), 2, path.isAxis || statement.isStep ? sum : "kUnit*(" + sum + ')');
            for (const WaveTerm& term : series.terms) fitted.termsUsed.insert(term.index);
        }
        fitted.statements.push_back(std::move(text));
    }
    return fitted;
}

/// `cameraFocus`, which starts the waves too, and `pose`.
std::string poseGlsl(const Fitted& fitted, const WaveBasis& basis, std::string_view lastStatements) {
    std::vector<std::string> names;
    std::string waves;
    for (const int term : fitted.termsUsed) {
        const std::string_view gap = names.empty() ? "    " : names.size() % 8 == 0 ? ";\n    " : "; ";
        names.push_back(fmt::format("w{}", term));
        waves += fmt::format("{}{} = waves({}.0)", gap, names.back(), 3 * term);
    }
    return fmt::format(
        "const float kUnit = {:.5g};\nfloat phase;\nvec3 {};\n\nvec3 waves(float first) {{\n    vec3 n = "
        "first + vec3(0, 1, 2);\n"
        "    return {};\n}}\n\n"
        "// For a jerk.\nfloat bump(int middle, int reach) {{\n    return max(1.0 - abs(phase * {}.0 - 0.5 - "
        "float(middle)) / float(reach), 0.0);\n}}\n\n"
        "vec3 cameraFocus() {{\n{};\n{}}}\n\nvoid pose() {{\n{}{}}}\n",
        fitted.unit, fmt::join(names, ", "), basis.glsl(), basis.sampleCount(), waves,
        fitted.statements.front(), fmt::join(std::span(fitted.statements).subspan(1), ""), lastStatements);
}

std::string boundsGlsl(const MotionPaths& motion, float height) {
    const auto boxGlsl = [spare = kBoxSpare * height](const Bounds& box) {
        return fmt::format("Box({}, {})", shortGlsl((box.low + box.high) / 2.0f),
                           shortGlsl((box.high - box.low) / 2.0f + spare));
    };
    return fmt::format(
        "// Around all of the motion, in the camera's axes.\nconst Box kFigureBox = {};\nconst Box kChainBox "
        "= {};\n"
        "const float kNearest = {}, kShadowMargin = kHeight * ({} + {} * studio.softness);\n",
        boxGlsl(motion.figureBox), boxGlsl(motion.chainBox),
        shortGlsl(std::max(motion.nearest - kContactMargin * height, 0.0f)), kContactMargin, kPenumbraMargin);
}

}  // namespace

std::string motionGlsl(const ExportTask& task, std::string_view lastStatements) {
    const Actor& actor = task.animation.actor();
    if (task.seconds() <= kLongestClip) {
        const int waves = std::max(kLeastWaves, int(kWavesPerSecond * task.seconds()));
        const WaveBasis basis(actor.loops(), waves, kSamplesPerWave * waves);
        const MotionPaths motion = sampleMotion(task.animation, basis);
        if (const auto fitted = fitStatements(task, motion.statements, basis))
            return fmt::format("{}Joint {};\n{}", boundsGlsl(motion, actor.body().height),
                               fmt::join(motion.placeNames, ", "), poseGlsl(*fitted, basis, lastStatements));
    }
    task.request.refuse(
        fmt::format("{:.1f} s of this motion is more than a shader can hold. Use a shorter "
                    "move or fewer chain.links, or export a .glb or a video",
                    task.seconds()));
}

}  // namespace fieldwalk
