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
constexpr float kTolerance = 0.003f, kLoosestTolerance = 0.012f;
constexpr float kPositionUnit = 0.001f;
constexpr float kAxisUnit = 0.004f;
/// Figure heights beyond the figure's box, plus a share for the softness of the light.
constexpr float kContactMargin = 0.1f, kPenumbraMargin = 0.8f;

constexpr int kWalkWaves = 48;
constexpr double kClipWavesPerSecond = 50;  ///< keeps motion up to 25 Hz, which a whipped chain has
constexpr int kSamplesPerWave = 3;
/// Every pixel adds all the waves up, and the compiler has to read them.
constexpr int kMostWaves = 5'000;
constexpr double kLongestClip = 30;  ///< seconds

/// A point or an axis, sampled over time.
struct Path {
    float reach = 0;  ///< for an axis, from its origin to the furthest thing that it moves
    bool isAxis = false;
    std::vector<vec3> samples;
};

/// A statement of the shader, with a `{}` for each path.
struct Statement {
    std::string format;
    std::vector<Path> paths;
    float strictness = 1;  ///< divides the tolerance, for what carries the whole figure
    bool isStep = false;   ///< its one path is written as the way on from that of the statement before
};

/// What a frame's axes must be right for: how far things lie along its Y axis, and how far from that axis.
vec2 reachAround(const Field& field, const std::string& placeName, const Transform& place) {
    vec2 reach(0);
    const auto include = [&](vec3 point) {
        const vec3 local = place.undo(point);
        reach = glm::max(reach, vec2(glm::length(vec2(local.x, local.z)), glm::length(local)));
    };
    for (int solid = 0; solid < field.solidCount(); solid++) {
        if (placeNameOf(field, solid) != placeName) continue;
        if (field.isBare(solid)) {
            include(field.cones[solid].a);
            include(field.cones[solid].b);
            continue;
        }
        const Bounds box = field.placed(solid).solid->bounds();
        include(field.placed(solid).place(box.low));
        include(field.placed(solid).place(box.high));
    }
    return reach;
}

/// Samples the motion as the statements that pose the figure. Places are measured from the spot on the floor
/// under the focus, so that the camera stands still.
class MotionSampler {
public:
    MotionSampler(const Animation& animation, const WaveBasis& basis)
        : character_(animation.actor().character()), boxAxes_(animation.frameAt(0).camera.axes()) {
        Frame frame;
        for (int sample = 0; sample < basis.sampleCount(); sample++) {
            animation.frameAt(basis.phaseOfSample(sample), frame);
            const vec3 focus = animation.actor().focus(frame.phase);
            origin_ = focus * vec3(1, 0, 1);
            next_ = 0;
            eyeDepth_ = std::max(eyeDepth_, glm::dot(frame.camera.eye - origin_, boxAxes_[2]));
            add("    return {};\n", {{focus}});
            addJoints(frame);
            addSwingers(frame.field);
            addChain(frame.field);
            for (const Link& link : std::exchange(frame.field.links, {}))
                chainBox_.include((link.center - origin_) * boxAxes_, link.le + link.r1 + link.r2);
            forEachBoundingSphere(frame.field, [&](vec3 center, float radius) {
                figureBox_.include((center - origin_) * boxAxes_, radius);
            });
        }
    }

    /// The first is for the focus.
    const std::vector<Statement>& statements() const { return statements_; }
    const std::vector<std::string>& placeNames() const { return placeNames_; }
    /// The boxes are in the camera's axes, where they cover least of the picture.
    const mat3& boxAxes() const { return boxAxes_; }
    /// Nothing comes nearer to the eye.
    float nearest() const { return std::min(figureBox_.low.z, chainBox().low.z) - eyeDepth_; }
    const Bounds& figureBox() const { return figureBox_; }
    /// With no chain, a point in the figure's box.
    Bounds chainBox() const {
        const vec3 middle = (figureBox_.low + figureBox_.high) / 2.0f;
        return chainBox_.low.x < chainBox_.high.x ? chainBox_ : Bounds{middle, middle};
    }

private:
    struct Sample {
        vec3 value;
        std::optional<float> reach;  ///< for an axis
    };

    bool isFirstSample() const { return next_ == statements_.size(); }

    void add(std::string format, const std::vector<Sample>& samples) {
        if (isFirstSample()) {
            statements_.push_back({std::move(format)});
            for (const Sample& sample : samples)
                statements_.back().paths.push_back({sample.reach.value_or(0), sample.reach.has_value()});
        }
        for (std::size_t i = 0; i < samples.size(); i++)
            statements_[next_].paths[i].samples.push_back(samples[i].value);
        next_++;
    }

    /// `at` is an expression for its origin; without one, that has a path too.
    void addPlace(const Field& field, const std::string& name, const std::string& at, const Transform& place,
                  vec2 reach) {
        if (isFirstSample()) {
            placeNames_.push_back(name);
            reach = glm::max(reach, reachAround(field, name, place));
        }
        std::vector<Sample> samples{{place.axes[0], reach.x}, {place.axes[1], reach.y}};
        if (at.empty()) samples.insert(samples.begin(), {place.origin - origin_});
        add("    " + name + " = placeOf(" + (at.empty() ? "{}" : at) + ",\n        {},\n        {});\n",
            samples);
    }

    void addJoints(const Frame& frame) {
        const Body& body = character_.body;
        for (int joint = 0; joint < kJointCount; joint++) {
            vec2 reach(joint == kHead ? body.skullRadius : 0);  // for the face
            for (int child = 1; child < kJointCount; child++)
                if (const vec3 offset = body.skeleton.offset[child]; kJointParents[child] == joint)
                    reach = glm::max(reach, vec2(glm::length(vec2(offset.x, offset.z)), glm::length(offset)));
            const std::string at =
                joint == kPelvis ? ""
                                 : carried(kJointNames[kJointParents[joint]], body.skeleton.offset[joint]);
            addPlace(frame.field, std::string(kJointNames[joint]), at,
                     {frame.joints.position[joint], frame.joints.axes[joint]}, reach);
            if (!limbOf(joint)) statements_[next_ - 1].strictness = 3;
        }
    }

    void addSwingers(const Field& field) {
        const auto nameOf = [&](const Swinger& swinger) {
            return placeNameOf(field, int(field.cones.size()) + swinger.part);
        };
        for (const Swinger& swinger : character_.swingers) {
            const Swinger* parent = swinger.parent < 0 ? nullptr : &character_.swingers[swinger.parent];
            const std::string at = parent ? carried(nameOf(*parent), swinger.pivot - parent->pivot)
                                          : carried(kJointNames[swinger.joint], swinger.pivot);
            const PartFrame frame{character_.parts[swinger.part].cone, {swinger.pivot}, swinger.part};
            addPlace(field, nameOf(swinger), at, frameInWorld(character_, frame, field), vec2(0));
        }
    }

    void addChain(const Field& field) {
        for (const Cone& cone : field.cones)
            if (!cone.joint) addPlace(field, std::string(cone.name), "", {cone.a}, vec2(0));
        const std::vector<Link>& links = field.links;
        if (links.empty()) return;
        const auto endOf = [](const Link& link, float side) {
            return link.center + link.y * (side * (link.le + link.r1 - link.r2));
        };
        for (std::size_t i = 0; i <= links.size(); i++) {
            const vec3 before = i > 0 ? endOf(links[i - 1], 1) : endOf(links[0], -1);
            const vec3 knot = i < links.size() ? (before + endOf(links[i], -1)) / 2.0f : before;
            add(fmt::format("    knots[{}] = {{}};\n", i), {{knot - origin_}});
            statements_[next_ - 1].isStep = i > 0;
        }
        // What the first link is a quarter turn from.
        add("    thread({}, u);\n", {{glm::cross(links[0].x, links[0].y), links[0].r1}});
    }

    static std::string carried(std::string_view place, vec3 local) {
        return fmt::format("carry({}, {})", place, shortGlsl(local));
    }

    const Character& character_;
    mat3 boxAxes_;
    float eyeDepth_ = -1e30f;
    std::vector<Statement> statements_;
    std::vector<std::string> placeNames_;
    Bounds figureBox_, chainBox_;
    vec3 origin_{0};
    std::size_t next_ = 0;
};

/// `mat3(...)*w0+...`, without the terms that are zero.
std::string sumGlsl(std::span<const vec3> strengths) {
    constexpr std::size_t kTermsInLine = 4;
    std::string text;
    for (std::size_t term = 0; 3 * term < strengths.size(); term++) {
        std::vector<long> numbers;
        for (const vec3 strength : strengths.subspan(3 * term, 3))
            for (int axis = 0; axis < 3; axis++) numbers.push_back(std::lround(strength[axis]));
        if (term > 0 && std::ranges::count(numbers, 0) == std::ssize(numbers)) continue;
        text += term == 0 ? "" : term % kTermsInLine == 0 ? "\n        +" : "+";
        text += fmt::format("mat3({})*w{}", fmt::join(numbers, ","), term);
    }
    return text;
}

struct Fitted {
    std::vector<std::string> statements;
    std::size_t waveCount = 0, longestSum = 0;
};

Fitted fitStatements(const std::vector<Statement>& statements, const WaveBasis& basis, float height,
                     float tolerance) {
    constexpr float kLeastTolerance = 1.3f;  // units; rounding alone comes near this
    Fitted fitted;
    std::vector<vec3> written;  // the last path, as the shader has it
    for (const Statement& statement : statements) {
        std::string text = statement.format;
        for (const Path& path : statement.paths) {
            // An axis moves what it carries by its error times the reach, but must stay an axis.
            const float allowed =
                path.isAxis ? std::min(tolerance / std::max(path.reach, tolerance), 0.2f) : tolerance;
            const float unit = path.isAxis ? kAxisUnit : kPositionUnit * height;
            if (!statement.isStep) written.assign(path.samples.size(), vec3(0));
            std::vector<vec3> rest(written.size());
            for (std::size_t i = 0; i < rest.size(); i++) rest[i] = path.samples[i] / unit - written[i];
            const std::vector<vec3> strengths =
                basis.fit(rest, std::max(allowed / (unit * statement.strictness), kLeastTolerance));
            for (std::size_t i = 0; i < rest.size(); i++) written[i] = path.samples[i] / unit - rest[i];
            const std::string sum = sumGlsl(strengths);
            text.replace(text.find("{}"), 2, path.isAxis || statement.isStep ? sum : "u*(" + sum + ')');
            fitted.waveCount += strengths.size();
            fitted.longestSum = std::max(fitted.longestSum, strengths.size());
        }
        fitted.statements.push_back(std::move(text));
    }
    return fitted;
}

/// `startWaves`, which returns the focus.
std::string wavesGlsl(const Fitted& fitted, const WaveBasis& basis) {
    std::vector<std::string> names;
    std::string waves;
    for (int n = 0; n < int(fitted.longestSum); n += 3) {
        const auto inHalfTurns = [n](auto angleOf) {
            return shortGlsl(vec3(angleOf(n), angleOf(n + 1), angleOf(n + 2)) / kPi);
        };
        names.push_back(fmt::format("w{}", n / 3));
        waves += fmt::format("    {} = cos(kPi * ({} * phase - {}));\n", names.back(),
                             inHalfTurns([&](int wave) { return basis.frequency(wave); }),
                             inHalfTurns([&](int wave) { return basis.lag(wave); }));
    }
    return fmt::format(
        "vec3 {};\n\n// Returns the point that the camera follows.\nvec3 startWaves(float phase) "
        "{{\n{}{}}}\n",
        fmt::join(names, ", "), waves, fitted.statements.front());
}

std::string boundsGlsl(const MotionSampler& motion, float height) {
    const auto boxGlsl = [spare = kLoosestTolerance * height](const Bounds& box) {
        return fmt::format("Box({}, {})", shortGlsl(box.low - spare), shortGlsl(box.high + spare));
    };
    const mat3& axes = motion.boxAxes();
    return fmt::format(
        "// Around all of the motion.\nconst mat3 kBoxAxes = mat3({}, {}, {});\nconst Box kFigure = {}, "
        "kChainBox = {};\n"
        "const float kNearest = {}, kShadowMargin = kHeight * ({} + {} * studio.softness);\n",
        shortGlsl(axes[0]), shortGlsl(axes[1]), shortGlsl(axes[2]), boxGlsl(motion.figureBox()),
        boxGlsl(motion.chainBox()), shortGlsl(std::max(motion.nearest() - kContactMargin * height, 0.0f)),
        kContactMargin, kPenumbraMargin);
}

[[noreturn]] void refuse(const ExportTask& task) {
    throw InputError(
        fmt::format("cannot export {}: {:.1f} s of this motion is more than a shader can hold. Use a shorter "
                    "move or fewer "
                    "chain.links, or export a .glb or a video",
                    task.request.path.string(), task.seconds()));
}

}  // namespace

std::string motionGlsl(const ExportTask& task, std::string_view lastStatements) {
    const Actor& actor = task.animation.actor();
    if (task.seconds() > kLongestClip) refuse(task);
    const int waves = actor.gait() ? kWalkWaves
                                   : std::max(actor.loops() ? kWalkWaves : 0,
                                              3 + int(kClipWavesPerSecond * task.seconds()));
    const WaveBasis basis(actor.loops(), waves, kSamplesPerWave * waves);
    const MotionSampler motion(task.animation, basis);
    const float height = actor.body().height;
    for (int slack = 1; float(slack) * kTolerance <= kLoosestTolerance; slack *= 2) {
        task.progress.report(1 - 0.5 / slack);
        const Fitted fitted =
            fitStatements(motion.statements(), basis, height, float(slack) * kTolerance * height);
        // A walk is never refused: even with the longest chain, its loosest fit is not far over.
        const bool isLastTry = float(2 * slack) * kTolerance > kLoosestTolerance;
        if (fitted.waveCount <= kMostWaves || (isLastTry && actor.gait()))
            return fmt::format(
                "{}const float u = {}, kPi = 3.14159265;\nPlace {};\n{}\nvoid pose() {{\n{}{}}}\n",
                boundsGlsl(motion, height), fmt::format("{:.4e}", kPositionUnit * height),
                fmt::join(motion.placeNames(), ", "), wavesGlsl(fitted, basis),
                fmt::join(std::span(fitted.statements).subspan(1), ""), lastStatements);
    }
    refuse(task);
}

}  // namespace fieldwalk
