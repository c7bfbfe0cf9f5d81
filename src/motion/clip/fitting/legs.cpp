#include "clip/fitting/legs.hpp"

#include <algorithm>

#include "clip/series.hpp"
#include "fieldwalk/rig/sole.hpp"

namespace fieldwalk {
namespace {

constexpr float kSameBone = 1e-3f, kSameFloor = 0.01f;  ///< legs
constexpr float kUnseenSlide = 0.02f;                   ///< legs a second
constexpr float kMostExcessPitch = 0.55f;

bool isSameSkeleton(const Skeleton& build, const Body& body, const Legs& legs) {
    for (int joint = kChest; joint < kJointCount; joint++)
        if (glm::distance(build.offset[joint], body.skeleton.offset[joint] / legs.length()) > kSameBone)
            return false;
    return true;
}

}  // namespace

Legs::Legs(const Body& body, const Capture& capture)
    : hip_(body.skeleton.offset[kHipL]),
      thigh_(glm::length(body.skeleton.offset[kKneeL])),
      shank_(glm::length(body.skeleton.offset[kAnkleL])),
      ankleRadius_(body.shape.ankleRadius),
      foot_(body.foot) {
    const float toeReach = (capture.feet[0].toeReach + capture.feet[1].toeReach) / 2;
    // A thick toe rolls ahead as the heel lifts, which also brings the ankle nearer to the hip.
    const float lever = foot_.toe.z + foot_.toeRadius / 2;
    excessPitch_ = std::clamp(1 - toeReach * length() / lever, 0.0f, kMostExcessPitch);
}

float Legs::reachAt(float flexion) const {
    return std::sqrt(thigh_ * thigh_ + shank_ * shank_ + 2 * thigh_ * shank_ * std::cos(flexion));
}

quat Legs::footRotation(const Sample& sample, const Limb& leg, vec3 toAnkle) const {
    const quat captured = sample.limb[leg.index].end;
    const vec3 up = glm::conjugate(captured) * kUp;
    if (up.z >= 0) return captured;
    const float nearFloor = 1 - glm::smoothstep(0.3f, 0.6f, sample.hips.y + toAnkle.y / length());
    const float soleDown = glm::smoothstep(-0.6f, 0.0f, up.y);
    return captured * glm::angleAxis(up.z * excessPitch_ * nearFloor * soleDown, kLeft);
}

vec3 Legs::toAnkle(const Sample& sample, const Limb& leg) const {
    return spanOf(sample.limb[leg.index], leg, thigh_, shank_);
}

float Legs::ankleHeight(quat foot) const { return std::max(ankleHeightOver(foot_, foot), ankleRadius_); }

std::optional<vec3> floorVelocityIfItFits(const Body& body, const Capture& capture) {
    constexpr float kTouching = 0.002f;  // legs
    const Legs legs(body, capture);
    if (!capture.build || !isSameSkeleton(*capture.build, body, legs)) return std::nullopt;
    float lowest = std::numeric_limits<float>::max();
    std::vector<vec3> slides;  // of a sole on the floor, from one frame to the next
    for (const Limb& leg : kLegs) {
        vec3 lastAnkle(0);
        quat lastTurn = kNoRotation;
        int framesDown = 0;
        for (const Sample& sample : capture.samples) {
            const quat turn = sample.limb[leg.index].end;
            const vec3 ankle =
                sample.hips +
                (legs.toHip(sample.trunk[kPelvis], leg) + legs.toAnkle(sample, leg)) / legs.length();
            const float sole = ankle.y - capture.fileFloor - legs.ankleHeight(turn) / legs.length();
            lowest = std::min(lowest, sole);
            // A foot still moves as it lands and lifts, so a contact's first and last steps do not count.
            if (framesDown > 2 && sole >= kTouching) slides.pop_back();
            framesDown = sole < kTouching ? framesDown + 1 : 0;
            if (framesDown > 2)
                slides.push_back((ankle - lastAnkle) * kHorizontal -
                                 rolledAnkleStep(legs.foot(), lastTurn, turn) / legs.length());
            lastAnkle = ankle;
            lastTurn = turn;
        }
    }
    const vec3 floorStep = capture.layout.madeInPlace && !slides.empty() ? median(slides) : vec3(0);
    double slid = 0;
    for (const vec3 slide : slides) slid += glm::distance(slide, floorStep);
    if (std::abs(lowest) > kSameFloor || slid > kUnseenSlide * capture.frameCount() * capture.frameSeconds)
        return std::nullopt;
    return floorStep / float(capture.frameSeconds);
}

}  // namespace fieldwalk
