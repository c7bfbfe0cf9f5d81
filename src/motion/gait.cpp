#include "fieldwalk/motion/gait.hpp"

namespace fieldwalk {

Gait::Gait(const Body& body, const GaitSettings& settings, bool /*noodleKnees*/)
    : body_(body),
      strideLength_(1.47f * body.legLength * settings.speed),
      strideSeconds_(1.14f * std::sqrt(body.legLength)) {}

Pose Gait::pose(double phase) const {
    Pose pose = restPose(body_.skeleton);
    const float size = strideLength_ / body_.legLength / 1.47f;
    for (const Limb& limb : kLimbs) {
        const float angle = 2 * kPi * float(phase) + (limb.side > 0 ? 0 : kPi);
        pose.rotation[limb.root] = glm::angleAxis(-0.35f * size * limb.hingeSign * std::cos(angle), kLeft);
        pose.flexion[limb.index] =
            size * (limb.hingeSign > 0 ? -std::sin(angle) : 0.6f - 0.2f * std::cos(angle));
    }
    return pose;
}

}  // namespace fieldwalk
