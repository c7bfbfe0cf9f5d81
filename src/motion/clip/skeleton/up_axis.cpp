// A person lying on a bed looks like one standing against a wall, so posture says little. Each axis is judged
// by custom first, and then by whether a floor across it would bear the performer. Lengths are in legs.
#include "clip/skeleton/up_axis.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kBesideFloor = 0.15f;  ///< a joint this near the lowest may bear weight

struct Glimpse {
    std::vector<vec3> joints;
    std::vector<float> speeds;  ///< of those, a second
    float hipSpeed;
    vec3 weight;                  ///< the centre of mass, roughly
    vec3 trunk, upright;          ///< unit vectors from the hips, and from the ankles, to the shoulders
    std::array<vec3, 2> footUps;  ///< away from each sole
    vec3 vault{0};  ///< in a step: the unit vector from the still ankle to the weight that passes over it
};

std::vector<Glimpse> glimpsesOf(const Survey& survey, const Biped& biped, const RestFrames& rest) {
    constexpr double kSpeedSpan = 0.08;  // seconds
    const Clip& clip = *survey.clip;
    Poser poser(clip, survey.mirrored);
    poser.restrictTo(biped.joint);
    const int step = std::max(1, int(kSpeedSpan / clip.frameSeconds));
    std::vector<Glimpse> glimpses;
    SourcePose later;
    for (std::size_t i = 0; i < survey.poses.size(); i++) {
        const SourcePose& pose = survey.poses[i];
        const int frame = survey.frames[i], other = std::min(frame + step, clip.frameCount - 1);
        poser.pose(clip.frame(other), later);
        const auto perSecond = float(1 / (std::max(other - frame, 1) * clip.frameSeconds * biped.legLength));
        Glimpse& glimpse = glimpses.emplace_back(Glimpse{
            .hipSpeed = glm::distance(biped.hips(pose), biped.hips(later)) * perSecond,
            .weight =
                (0.55f * biped.hips(pose) + 0.33f * biped.shoulders(pose) + 0.12f * biped.ankles(pose)) /
                biped.legLength,
            .trunk = biped.trunk(pose),
            .upright = biped.upright(pose),
            .footUps = {rest.rotation(pose, kAnkleL) * kUp, rest.rotation(pose, kAnkleR) * kUp}});
        for (const Limb& leg : kLegs) {
            constexpr float kSlowestStep = 0.3f, kStillShare = 0.3f, kStraightLeg = 0.6f;
            const int ankle = biped.joint[leg.end];
            const float speed = glm::distance(pose.position[ankle], later.position[ankle]) * perSecond;
            if (glimpse.hipSpeed > kSlowestStep && speed < kStillShare * glimpse.hipSpeed &&
                glm::dot(biped.upperBone(pose, leg), biped.lowerBone(pose, leg)) > kStraightLeg)
                glimpse.vault = directionOr(glimpse.weight - pose.position[ankle] / biped.legLength, vec3(0));
        }
        for (const int joint : biped.joint) {
            if (joint < 0 || joint == biped.joint[kPelvis]) continue;  // a root may stay behind on the floor
            glimpse.joints.push_back(pose.position[joint] / biped.legLength);
            glimpse.speeds.push_back(glm::distance(pose.position[joint], later.position[joint]) * perSecond);
        }
    }
    return glimpses;
}

float lowestAlong(vec3 up, const Glimpse& glimpse) {
    float height = std::numeric_limits<float>::max();
    for (const vec3 joint : glimpse.joints) height = std::min(height, glm::dot(joint, up));
    return height;
}

/// From 1 where the weight is over the lowest joints and one of them keeps its place, down to -1 where they
/// all slide along with the body.
float supportAlong(vec3 up, const Glimpse& glimpse) {
    constexpr int kDirections = 8;
    const float top = lowestAlong(up, glimpse) + kBesideFloor;
    const vec3 across = perpendicularTo(up);
    float overhang = 0, slowest = std::numeric_limits<float>::max();
    for (int turn = 0; turn < kDirections; turn++) {
        const vec3 out = glm::angleAxis(2 * kPi * float(turn) / kDirections, up) * across;
        float beyond = std::numeric_limits<float>::max();
        for (std::size_t i = 0; i < glimpse.joints.size(); i++) {
            if (glm::dot(glimpse.joints[i], up) > top) continue;
            beyond = std::min(beyond, glm::dot(glimpse.weight - glimpse.joints[i], out));
            slowest = std::min(slowest, glimpse.speeds[i]);
        }
        overhang = std::max(overhang, beyond);
    }
    const float sliding = glm::smoothstep(0.3f, 0.6f, glimpse.hipSpeed) *
                          glm::smoothstep(0.35f, 0.7f, slowest / (glimpse.hipSpeed + 1e-6f));
    return glm::mix(1 - glm::smoothstep(0.15f, 0.4f, overhang), -1.0f, sliding);
}

struct Evidence {
    UpAxis axis;
    float custom;    ///< from the zero pose, and from what files usually do
    float physical;  ///< that a floor across this axis bears the performer
    float upright;   ///< from 1 on the feet to -1 on the head

    float total() const { return custom + physical; }
};

/// `expected` is the zero pose's up where that pose stands, and otherwise +Y.
Evidence evidenceFor(UpAxis axis, vec3 up, vec3 expected, const std::vector<Glimpse>& glimpses) {
    constexpr float kLowestAtZero = -0.02f, kHighestAtZero = 0.22f;  // the lowest joint's height
    const auto mean = [&](auto measure) {
        float sum = 0;
        for (const Glimpse& glimpse : glimpses) sum += measure(glimpse);
        return sum / float(glimpses.size());
    };
    const float atZero = mean([&](const Glimpse& glimpse) {
        const float height = lowestAlong(up, glimpse);
        return float(height > kLowestAtZero && height < kHighestAtZero);
    });
    const float solesDown = mean([&](const Glimpse& glimpse) {
        return glm::smoothstep(0.8f, 0.95f,
                               std::max(glm::dot(glimpse.footUps[0], up), glm::dot(glimpse.footUps[1], up)));
    });
    const float level = mean([&](const Glimpse& glimpse) { return lowestAlong(up, glimpse); });
    const float wander =
        mean([&](const Glimpse& glimpse) { return std::abs(lowestAlong(up, glimpse) - level); });
    const float support = mean([&](const Glimpse& glimpse) { return supportAlong(up, glimpse); });
    const float upright = mean([&](const Glimpse& glimpse) { return glm::dot(glimpse.upright, up); });
    // Sitting on a chair, hanging and climbing have no support that shows, but the trunk is upright.
    const float sitsUp = mean(
        [&](const Glimpse& glimpse) { return glm::smoothstep(0.55f, 0.9f, glm::dot(glimpse.trunk, up)); });
    const float steps = mean(
        [&](const Glimpse& glimpse) { return glm::smoothstep(0.8f, 0.92f, glm::dot(glimpse.vault, up)); });
    const float custom = 0.15f * std::max(up.y, 0.0f) + 0.08f * std::max(up.z, 0.0f) +
                         std::max(glm::dot(expected, up), 0.0f) * (0.45f + 0.8f * sitsUp);
    // Along an axis that hardly any file has as up, the feet of one who lies may be at zero by chance.
    const float isUsual = std::max({up.y, up.z, glm::dot(expected, up), 0.25f});
    return {axis, custom,
            std::min(2 * steps, 0.8f) + 0.6f * support - std::min(2 * wander, 0.8f) +
                0.15f * (upright + solesDown) + 0.5f * isUsual * atZero * (1 + solesDown),
            upright};
}

}  // namespace

vec3 vectorOf(UpAxis axis, bool mirrored) {
    const int index = int(axis) - int(UpAxis::PlusX);
    vec3 vector(0);
    vector[index / 2] = index % 2 == 0 ? 1 : -1;
    return mirrored ? vector * vec3(-1, 1, 1) : vector;
}

UpGuess findUpAxis(const Survey& survey, const Biped& biped, const RestFrames& rest) {
    constexpr float kClearLead = 0.25f, kStated = 1.5f, kOnFeet = 0.7f, kNoise = 0.02f;
    const std::vector<Glimpse> glimpses = glimpsesOf(survey, biped, rest);
    const bool isStated = survey.clip->statesYUp;
    const vec3 expected = rest.standing() && !isStated ? *rest.standing() * kUp : kUp;
    std::vector<Evidence> ranked;
    for (const UpAxis axis :
         {UpAxis::PlusY, UpAxis::PlusZ, UpAxis::PlusX, UpAxis::MinusY, UpAxis::MinusZ, UpAxis::MinusX})
        ranked.push_back(evidenceFor(axis, vectorOf(axis, survey.mirrored), expected, glimpses));
    ranked[0].custom += isStated ? kStated : 0;
    const std::array usual{ranked[0], ranked[1]};
    std::ranges::stable_sort(ranked, std::greater(), &Evidence::total);
    const Evidence& best = ranked[0];
    // Custom alone must not lay a performer down unannounced.
    for (const Evidence& other : usual)
        if (!isStated && other.axis != best.axis && best.upright < kOnFeet &&
            other.physical > best.physical + kNoise)
            return {best.axis, other.axis};
    const bool isClear = best.total() - ranked[1].total() >= kClearLead;
    return {best.axis, isClear ? std::nullopt : std::optional(ranked[1].axis)};
}

}  // namespace fieldwalk
