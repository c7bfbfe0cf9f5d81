#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/base/error.hpp"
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
constexpr float kTrunkStrictness = 3;
constexpr float kBoxSpare = 0.012f;  ///< figure heights, as errors add up along a limb
/// Figure heights beyond the figure's box, plus a share for the softness of the light.
constexpr float kContactMargin = 0.1f, kPenumbraMargin = 0.8f;

constexpr int kLeastWaves = 48;
constexpr double kWavesPerSecond = 50;  ///< keeps motion up to 25 Hz
constexpr int kSamplesPerWave = 6;
/// Waves in threes, and bumps. Every pixel adds them all up, and the compiler has to read them.
constexpr std::size_t kMostTerms = 5'000;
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
    /// A joint's last path is its X axis. This is the statement of what carries it.
    std::optional<std::size_t> carrier;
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
            statements_.front().strictness = kTrunkStrictness;
            addJoints(frame);
            addSwingers(frame.field);
            addChain(frame.field);
            for (const Link& link : std::exchange(frame.field.links, {}))
                chainBox_.include((link.center - origin_) * boxAxes_, link.le + link.r1 + link.r2);
            forEachBoundingSphere(frame.field, [&](vec3 center, float radius) {
                figureBox_.include((center - origin_) * boxAxes_, radius);
            });
        }
        findHinges();
    }

    /// The first is for the focus.
    const std::vector<Statement>& statements() const { return statements_; }
    const std::vector<std::string>& placeNames() const { return placeNames_; }
    /// Nothing comes nearer to the eye.
    float nearest() const { return std::min(figureBox_.low.z, chainBox().low.z) - eyeDepth_; }
    /// The boxes are in the camera's axes, where they cover least of the picture.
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

    /// One with no carrier has a path for its origin too.
    void addPlace(const Field& field, const std::string& name, std::string_view carrier, vec3 offset,
                  const Transform& place, vec2 reach) {
        if (isFirstSample()) reach = glm::max(reach, reachAround(field, name, place));
        std::vector<Sample> samples{{place.axes[1], reach.y}, {place.axes[0], reach.x}};
        if (carrier.empty()) samples.insert(samples.begin(), {place.origin - origin_});
        if (!isFirstSample()) return add({}, samples);
        add(carrier.empty()
                ? fmt::format("    {} = place({{}},\n{{}},\n{{}});\n", name)
                : fmt::format("    {} = swivel({}, {},\n{{}},\n{{}});\n", name, carrier, shortGlsl(offset)),
            samples);
        // The focus comes before the places.
        if (!carrier.empty())
            statements_.back().carrier = 1 + std::ranges::find(placeNames_, carrier) - placeNames_.begin();
        placeNames_.push_back(name);
    }

    /// A joint that keeps the X axis of its carrier needs no path for it.
    void findHinges() {
        constexpr std::string_view kSwivel = "swivel", kLastPath = ",\n{}";
        for (std::size_t i = statements_.size(); i-- > 0;) {
            Statement& joint = statements_[i];
            if (!joint.carrier) continue;
            Path& carried = statements_[*joint.carrier].paths.back();
            const auto isSame = [](vec3 a, vec3 b) { return glm::distance(a, b) < kForMove.axisUnit; };
            if (!std::ranges::equal(joint.paths.back().samples, carried.samples, isSame)) continue;
            carried.reach = std::max(carried.reach, joint.paths.back().reach);
            joint.paths.pop_back();
            joint.format.replace(joint.format.find(kSwivel), kSwivel.size(), "hinge");
            joint.format.erase(joint.format.rfind(kLastPath), kLastPath.size());
        }
    }

    void addJoints(const Frame& frame) {
        const Body& body = character_.body;
        for (int joint = 0; joint < kJointCount; joint++) {
            vec2 reach(joint == kHead ? body.skullRadius : 0);  // for the face
            for (int child = 1; child < kJointCount; child++)
                if (const vec3 offset = body.skeleton.offset[child]; kJointParents[child] == joint)
                    reach = glm::max(reach, vec2(glm::length(vec2(offset.x, offset.z)), glm::length(offset)));
            addPlace(frame.field, std::string(kJointNames[joint]),
                     joint == kPelvis ? "" : kJointNames[kJointParents[joint]], body.skeleton.offset[joint],
                     {frame.joints.position[joint], frame.joints.axes[joint]}, reach);
            if (!limbOf(joint)) statements_[next_ - 1].strictness = kTrunkStrictness;
        }
    }

    void addSwingers(const Field& field) {
        const auto nameOf = [&](const Swinger& swinger) {
            return placeNameOf(field, int(field.cones.size()) + swinger.part);
        };
        for (const Swinger& swinger : character_.swingers) {
            const Swinger* parent = swinger.parent < 0 ? nullptr : &character_.swingers[swinger.parent];
            const PartFrame frame{character_.parts[swinger.part].cone, {swinger.pivot}, swinger.part};
            addPlace(field, nameOf(swinger),
                     parent ? nameOf(*parent) : std::string(kJointNames[swinger.joint]),
                     swinger.pivot - (parent ? parent->pivot : vec3(0)),
                     frameInWorld(character_, frame, field), vec2(0));
        }
    }

    void addChain(const Field& field) {
        for (const Cone& cone : field.cones)
            if (!cone.joint) addPlace(field, std::string(cone.name), "", {}, {cone.a}, vec2(0));
        const std::vector<Link>& links = field.links;
        if (links.empty()) return;
        const auto endOf = [](const Link& link, float side) {
            return link.center + link.y * (side * (link.le + link.r1 - link.r2));
        };
        for (std::size_t i = 0; i <= links.size(); i++) {
            const vec3 before = i > 0 ? endOf(links[i - 1], 1) : endOf(links[0], -1);
            const vec3 knot = i < links.size() ? (before + endOf(links[i], -1)) / 2.0f : before;
            add(i == 0 ? "    pin.at = {};\n" : fmt::format("    steps[{}] = {{}};\n", i - 1),
                {{knot - origin_}});
            statements_[next_ - 1].isStep = i > 0;
        }
        // What the first link is a quarter turn from.
        add("    pin = place(pin.at, steps[0], {});\n", {{glm::cross(links[0].x, links[0].y), links[0].r1}});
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

std::string boundsGlsl(const MotionSampler& motion, float height) {
    const auto boxGlsl = [spare = kBoxSpare * height](const Bounds& box) {
        return fmt::format("Box({}, {})", shortGlsl((box.low + box.high) / 2.0f),
                           shortGlsl((box.high - box.low) / 2.0f + spare));
    };
    return fmt::format(
        "// Around all of the motion, in the camera's axes.\nconst Box kFigureBox = {};\nconst Box kChainBox "
        "= {};\n"
        "const float kNearest = {}, kShadowMargin = kHeight * ({} + {} * studio.softness);\n",
        boxGlsl(motion.figureBox()), boxGlsl(motion.chainBox()),
        shortGlsl(std::max(motion.nearest() - kContactMargin * height, 0.0f)), kContactMargin,
        kPenumbraMargin);
}

}  // namespace

std::string motionGlsl(const ExportTask& task, std::string_view lastStatements) {
    const Actor& actor = task.animation.actor();
    if (task.seconds() <= kLongestClip) {
        const int waves = std::max(kLeastWaves, int(kWavesPerSecond * task.seconds()));
        const WaveBasis basis(actor.loops(), waves, kSamplesPerWave * waves);
        const MotionSampler motion(task.animation, basis);
        if (const auto fitted = fitStatements(task, motion.statements(), basis))
            return fmt::format("{}Joint {};\n{}", boundsGlsl(motion, actor.body().height),
                               fmt::join(motion.placeNames(), ", "),
                               poseGlsl(*fitted, basis, lastStatements));
    }
    task.request.refuse(
        fmt::format("{:.1f} s of this motion is more than a shader can hold. Use a shorter "
                    "move or fewer chain.links, or export a .glb or a video",
                    task.seconds()));
}

}  // namespace fieldwalk
