#include "fieldwalk/motion/clip_motion.hpp"

#include <algorithm>

#include "clip/retarget.hpp"

namespace fieldwalk {

ClipLayout layoutOf(const Clip& clip, const MotionSettings& settings) {
    return captureOf(clip, settings)->layout;
}

ClipMotion::ClipMotion(const std::shared_ptr<const Clip>& clip, const Body& body,
                       const MotionSettings& settings)
    : Move("clip"),
      body_(body),
      capture_(captureOf(*clip, settings)),
      footing_(std::make_shared<Footing>(*capture_, body)) {}

Pose ClipMotion::pose(double phase) const {
    return retarget(body_, *capture_, *footing_, frameTimeAt(*capture_, phase));
}

double ClipMotion::seconds() const { return keyIntervals() * capture_->frameSeconds; }

int ClipMotion::keyIntervals() const { return std::max(capture_->frameCount() - 1, 1); }

Placement ClipMotion::place(double phase) const { return {focus(phase) * vec3(1, 0, 1)}; }

vec3 ClipMotion::focus(double phase) const {
    const FrameTime time = frameTimeAt(*capture_, phase);
    return glm::mix(capture_->focus[time.from], capture_->focus[time.to], time.share) *
           footing_->legs().length();
}

float ClipMotion::floorTravel() const {
    return float((0 - capture_->floorVelocity.z) * footing_->legs().length() * seconds());
}

bool ClipMotion::isPlanted(const Limb& leg, double phase) const {
    return isPlantedAt(*capture_, leg, frameTimeAt(*capture_, phase));
}

const ClipLayout& ClipMotion::layout() const { return capture_->layout; }

}  // namespace fieldwalk
