#include "fieldwalk/field/figure.hpp"

namespace fieldwalk {

void hangFigure(const Body& body, const Blend& blend, const Joints& joints, std::vector<Cone>& cones,
                FigureFaults /*faults*/) {
    const float h = body.height;
    const auto& at = joints.position;
    const auto add = [&](std::string_view name, vec3 a, vec3 b, float ra, float rb, int parent, Region region,
                         Joint joint) {
        cones.push_back({name, a, b, ra, rb, parent, blend.ratio * ra, region, joint});
        return int(cones.size()) - 1;
    };
    cones.clear();
    add("pelvis", at[kPelvis], at[kChest], 0.09f * h, 0.085f * h, -1, Region::Hips, kPelvis);
    add("chest", at[kChest], joints.carry(kChest, {0, 0.04f * h, 0}), 0.085f * h, 0.09f * h, 0, Region::Torso,
        kChest);
    add("neck", at[kNeck], at[kHead], 0.04f * h, 0.04f * h, 1, Region::Head, kNeck);
    const vec3 skull = joints.carry(kHead, body.skull);
    cones[add("head", skull, skull, body.skullRadius, body.skullRadius, 2, Region::Head, kHead)].k =
        cones[2].k;
    for (const Limb& arm : kArms) {
        const bool left = arm.side > 0;
        int i = add(left ? "upper_arm_l" : "upper_arm_r", at[arm.root], at[arm.hinge], 0.045f * h, 0.035f * h,
                    1, Region::Arms, arm.root);
        i = add(left ? "forearm_l" : "forearm_r", at[arm.hinge], at[arm.end], 0.035f * h, 0.028f * h, i,
                Region::Arms, arm.hinge);
        add(left ? "hand_l" : "hand_r", at[arm.end], joints.carry(arm.end, body.grip), 0.028f * h, 0.038f * h,
            i, Region::Hands, arm.end);
    }
    for (const Limb& leg : kLegs) {
        const bool left = leg.side > 0;
        int i = add(left ? "thigh_l" : "thigh_r", at[leg.root], at[leg.hinge], 0.058f * h, 0.045f * h, 0,
                    Region::Legs, leg.root);
        i = add(left ? "shin_l" : "shin_r", at[leg.hinge], at[leg.end], 0.045f * h, 0.033f * h, i,
                Region::Legs, leg.hinge);
        add(left ? "foot_l" : "foot_r", joints.carry(leg.end, body.foot.heel),
            joints.carry(leg.end, body.foot.toe), body.foot.heelRadius, body.foot.toeRadius, i, Region::Feet,
            leg.end);
    }
}

}  // namespace fieldwalk
