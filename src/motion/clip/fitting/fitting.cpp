#include "clip/fitting/fitting.hpp"

#include "clip/fitting/posing.hpp"

namespace fieldwalk {
namespace {

std::shared_ptr<const StagedTake> stagedTakeOf(const Clip& clip, const Body& body,
                                               const MotionSettings& settings) {
    const std::shared_ptr<const Capture> capture = captureOf(clip, settings);
    // A seam calls for fitting, however clean the clip.
    const auto exact = settings.loop ? std::nullopt : floorVelocityIfItFits(body, *capture);
    const Take wanted{capture, settings, exact.has_value(), exact.value_or(capture->floorVelocity)};
    const std::scoped_lock lock(clip.cache->mutex);
    auto& kept = clip.cache->staged;
    if (kept && kept->take.settings == settings && kept->take.isVerbatim == wanted.isVerbatim &&
        kept->take.capturedFloorVelocity == wanted.capturedFloorVelocity)
        return kept;
    StagedTake staged{cutTake(clip, wanted)};
    staged.path = planPath(staged.take);
    staged.stretches = stretchesOf(staged.take);
    return kept = std::make_shared<const StagedTake>(std::move(staged));
}

/// What the taps weigh, in a row of its own.
template <typename ItemAt>
auto gathered(const Taps& taps, ItemAt itemAt) {
    return std::array{itemAt(taps.frame[0]), itemAt(taps.frame[1]), itemAt(taps.frame[2]),
                      itemAt(taps.frame[3])};
}

Taps inRow(const Taps& taps) { return {{0, 1, 2, 3}, taps.weight}; }

}  // namespace

Fitting::Fitting(const Clip& clip, const Body& body, const MotionSettings& settings)
    : body_(body),
      legs_(body, *captureOf(clip, settings)),
      staged_(stagedTakeOf(clip, body, settings)),
      footing_(staged_->stretches.size()),
      armFixes_(fixCount() / kFixesPerBatch + 1) {}

const Foothold& Fitting::footholdOf(int frame) const {
    const std::vector<Stretch>& stretches = staged_->stretches;
    if (frame < stretches.front().begin) frame += take().frameCount();
    const auto stretch = std::ranges::upper_bound(stretches, frame, {}, &Stretch::end);
    return footing_.at(stretch - stretches.begin(), [&] {
        return planFooting(Reel(take(), *stretch), body_, legs_);
    })[frame - stretch->begin];
}

Foothold Fitting::footholdAt(const Taps& taps) const {
    const auto near = gathered(taps, [&](int frame) { return footholdOf(frame); });
    const auto part = [&](auto member) { return blended(inRow(taps), near, member); };
    Foothold foothold{part(&Foothold::hips), part(&Foothold::pelvis)};
    for (int side = 0; side < 2; side++)
        foothold.feet[side] = {part([side](const Foothold& at) { return at.feet[side].ankle; }),
                               part([side](const Foothold& at) { return at.feet[side].turn; })};
    return foothold;
}

float Fitting::fallBetween(const Sample& from, const Sample& to) const {
    constexpr float kOutOfReach = 0.9f;  // legs: no hand hangs further under its shoulder
    float fall = 0;
    for (const Limb& arm : kArms) {
        if (to.hips.y + to.shoulder[sideOf(arm)].y > kOutOfReach) continue;
        const ArmPlaces before = take().capture->armPlaces(from, arm),
                        after = take().capture->armPlaces(to, arm);
        const float hips = to.hips.y - from.hips.y;
        fall = std::max({fall, std::abs(hips + after.palm.y - before.palm.y),
                         std::abs(hips + after.elbow.y - before.elbow.y)});
    }
    return fall * scale();
}

ArmFixes Fitting::planArms(int step) const {
    const std::vector<Sample>& samples = take().samples;
    const Taps taps = tapsOn(take().frameCount(), double(step) / fixSteps());
    // The curve through the fixes cuts the corner where a falling arm meets the floor.
    const float margin = fallBetween(samples[taps.frame[0]], samples[taps.frame[2]]) / 3;
    return fixArms(body_, legs_, *take().capture, blendedSample(taps, samples), footholdAt(taps), margin);
}

const ArmFixes& Fitting::armFixesOf(int step) const {
    const int first = step - step % kFixesPerBatch;
    return armFixes_.at(step / kFixesPerBatch, [&] {
        std::vector<ArmFixes> batch(std::min(kFixesPerBatch, fixCount() - first));
        for (int i = 0; i < std::ssize(batch); i++) batch[i] = planArms(first + i);
        return batch;
    })[step - first];
}

ArmFixes Fitting::armFixesAt(double phase) const {
    const Taps taps = tapsOn(fixCount(), phase);
    const auto near = gathered(taps, [&](int step) { return armFixesOf(step); });
    ArmFixes fixes{blended(inRow(taps), near, &ArmFixes::stoop)};
    for (int side = 0; side < 2; side++) {
        const auto part = [&](auto member) {
            return blended(inRow(taps), near, [&](const ArmFixes& at) { return at.arms[side].*member; });
        };
        fixes.arms[side] = {part(&ArmFix::swing), part(&ArmFix::hand), part(&ArmFix::bend)};
    }
    return fixes;
}

Pose Fitting::pose(double phase) const {
    const bool isVerbatim = take().isVerbatim;
    const int count = take().frameCount();
    const Taps taps = isVerbatim ? tapsThrough(phase, count, false) : tapsOn(count, phase);
    Sample sample = blendedSample(taps, take().samples);
    if (!isVerbatim) applyFixes(armFixesAt(phase), sample);
    Pose pose = poseFrom(
        body_, legs_, sample,
        isVerbatim ? copiedFoothold(legs_, sample, -take().capture->fileFloor * scale()) : footholdAt(taps));
    pose.root += sample.hips * kHorizontal * scale();
    return pose;
}

bool Fitting::isDown(const Limb& leg, double phase) const {
    const Taps taps = tapsOn(take().frameCount(), phase);
    const auto isDownAt = [&](int frame) {
        return take().isVerbatim ? take().contact[sideOf(leg)][frame] != Contact::None
                                 : footholdOf(frame).feet[sideOf(leg)].isDown;
    };
    return isDownAt(taps.frame[1]) && isDownAt(taps.frame[2]);
}

Waypoint Fitting::waypoint(double phase) const {
    const Taps taps = tapsOn(int(staged_->path.size()), phase);
    const auto part = [&](auto member) { return blended(taps, staged_->path, member); };
    return {part(&Waypoint::position), part(&Waypoint::heading), part(&Waypoint::lowness),
            part(&Waypoint::trunk), part(&Waypoint::reach)};
}

}  // namespace fieldwalk
