#include "shader/motion_paths.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "shader/text.hpp"

namespace fieldwalk {
namespace {

constexpr float kTrunkStrictness = 3;
constexpr float kSameAxis = 0.001f;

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

    MotionPaths paths() && {
        const vec3 middle = (figureBox_.low + figureBox_.high) / 2.0f;
        const Bounds chain = chainBox_.isEmpty() ? Bounds{middle, middle} : chainBox_;
        return {std::move(statements_), std::move(placeNames_), figureBox_, chain,
                std::min(figureBox_.low.z, chain.low.z) - eyeDepth_};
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
            const auto isSame = [](vec3 a, vec3 b) { return glm::distance(a, b) < kSameAxis; };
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

}  // namespace

MotionPaths sampleMotion(const Animation& animation, const WaveBasis& basis) {
    return MotionSampler(animation, basis).paths();
}

}  // namespace fieldwalk
