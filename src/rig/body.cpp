#include "fieldwalk/rig/body.hpp"

#include "fieldwalk/base/error.hpp"

namespace fieldwalk {

void checkProportions(const Proportions& proportions) {
    if (1 / proportions.heads + proportions.legRatio > 0.87f)
        throw InputError("figure.heads and figure.leg_ratio leave no trunk");
}

Body makeBody(const Proportions& proportions) {
    const float h = proportions.height, head = h / proportions.heads, leg = h * proportions.legRatio;
    const float trunk = h - head - leg, ankle = 0.055f * h;
    Body body{h, head, leg};
    auto& offset = body.skeleton.offset;
    offset[kPelvis] = {0, leg + 0.1f * trunk, 0};
    offset[kChest] = {0, 0.4f * trunk, 0};
    offset[kNeck] = {0, 0.42f * trunk, 0};
    offset[kHead] = {0, 0.08f * trunk + 0.1f * head, 0};
    for (const Limb& arm : kArms) {
        offset[arm.root] = {arm.side * 0.135f * h, 0.25f * trunk, 0};
        offset[arm.hinge] = offset[arm.end] = {0, -0.135f * h, 0};
    }
    for (const Limb& limb : kLegs) {
        offset[limb.root] = {limb.side * 0.062f * h, -0.1f * trunk, 0};
        offset[limb.hinge] = offset[limb.end] = {0, -(leg - ankle) / 2, 0};
    }
    body.foot = {{0, -0.019f * h, -0.01f * h}, {0, -0.025f * h, 0.08f * h}, 0.036f * h, 0.03f * h};
    body.skull = {0, 0.4f * head, 0};
    body.skullRadius = 0.5f * head;
    body.grip = {0, -0.045f * h, 0};
    body.handTip = {0, -0.085f * h, 0};
    body.crown = {0, 0.9f * head, 0};
    return body;
}

}  // namespace fieldwalk
