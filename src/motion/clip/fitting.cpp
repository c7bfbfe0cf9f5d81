#include "clip/fitting.hpp"

#include "clip/lifting.hpp"
#include "clip/posing.hpp"

namespace fieldwalk {

// A clip that was made on this very body has been fitted once already. Only a seam calls for it again.
Fitting::Fitting(const Clip& clip, const Body& body, const MotionSettings& settings)
    : body_(body),
      legs_(body, *captureOf(clip, settings)),
      take_(takeOf(clip, settings, !settings.loop && wasMadeOn(body, *captureOf(clip, settings)))),
      path_(planPath(*take_)) {
    if (take_->isVerbatim) return;
    footing_ = planFooting(*take_, legs_);
    liftOutOfFloor(*take_, body_, legs_, footing_);
    planArms();
}

float Fitting::fallBetween(const Sample& from, const Sample& to) const {
    constexpr float kOutOfReach = 0.9f;  // legs: no hand hangs further under its shoulder
    float fall = 0;
    for (const Limb& arm : kArms) {
        if (to.hips.y + to.shoulder[sideOf(arm)].y > kOutOfReach) continue;
        const ArmPlaces before = take_->capture->armPlaces(from, arm),
                        after = take_->capture->armPlaces(to, arm);
        const float hips = to.hips.y - from.hips.y;
        fall = std::max({fall, std::abs(hips + after.palm.y - before.palm.y),
                         std::abs(hips + after.elbow.y - before.elbow.y)});
    }
    return fall * scale();
}

void Fitting::planArms() {
    constexpr int kFramesPerFix = 2;
    const int steps = take_->stepCount() / kFramesPerFix;
    armFixes_.resize(steps + int(!take_->settings.loop));
    for (int step = 0; step < std::ssize(armFixes_); step++) {
        const Taps taps = tapsOn(footing_, double(step) / steps);
        // The curve through the fixes cuts the corner where a falling arm meets the floor.
        const float margin = fallBetween(take_->samples[taps.frame[0]], take_->samples[taps.frame[2]]) / 3;
        armFixes_[step] = fixArms(body_, legs_, *take_->capture, blendedSample(taps, take_->samples),
                                  footholdAt(taps), margin);
    }
}

Foothold Fitting::footholdAt(const Taps& taps) const {
    Foothold foothold{blended(taps, footing_, &Foothold::hips), blended(taps, footing_, &Foothold::pelvis)};
    for (int side = 0; side < 2; side++)
        foothold.feet[side] = {
            blended(taps, footing_, [side](const Foothold& at) { return at.feet[side].ankle; }),
            blended(taps, footing_, [side](const Foothold& at) { return at.feet[side].turn; })};
    return foothold;
}

Pose Fitting::pose(double phase) const {
    const Taps taps =
        take_->isVerbatim ? tapsThrough(phase, take_->frameCount(), false) : tapsOn(footing_, phase);
    Sample sample = blendedSample(taps, take_->samples);
    if (!take_->isVerbatim) {
        const Taps near = tapsOn(armFixes_, phase);
        ArmFixes fixes{blended(near, armFixes_, &ArmFixes::stoop)};
        for (int side = 0; side < 2; side++) {
            const auto part = [&](auto member) {
                return blended(near, armFixes_, [&](const ArmFixes& at) { return at.arms[side].*member; });
            };
            fixes.arms[side] = {part(&ArmFix::swing), part(&ArmFix::hand), part(&ArmFix::bend)};
        }
        applyFixes(fixes, sample);
    }
    Pose pose =
        poseFrom(body_, legs_, sample,
                 take_->isVerbatim ? copiedFoothold(legs_, sample, -take_->capture->fileFloor * scale())
                                   : footholdAt(taps));
    pose.root += sample.hips * kHorizontal * scale();
    return pose;
}

bool Fitting::isDown(const Limb& leg, double phase) const {
    const Taps taps = tapsOn(take_->samples, phase);
    const auto isDownAt = [&](int frame) {
        return take_->isVerbatim ? take_->contact[sideOf(leg)][frame] != Contact::None
                                 : footing_[frame].feet[sideOf(leg)].isDown;
    };
    return isDownAt(taps.frame[1]) && isDownAt(taps.frame[2]);
}

Waypoint Fitting::waypoint(double phase) const {
    const Taps taps = tapsOn(path_, phase);
    const auto part = [&](auto member) { return blended(taps, path_, member); };
    return {part(&Waypoint::position), part(&Waypoint::heading), part(&Waypoint::lowness),
            part(&Waypoint::trunk), part(&Waypoint::reach)};
}

}  // namespace fieldwalk
