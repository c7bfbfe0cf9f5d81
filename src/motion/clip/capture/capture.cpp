#include "clip/capture/capture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clip/capture/contacts.hpp"
#include "clip/capture/dropouts.hpp"
#include "clip/capture/floor.hpp"
#include "clip/capture/missing_limbs.hpp"
#include "clip/capture/tilt.hpp"
#include "clip/skeleton/loose_joints.hpp"
#include "clip/skeleton/up_axis.hpp"
#include "fieldwalk/base/parallel.hpp"

namespace fieldwalk {
namespace {

constexpr float kUsualToeReach = 0.16f, kLeastToeReach = 0.1f, kMostToeReach = 0.22f;
constexpr float kFastestTwist = glm::radians(900.0f);  ///< a second

/// Turns a source limb, which may bend any way, into a one-way hinge, frame after frame.
class HingeFitter {
public:
    explicit HingeFitter(double frameSeconds) : mostStep_(kFastestTwist * float(frameSeconds)) {}

    /// A clearly bent limb gives its own plane. Near straight that plane is noise, and bent backwards it
    /// would flip the limb over, so there the axis that the upper bone carries takes over and the hinge stays
    /// shut.
    LimbSample fit(vec3 reach, vec3 bend, float cosine, vec3 carriedAxis) {
        constexpr float kUnclearBend = glm::radians(6.0f), kClearBend = glm::radians(25.0f);
        constexpr float kSideways = glm::radians(100.0f), kBackwards = glm::radians(165.0f);
        const quat carried = frameFrom(carriedAxis, -reach);
        const vec3 seen = glm::conjugate(carried) * bend;
        const float stray = std::atan2(-seen.z, seen.x), angle = std::atan2(glm::length(bend), cosine);
        const float forwards = 1 - glm::smoothstep(kSideways, kBackwards, std::abs(stray));
        const float twist = stray * forwards * glm::smoothstep(kUnclearBend, kClearBend, angle);
        twist_ = started_ ? std::clamp(twist, twist_ - mostStep_, twist_ + mostStep_) : twist;
        started_ = true;
        return {.aim = carried * glm::angleAxis(twist_, kUp), .flexion = angle * forwards};
    }

private:
    float mostStep_, twist_ = 0;
    bool started_ = false;
};

/// Fills the frames from `begin` up to `end`. Flattened, because its rotations are most of a long clip's
/// analysis.
[[gnu::flatten]] void sampleRun(const Survey& survey, const Biped& biped, const RestFrames& rest, int begin,
                                int end, Capture& capture) {
    constexpr float kRunUpSeconds = 0.5f;  // in which a hinge's twist catches up
    const Clip& clip = *survey.clip;
    Poser poser(clip, survey.mirrored);
    poser.restrictTo(biped.joint);
    const vec3 up = vectorOf(capture.layout.up, survey.mirrored);
    const quat upright = glm::conjugate(frameFrom(up.x == 0 ? kLeft : kUp, up));
    const mat3 toStage = glm::mat3_cast(upright) / biped.legLength;
    std::vector<HingeFitter> hinges(kLimbs.size(), HingeFitter(clip.frameSeconds));
    SourcePose pose;
    for (int frame = std::max(begin - capture.framesIn(kRunUpSeconds), 0); frame < end; frame++) {
        // A reference pose gives way to the first real frame, so that the file's clock is kept.
        poser.pose(clip.frame(std::max(frame, survey.firstFrame)), pose);
        Sample sample;
        sample.hips = toStage * biped.hips(pose);
        for (const Joint joint : {kPelvis, kChest, kNeck, kHead})
            sample.trunk[joint] = upright * rest.rotation(pose, joint);
        for (const Limb& limb : kLimbs) {
            const float cosine = glm::dot(biped.upperBone(pose, limb), biped.lowerBone(pose, limb));
            LimbSample& fitted = sample.limb[limb.index];
            fitted = hinges[limb.index].fit(rest.reach(pose, limb), biped.bend(pose, limb), cosine,
                                            rest.hingeAxis(pose, limb));
            fitted.aim = upright * fitted.aim;
            fitted.end = upright * rest.rotation(pose, limb.end);
        }
        if (frame < begin) continue;
        for (std::size_t side = 0; side < kLegs.size(); side++) {
            capture.feet[side].ankle[frame] = toStage * pose.position[biped.joint[kLegs[side].end]];
            sample.shoulder[side] =
                toStage * (pose.position[biped.joint[kArms[side].root]] - biped.hips(pose));
        }
        capture.samples[frame] = sample;
    }
}

void sampleFrames(const Survey& survey, const Biped& biped, const RestFrames& rest, Capture& capture) {
    constexpr int kRunFrames = 4096;
    const int count = survey.clip->frameCount;
    capture.samples.resize(count);
    for (FootTrack& foot : capture.feet) foot.ankle.resize(count);
    forEachInParallel((count + kRunFrames - 1) / kRunFrames, [&](std::size_t run) {
        const int begin = int(run) * kRunFrames;
        sampleRun(survey, biped, rest, begin, std::min(begin + kRunFrames, count), capture);
    });
}

float toeReachOf(const Survey& survey, const Biped& biped, const Limb& leg) {
    const int ankle = biped.joint[leg.end], toe = survey.nextAway(ankle, kLeastToeReach * biped.legLength);
    if (toe < 0) return kUsualToeReach;
    const float length = survey.distance(ankle, toe) / biped.legLength;
    const float forward = std::sqrt(std::max(length * length - kAnkleHeight * kAnkleHeight / 2, 0.0f));
    return std::clamp(forward, kLeastToeReach, kMostToeReach);
}

std::optional<Skeleton> buildOf(const Survey& survey, const Biped& biped,
                                const std::optional<quat>& standing) {
    if (!standing || std::ranges::count(biped.joint, -1) > 0) return std::nullopt;
    Skeleton build;
    for (int joint = kChest; joint < kJointCount; joint++) {
        const vec3 bone = survey.zero.position[biped.joint[joint]] -
                          survey.zero.position[biped.joint[kJointParents[joint]]];
        build.offset[joint] = glm::conjugate(*standing) * bone / biped.legLength;
    }
    for (const Limb& limb : kLimbs)
        for (const Joint joint : {limb.hinge, limb.end})
            build.offset[joint] = -kUp * glm::length(build.offset[joint]);
    return build;
}

UpAxis guessUpAxis(const Survey& survey, const Biped& biped, const RestFrames& rest, ClipLayout& layout) {
    const UpGuess guess = findUpAxis(survey, biped, rest);
    if (guess.rival)
        layout.notes.push_back(fmt::format(
            "{0}: it is unclear which way is up: {1} is taken; if the figure stands or lies wrongly, set "
            "motion.up={2}",
            survey.clip->source, kUpAxisNames[int(guess.axis)], kUpAxisNames[int(*guess.rival)]));
    return guess.axis;
}

/// `completed` is the clip that was surveyed, where the file's own lacks limbs.
Capture analyseBiped(Survey survey, const Biped& biped, UpAxis up, const CompletedClip* completed) {
    if (isMirrorImage(survey, biped)) survey = Survey(*survey.clip, true);
    const RestFrames rest(survey, biped);

    Capture capture{
        .frameSeconds = survey.clip->frameSeconds,
        .firstFrame = survey.firstFrame,
        .upperArm = survey.distance(biped.joint[kShoulderL], biped.joint[kElbowL]) / biped.legLength,
        .forearm = survey.distance(biped.joint[kElbowL], biped.joint[kWristL]) / biped.legLength,
        .build = buildOf(survey, biped, rest.standing())};
    ClipLayout& layout = capture.layout;
    layout = {.mapping = biped.joint,
              .legLength = biped.legLength,
              .mirrored = survey.mirrored,
              .hasReferenceFrame = survey.firstFrame > 0};
    layout.up = up == UpAxis::Automatic ? guessUpAxis(survey, biped, rest, layout) : up;
    for (std::size_t side = 0; side < kLegs.size(); side++)
        capture.feet[side].toeReach = toeReachOf(survey, biped, kLegs[side]);
    sampleFrames(survey, biped, rest, capture);
    if (completed) {
        poseMissingLimbs(*completed, capture);
        for (int& joint : layout.mapping) joint = completed->original(joint);
        layout.notes.push_back(fmt::format("{}: no {}", survey.clip->source,
                                           completed->lacksLegs
                                               ? "legs were found in it, so the figure stands"
                                               : "arms were found in it, so they hang"));
    }
    bridgePelvisDropouts(capture);
    levelTiltedFloor(capture);
    levelFeet(capture);
    standOnFloor(capture, !survey.shifts(biped.joint[kPelvis]));
    findContacts(capture);
    layout.madeInPlace = capture.floorVelocity != vec3(0);
    for (FootTrack& foot : capture.feet) foot.ankle = std::vector<vec3>();
    return capture;
}

Capture analyseHalfBody(const Survey& survey, LonePair pair, const MotionSettings& settings) {
    sortLonePair(survey, pair);
    // With the whole body there is more to tell left from right by. The user's own choices may mirror it.
    for (bool isSettled = settings.joints != PerJoint<std::string>{};; isSettled = true) {
        const CompletedClip completed = withMissingLimbs(survey, pair, settings.joints);
        const Survey whole(completed.clip);
        const Biped biped = findBiped(whole, {}, completed.joints);
        if (isSettled || !isMirrorImage(whole, biped))
            return analyseBiped(whole, biped, settings.up, &completed);
        std::swap(pair.limbs[0], pair.limbs[1]);
    }
}

Capture analyseLimbs(const Survey& survey, const FoundLimbs& limbs, const MotionSettings& settings) {
    const auto* lone = std::get_if<LonePair>(&limbs);
    const bool allChosen = std::count(settings.joints.begin() + kShoulderL, settings.joints.end(), "") == 0;
    if (lone && !allChosen) return analyseHalfBody(survey, *lone, settings);
    return analyseBiped(survey, findBiped(survey, limbs, settings.joints), settings.up, nullptr);
}

/// Whether it is a whole biped whose knees and elbows are called so, and whose limbs hang on a moving trunk.
bool isPlainBiped(const Survey& survey, const FoundLimbs& limbs, const std::vector<NameHint>& hints) {
    const auto* found = std::get_if<JointMapping>(&limbs);
    if (!found) return false;
    const JointMapping& joint = *found;
    return hints[joint[kKneeL]] == NameHint::Knee && hints[joint[kElbowL]] == NameHint::Elbow &&
           survey.turns(survey.fork(joint[kHipL], joint[kHipR])) &&
           survey.depth[survey.fork(joint[kShoulderL], joint[kShoulderR])] > 0;
}

Capture analyse(const Clip& clip, const MotionSettings& settings) {
    const Survey survey(clip);
    const std::vector<NameHint> hints = nameHints(clip);
    const FoundLimbs limbs = findLimbs(survey, hints);
    const auto rejoined = withLooseJointsRejoined(survey, hints, !isPlainBiped(survey, limbs, hints));
    if (!rejoined) return analyseLimbs(survey, limbs, settings);
    const Survey whole(rejoined->clip);
    Capture capture = analyseLimbs(whole, findLimbs(whole, nameHints(rejoined->clip)), settings);
    for (int& joint : capture.layout.mapping)
        if (joint >= 0) joint = rejoined->original[joint];
    return capture;
}

}  // namespace

ArmPlaces Capture::armPlaces(const Sample& sample, const Limb& arm) const {
    constexpr float kWristToPalm = 0.09f;
    const LimbSample& limb = sample.limb[arm.index];
    const vec3 shoulder = sample.shoulder[sideOf(arm)];
    return {shoulder + upperBoneOf(limb, arm, upperArm, forearm),
            shoulder + spanOf(limb, arm, upperArm, forearm) - limb.end * kUp * kWristToPalm};
}

std::shared_ptr<const Capture> captureOf(const Clip& clip, const MotionSettings& settings) {
    const std::scoped_lock lock(clip.cache->mutex);
    auto& kept = clip.cache->capture;
    if (kept && kept->chosenJoints == settings.joints && kept->chosenUp == settings.up) return kept;
    Capture capture = analyse(clip, settings);
    capture.layout.notes.insert(capture.layout.notes.begin(), clip.notes.begin(), clip.notes.end());
    capture.chosenJoints = settings.joints;
    capture.chosenUp = settings.up;
    return kept = std::make_shared<const Capture>(std::move(capture));
}

}  // namespace fieldwalk
