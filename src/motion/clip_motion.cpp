#include "fieldwalk/motion/clip_motion.hpp"

namespace fieldwalk {

ClipMotion::ClipMotion(std::shared_ptr<const Clip>, const Body&, const MotionSettings&) {}
Pose ClipMotion::pose(double) const { return {}; }
double ClipMotion::seconds() const { return 1; }
vec3 ClipMotion::focus(double) const { return vec3(0); }

}  // namespace fieldwalk
