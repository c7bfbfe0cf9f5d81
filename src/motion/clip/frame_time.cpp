#include "clip/frame_time.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

quat between(quat a, quat b, float share) {
    return glm::normalize(a * (1 - share) + b * (glm::dot(a, b) < 0 ? -share : share));
}

}  // namespace

FrameTime frameTimeAt(const Capture& capture, double phase) {
    const int last = capture.frameCount() - 1;
    const double frame = (phase > 0 ? std::min(phase, 1.0) : 0) * last;
    return {int(frame), std::min(int(frame) + 1, last), float(frame - std::floor(frame))};
}

Sample sampleAt(const Capture& capture, FrameTime time) {
    const Sample &a = capture.samples[time.from], &b = capture.samples[time.to];
    const float share = time.share;
    Sample sample{.hips = glm::mix(a.hips, b.hips, share)};
    for (std::size_t i = 0; i < a.trunk.size(); i++) sample.trunk[i] = between(a.trunk[i], b.trunk[i], share);
    for (std::size_t i = 0; i < a.limb.size(); i++)
        sample.limb[i] = {between(a.limb[i].aim, b.limb[i].aim, share),
                          between(a.limb[i].end, b.limb[i].end, share),
                          glm::mix(a.limb[i].flexion, b.limb[i].flexion, share)};
    return sample;
}

bool isPlantedAt(const Capture& capture, const Limb& leg, FrameTime time) {
    return capture.isPlanted(sideOf(leg), time.from) &&
           (time.share == 0 || capture.isPlanted(sideOf(leg), time.to));
}

}  // namespace fieldwalk
