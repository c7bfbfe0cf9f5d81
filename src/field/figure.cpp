#include "fieldwalk/field/figure.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kMostPullBack = 0.5f;   ///< of a cone's length, at one end
constexpr float kThighSetDown = 0.25f;  ///< of its radius: the hips are widest just under the joint
constexpr float kCalfBlend = 0.25f;     ///< the calf only rounds off into the shin: there is no joint there

struct PartLabel {
    std::string_view name;
    Region region;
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
Shape asPipes(Shape shape) {
    const float arm = std::max(shape.wristRadius, shape.shoulderRadius / 2);
    shape.shoulderRadius = shape.elbowRadius = shape.wristRadius = shape.hand.a.radius = arm;
    shape.thighRadius = shape.kneeRadius = shape.calf.radius = shape.ankleRadius;
    shape.calf.center.z = 0;
    return shape;
}

class Hanger {
public:
    Hanger(const Body& body, const Blend& blend, const Joints& joints, std::vector<Cone>& cones,
           FigureFaults faults)
        : body_(body),
          shape_(faults.pipes ? asPipes(body.shape) : body.shape),
          blend_(blend),
          joints_(joints),
          cones_(cones),
          globalBlend_(faults.globalBlend) {}

    void hang() {
        const int hips = add({"hips", Region::Hips, kPelvis}, shape_.hips, {-1, 0, 0});
        const int ribs = extend({"ribs", Region::Torso, kChest}, shape_.ribs, hips, blend_.waist);
        const int chest =
            add({"chest", Region::Torso, kChest}, shape_.chest, {ribs, shape_.chest.a.radius, blend_.chest});
        const float neckRadius = shape_.neck.a.radius;
        const int neck = add({"neck", Region::Head, kNeck}, shape_.neck, {chest, neckRadius, blend_.neck});
        // A blend that reached from the neck to the crown would add to the height.
        const float underCrown = body_.crown.y - shape_.neck.b.radius;
        add({"head", Region::Head, kHead}, shape_.head, {neck, neckRadius, blend_.neck, underCrown});
        for (const Limb& arm : kArms) hangArm(arm, chest);
        for (const Limb& leg : kLegs) hangLeg(leg, hips);
    }

private:
    void hangArm(const Limb& arm, int chest) {
        const auto& offset = body_.skeleton.offset;
        const Shape& s = shape_;
        int last = add({sided(arm, "upper_arm_l", "upper_arm_r"), Region::Arms, arm.root},
                       {{vec3(0), s.shoulderRadius}, {offset[arm.hinge], s.elbowRadius}},
                       {chest, (s.shoulderRadius + s.chest.a.radius) / 2, blend_.shoulder});
        last = extend({sided(arm, "forearm_l", "forearm_r"), Region::Arms, arm.hinge},
                      {{vec3(0), s.elbowRadius}, {offset[arm.end], s.wristRadius}}, last, blend_.elbow);
        last = extend({sided(arm, "hand_l", "hand_r"), Region::Hands, arm.end}, s.hand, last, blend_.wrist);
        add({sided(arm, "thumb_l", "thumb_r"), Region::Hands, arm.end}, mirrored(s.thumb, arm),
            {last, s.thumb.a.radius, blend_.wrist});
    }

    void hangLeg(const Limb& leg, int hips) {
        const auto& offset = body_.skeleton.offset;
        const Shape& s = shape_;
        const Foot& foot = body_.foot;
        int last =
            add({sided(leg, "thigh_l", "thigh_r"), Region::Legs, leg.root},
                {{-kUp * kThighSetDown * s.thighRadius, s.thighRadius}, {offset[leg.hinge], s.kneeRadius}},
                {hips, s.thighRadius, blend_.hip});
        last = extend({sided(leg, "calf_l", "calf_r"), Region::Legs, leg.hinge},
                      {{vec3(0), s.kneeRadius}, s.calf}, last, blend_.knee);
        last = extend({sided(leg, "shin_l", "shin_r"), Region::Legs, leg.hinge},
                      {s.calf, {offset[leg.end], s.ankleRadius}}, last, kCalfBlend);
        // A blend that reached from the shin to the sole would swell it through the floor.
        const float aboveSole = std::max(0.0f, foot.heelRadius - foot.heel.y - s.ankleRadius);
        add({sided(leg, "foot_l", "foot_r"), Region::Feet, leg.end},
            {{foot.heel, foot.heelRadius}, {foot.toe, foot.toeRadius}},
            {last, s.ankleRadius, blend_.ankle, aboveSole});
    }

    static Solid mirrored(Solid solid, const Limb& limb) {
        solid.a.center.x *= limb.side;
        solid.b.center.x *= limb.side;
        return solid;
    }

    /// Along the bone that carries the cone, toward its far end. The cone's own axis may lean off the bone.
    vec3 lengthwise(const Cone& cone) const {
        const vec3 bone = joints_.axes[cone.joint] * kUp;
        return glm::dot(cone.b - cone.a, bone) < 0 ? -bone : bone;
    }

    int add(const PartLabel& part, const Solid& solid, const Join& join) {
        const float relative = std::min(blend_.ratio * join.multiplier * join.radius, join.largest);
        const float global = join.parent < 0 ? 0 : blend_.ratio * 2 * body_.shape.thighRadius;
        cones_.push_back({part.name, joints_.carry(part.joint, solid.a.center),
                          joints_.carry(part.joint, solid.b.center), solid.a.radius, solid.b.radius,
                          join.parent, globalBlend_ ? global : relative, part.region, part.joint});
        return int(cones_.size()) - 1;
    }

    /// Adds a cone that starts on the sphere where its parent ends. Blending the two would swell a bead of
    /// k / 4 there, so both ends draw back until they are k / 4 from the outline, which the blend then fills.
    int extend(const PartLabel& part, const Solid& solid, int parentIndex, float multiplier) {
        const float radius = solid.a.radius;
        const float room =
            kMostPullBack * std::min(glm::distance(solid.a.center, solid.b.center),
                                     glm::distance(cones_[parentIndex].a, cones_[parentIndex].b));
        const float largest = 4 * (std::sqrt(radius * radius + room * room) - radius);
        const int index = add(part, solid, {parentIndex, radius, multiplier, std::max(largest, 0.0f)});
        if (globalBlend_) return index;

        Cone &cone = cones_[index], &parent = cones_[parentIndex];
        const float pullBack = std::sqrt(cone.k / 4 * (2 * radius + cone.k / 4));
        cone.a += pullBack * lengthwise(cone);
        parent.b -= pullBack * lengthwise(parent);
        return index;
    }

    const Body& body_;
    Shape shape_;
    const Blend& blend_;
    const Joints& joints_;
    std::vector<Cone>& cones_;
    bool globalBlend_;
};

}  // namespace

void hangFigure(const Body& body, const Blend& blend, const Joints& joints, std::vector<Cone>& cones,
                FigureFaults faults) {
    cones.clear();
    Hanger(body, blend, joints, cones, faults).hang();
}

}  // namespace fieldwalk
