#include "clip/up_axis.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kLowestOnFloor = -0.06f, kHighestOnFloor = 0.22f;  ///< the lowest joint's height, in legs

/// People are mostly upright. One who lies or crawls throughout still keeps to a floor, mostly at zero, and
/// travels along it.
float evidenceFor(vec3 up, const Survey& survey, const Biped& biped, const RestFrames& rest) {
    const auto lowest = [&](const SourcePose& pose) {
        float height = std::numeric_limits<float>::max();
        for (const int joint : biped.joint)
            if (joint >= 0) height = std::min(height, glm::dot(pose.position[joint], up) / biped.legLength);
        return height;
    };
    const float upright =
        survey.mean([&](const SourcePose& pose) { return glm::dot(biped.upright(pose), up); });
    const float onFloor = survey.mean([&](const SourcePose& pose) {
        const float height = lowest(pose);
        return float(height > kLowestOnFloor && height < kHighestOnFloor);
    });
    const float level = survey.mean(lowest);
    const float wander = survey.mean([&](const SourcePose& pose) { return std::abs(lowest(pose) - level); });
    const float custom = std::max(up.y, 0.0f) + (rest.standing() ? glm::dot(*rest.standing() * kUp, up) : 0);
    return upright + 0.6f * onFloor - std::min(wander, 0.5f) + 0.22f * custom;
}

}  // namespace

vec3 vectorOf(UpAxis axis, bool mirrored) {
    const int index = int(axis) - int(UpAxis::PlusX);
    vec3 vector(0);
    vector[index / 2] = index % 2 == 0 ? 1 : -1;
    return mirrored ? vector * vec3(-1, 1, 1) : vector;
}

UpAxis findUpAxis(const Survey& survey, const Biped& biped, const RestFrames& rest) {
    constexpr std::array kAxes{UpAxis::PlusY,  UpAxis::PlusZ,  UpAxis::PlusX,
                               UpAxis::MinusY, UpAxis::MinusZ, UpAxis::MinusX};
    return *std::ranges::max_element(kAxes, {}, [&](UpAxis axis) {
        return evidenceFor(vectorOf(axis, survey.mirrored), survey, biped, rest);
    });
}

}  // namespace fieldwalk
