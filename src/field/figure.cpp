#include "fieldwalk/field/figure.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kMostPullBack = 0.5f;   ///< of a cone's length, at one end
constexpr float kThighSetDown = 0.25f;  ///< of its radius: the hips are widest just under the joint
constexpr float kCalfBlend = 0.25f;     ///< the calf only rounds off into the shin: there is no joint there

struct ConeLabel {
    std::string_view name;
    Swatch swatch;
    Joint joint;
};

/// How a cone meets its parent.
struct Join {
    int parent;
    float radius;      ///< of the limb there
    float multiplier;  ///< on the blend ratio
    float largest = 1e30f;
};

std::string_view sided(const Limb& limb, std::string_view left, std::string_view right) {
    return limb.side > 0 ? left : right;
}

/// Each limb at one radius from end to end.
Flesh asPipes(Flesh shape) {
    const float arm = std::max(shape.wristRadius, shape.shoulderRadius / 2);
    shape.shoulderRadius = shape.elbowRadius = shape.wristRadius = shape.hand.a.radius = arm;
    shape.thighRadius = shape.kneeRadius = shape.calf.radius = shape.ankleRadius;
    shape.calf.center.z = 0;
    return shape;
}

class Hanger {
public:
    Hanger(const Body& body, const Blend& blend, std::vector<Cone>& cones, FigureFaults faults)
        : body_(body),
          shape_(faults.pipes ? asPipes(body.shape) : body.shape),
          blend_(blend),
          cones_(cones),
          globalBlend_(faults.globalBlend) {}

    void hang() {
        const int hips = add({"hips", Swatch::Hips, kPelvis}, shape_.hips, {-1, 0, 0});
        const int ribs = extend({"ribs", Swatch::Torso, kChest}, shape_.ribs, hips, blend_.waist);
        const int chest =
            add({"chest", Swatch::Torso, kChest}, shape_.chest, {ribs, shape_.chest.a.radius, blend_.chest});
        const float neckRadius = shape_.neck.a.radius;
        const int neck = add({"neck", Swatch::Head, kNeck}, shape_.neck, {chest, neckRadius, blend_.neck});
        // A blend that reached from the neck to the crown would add to the height.
        const float underCrown = body_.crown.y - shape_.neck.b.radius;
        add({"head", Swatch::Head, kHead}, shape_.head, {neck, neckRadius, blend_.neck, underCrown});
        for (const Limb& arm : kArms) hangArm(arm, chest);
        for (const Limb& leg : kLegs) hangLeg(leg, hips);
    }

private:
    void hangArm(const Limb& arm, int chest) {
        const auto& offset = body_.skeleton.offset;
        const Flesh& s = shape_;
        int last = add({sided(arm, "upper_arm_l", "upper_arm_r"), Swatch::Arms, arm.root},
                       {{vec3(0), s.shoulderRadius}, {offset[arm.hinge], s.elbowRadius}},
                       {chest, (s.shoulderRadius + s.chest.a.radius) / 2, blend_.shoulder});
        last = extend({sided(arm, "forearm_l", "forearm_r"), Swatch::Arms, arm.hinge},
                      {{vec3(0), s.elbowRadius}, {offset[arm.end], s.wristRadius}}, last, blend_.elbow);
        last = extend({sided(arm, "hand_l", "hand_r"), Swatch::Hands, arm.end}, s.hand, last, blend_.wrist);
        add({sided(arm, "thumb_l", "thumb_r"), Swatch::Hands, arm.end}, mirrored(s.thumb, arm),
            {last, s.thumb.a.radius, blend_.wrist});
    }

    void hangLeg(const Limb& leg, int hips) {
        const auto& offset = body_.skeleton.offset;
        const Flesh& s = shape_;
        const Foot& foot = body_.foot;
        int last =
            add({sided(leg, "thigh_l", "thigh_r"), Swatch::Legs, leg.root},
                {{-kUp * kThighSetDown * s.thighRadius, s.thighRadius}, {offset[leg.hinge], s.kneeRadius}},
                {hips, s.thighRadius, blend_.hip});
        last = extend({sided(leg, "calf_l", "calf_r"), Swatch::Legs, leg.hinge},
                      {{vec3(0), s.kneeRadius}, s.calf}, last, blend_.knee);
        last = extend({sided(leg, "shin_l", "shin_r"), Swatch::Legs, leg.hinge},
                      {s.calf, {offset[leg.end], s.ankleRadius}}, last, kCalfBlend);
        // A blend that reached from the shin to the sole would swell it through the floor.
        const float aboveSole = std::max(0.0f, foot.heelRadius - foot.heel.y - s.ankleRadius);
        add({sided(leg, "foot_l", "foot_r"), Swatch::Feet, leg.end},
            {{foot.heel, foot.heelRadius}, {foot.toe, foot.toeRadius}},
            {last, s.ankleRadius, blend_.ankle, aboveSole});
    }

    static Taper mirrored(Taper taper, const Limb& limb) {
        taper.a.center.x *= limb.side;
        taper.b.center.x *= limb.side;
        return taper;
    }

    /// Along the bone that carries the cone, toward its far end. The cone's own axis may lean off the bone.
    static vec3 lengthwise(const Cone& cone) { return cone.b.y < cone.a.y ? -kUp : kUp; }

    int add(const ConeLabel& label, const Taper& taper, const Join& join) {
        const float relative = std::min(blend_.ratio * join.multiplier * join.radius, join.largest);
        const float global = join.parent < 0 ? 0 : blend_.ratio * 2 * body_.shape.thighRadius;
        cones_.push_back({label.name, taper.a.center, taper.b.center, taper.a.radius, taper.b.radius,
                          join.parent, globalBlend_ ? global : relative, label.swatch, label.joint});
        return int(cones_.size()) - 1;
    }

    /// Adds a cone that starts on the sphere where its parent ends. Blending the two would swell a bead of
    /// k / 4 there, so both ends draw back until they are k / 4 from the outline, which the blend then fills.
    int extend(const ConeLabel& label, const Taper& taper, int parentIndex, float multiplier) {
        const float radius = taper.a.radius;
        const float room =
            kMostPullBack * std::min(glm::distance(taper.a.center, taper.b.center),
                                     glm::distance(cones_[parentIndex].a, cones_[parentIndex].b));
        const float largest = 4 * (std::sqrt(radius * radius + room * room) - radius);
        const int index = add(label, taper, {parentIndex, radius, multiplier, std::max(largest, 0.0f)});
        if (globalBlend_) return index;

        Cone &cone = cones_[index], &parent = cones_[parentIndex];
        const float pullBack = std::sqrt(cone.k / 4 * (2 * radius + cone.k / 4));
        cone.a += pullBack * lengthwise(cone);
        parent.b -= pullBack * lengthwise(parent);
        return index;
    }

    const Body& body_;
    Flesh shape_;
    const Blend& blend_;
    std::vector<Cone>& cones_;
    bool globalBlend_;
};

}  // namespace

std::vector<Cone> conesOf(const Body& body, const Blend& blend, FigureFaults faults) {
    std::vector<Cone> cones;
    Hanger(body, blend, cones, faults).hang();
    return cones;
}

std::span<const std::string_view> coneNames() {
    static const std::vector<std::string_view> kNames = [] {
        std::vector<std::string_view> names;
        for (const Cone& cone : conesOf(makeBody({}), {})) names.push_back(cone.name);
        return names;
    }();
    return kNames;
}

void carryCones(const Joints& joints, std::span<Cone> cones) {
    for (Cone& cone : cones) {
        if (!cone.joint) continue;
        const Transform joint{joints.position[*cone.joint], joints.axes[*cone.joint]};
        cone.a = joint(cone.a);
        cone.b = joint(cone.b);
        cone.placed.place = joint;
    }
}

void hangFigure(const Body& body, const Blend& blend, const Joints& joints, std::vector<Cone>& cones,
                FigureFaults faults) {
    cones = conesOf(body, blend, faults);
    carryCones(joints, cones);
}

}  // namespace fieldwalk
