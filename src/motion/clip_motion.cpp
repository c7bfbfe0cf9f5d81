#include "fieldwalk/motion/clip_motion.hpp"

#include "clip/fitting/fitting.hpp"
#include "clip/take/cycle.hpp"
#include "fieldwalk/base/text.hpp"

namespace fieldwalk {

ClipLayout layoutOf(const Clip& clip, const MotionSettings& settings) {
    rangeWithin(clip, settings);
    return captureOf(clip, settings)->layout;
}

ClipRange bestCycleOf(const Clip& clip, const MotionSettings& settings) {
    return findCycle(*captureOf(clip, settings), rangeWithin(clip, settings));
}

bool isMadeAsLoop(const Clip& clip, const MotionSettings& settings) {
    constexpr std::array kLoopWords{"loop", "cycle",  "idle",   "walk", "jog",
                                    "run",  "sprint", "strafe", "dance"};
    const std::string name = lowerCase(clip.animation);
    return std::ranges::any_of(kLoopWords, [&](const char* word) { return name.find(word) != name.npos; }) &&
           endsAsItStarts(*captureOf(clip, settings));
}

ClipMotion::ClipMotion(const std::shared_ptr<const Clip>& clip, const Body& body,
                       const MotionSettings& settings, std::string name)
    : Move(std::move(name)), fitting_(std::make_shared<const Fitting>(*clip, body, settings)) {}

double ClipMotion::seconds() const { return fitting_->take().seconds(); }

bool ClipMotion::loops() const { return fitting_->take().settings.loop; }

Pose ClipMotion::pose(double phase) const { return fitting_->pose(phase); }

bool ClipMotion::isPlanted(const Limb& leg, double phase) const { return fitting_->isDown(leg, phase); }

float ClipMotion::floorTravel() const {
    return float((0 - fitting_->take().floorVelocity.z) * fitting_->scale() * seconds());
}

Placement ClipMotion::place(double phase) const {
    const Waypoint waypoint = fitting_->waypoint(phase);
    return {loops() ? vec3(0) : waypoint.position * kHorizontal * fitting_->scale(), waypoint.heading};
}

vec3 ClipMotion::focus(double phase) const {
    constexpr float kLyingDrop = 0.33f;  // of the height, from the middle of a standing figure
    const Waypoint waypoint = fitting_->waypoint(phase);
    const Body& body = fitting_->body();
    const vec3 toMiddle =
        waypoint.trunk * (body.height / 2 - body.legLength) + waypoint.reach * (fitting_->scale() / 2);
    return waypoint.position * fitting_->scale() + toMiddle * kHorizontal -
           kUp * (waypoint.lowness * kLyingDrop * body.height);
}

int ClipMotion::keyIntervals() const {
    const Take& take = fitting_->take();
    return take.isVerbatim ? take.keyIntervals : std::max(take.keyIntervals, loops() ? take.stepCount() : 1);
}

const ClipLayout& ClipMotion::layout() const { return fitting_->take().capture->layout; }

}  // namespace fieldwalk
