#include "clip/staging.hpp"

#include "clip/series.hpp"

namespace fieldwalk {
namespace {

constexpr float kNearOrigin = 0.4f;                   ///< legs
constexpr float kNearlySquare = glm::radians(20.0f);  ///< a stride swings the pelvis by less

quat turnToFaceForward(const Sample& first) {
    // The left stays level when the performer bows or lies on their back; the front does on their side.
    const quat pelvis = first.trunk[kPelvis];
    const vec3 facing = glm::cross(pelvis * kLeft, kUp) + 0.3f * (pelvis * kForward);
    const float heading = std::atan2(facing.x, facing.z);
    const float square = std::round(heading / (kPi / 2)) * (kPi / 2);
    return glm::angleAxis(std::abs(heading - square) < kNearlySquare ? -square : -heading, kUp);
}

std::vector<float> hipsAlong(const Capture& capture, int axis) {
    std::vector<float> path(capture.samples.size());
    std::ranges::transform(capture.samples, path.begin(),
                           [axis](const Sample& sample) { return sample.hips[axis]; });
    return path;
}

}  // namespace

void faceForwardFromOrigin(Capture& capture) {
    const quat turn = turnToFaceForward(capture.samples.front());
    vec3 start = capture.samples.front().hips * kHorizontal;
    if (glm::length(start) < kNearOrigin) start = vec3(0);
    for (Sample& sample : capture.samples) {
        sample.hips = turn * (sample.hips - start);
        for (quat& rotation : sample.trunk) rotation = turn * rotation;
        for (LimbSample& limb : sample.limb) {
            limb.aim = turn * limb.aim;
            limb.end = turn * limb.end;
        }
    }
    for (FootTrack& foot : capture.feet)
        for (vec3& ankle : foot.ankle) ankle = turn * (ankle - start);
}

void planFocus(Capture& capture) {
    constexpr float kSwaySeconds = 0.3f, kRiseSeconds = 0.12f;
    constexpr float kHighestStanding = 1.17f;  // the hips, on tiptoe
    constexpr float kRiseSpeed = 1.2f;         // legs a second: the camera starts up before a jump does
    std::array path{hipsAlong(capture, 0), hipsAlong(capture, 1), hipsAlong(capture, 2)};
    for (float& height : path[1]) height = std::max(height - kHighestStanding, 0.0f);
    spreadPeaks(path[1], kRiseSpeed * float(capture.frameSeconds));
    capture.focus.resize(capture.samples.size());
    for (int axis = 0; axis < 3; axis++) {
        smooth(path[axis], int(double(axis == 1 ? kRiseSeconds : kSwaySeconds) / capture.frameSeconds));
        for (int frame = 0; frame < capture.frameCount(); frame++)
            capture.focus[frame][axis] = path[axis][frame];
    }
}

}  // namespace fieldwalk
