// Lengths are in legs, and speeds in legs a second.
#include "clip/capture/contacts.hpp"

#include <functional>

#include "clip/capture/soles.hpp"
#include "clip/series.hpp"

namespace fieldwalk {
namespace {

constexpr float kOnFloor = 0.06f;
constexpr float kNearFloor = 0.16f;  ///< less than a stair

/// A clip made in place drags whichever foot is down along at one speed, while the hips go nowhere.
vec3 floorVelocityOf(const Capture& capture, const Soles& soles) {
    constexpr float kSlowestBelt = 0.12f, kMostHipShare = 0.3f;
    std::vector<vec3> velocities;
    for (std::size_t frame = 1; frame < soles.size(); frame++) {
        const int point = lowestOf(soles[frame]);
        if (soles[frame][point].y < kOnFloor)
            velocities.push_back((soles[frame][point] - soles[frame - 1][point]) /
                                 float(capture.frameSeconds));
    }
    if (velocities.empty()) return vec3(0);
    const vec3 belt = median(velocities) * kHorizontal;
    const float travel = glm::distance(capture.samples.front().hips, capture.samples.back().hips);
    const float beltTravel = glm::length(belt) * float(capture.frameSeconds * double(soles.size() - 1));
    return glm::length(belt) > kSlowestBelt && travel < kMostHipShare * beltTravel ? belt : vec3(0);
}

Contact contactAt(const Capture& capture, const Soles& soles, std::size_t side, int frame) {
    // Faster motion is captured more loosely, and an animator working in place cannot see a foot slide.
    constexpr float kShareOfHipSpeed = 0.15f, kShareOfFloorSpeed = 0.3f;
    const float lowest = soles[frame][lowestOf(soles[frame])].y;
    if (lowest > kNearFloor) return Contact::None;
    float least =
        kStill + kShareOfFloorSpeed * glm::length(capture.floorVelocity) +
        kShareOfHipSpeed * speedAt(capture, frame, [&](int at) { return capture.samples[at].hips; });
    Contact contact = Contact::None;
    for (const Contact end : {Contact::Heel, Contact::Toe}) {
        const std::size_t point = 2 * side + (end == Contact::Toe);
        if (soles[frame][point].y > std::max(lowest, 0.0f) + kBesideLowest) continue;
        const float speed = speedAt(capture, frame, [&](int at) { return soles[at][point]; });
        if (speed >= least) continue;
        least = speed;
        contact = end;
    }
    return contact;
}

/// Closes flickers, and drops the moment of stillness at the top of a hop.
void dropFlickers(const Capture& capture, const Soles& soles, std::size_t side,
                  std::vector<Contact>& contact) {
    constexpr float kLongestFlicker = 0.05f, kShortestPlant = 0.04f, kShortestHighPlant = 0.2f;  // seconds
    const int count = capture.frameCount();
    const auto isFree = [&](int frame) { return contact[frame] == Contact::None; };
    const auto seconds = [&](int begin, int end) { return (end - begin) * capture.frameSeconds; };
    forEachRun(count, isFree, [&](int begin, int end) {
        if (begin > 0 && end < count && seconds(begin, end) <= kLongestFlicker)
            std::fill(contact.begin() + begin, contact.begin() + end, contact[end]);
    });
    forEachRun(count, std::not_fn(isFree), [&](int begin, int end) {
        const auto& middle = soles[(begin + end) / 2];
        const bool isHigh = std::min(middle[2 * side].y, middle[2 * side + 1].y) > kOnFloor;
        if (begin > 0 && end < count && seconds(begin, end) < (isHigh ? kShortestHighPlant : kShortestPlant))
            std::fill(contact.begin() + begin, contact.begin() + end, Contact::None);
    });
}

/// A foot slows before it has quite landed and lingers as it leaves. Pulling it down then would jolt the
/// hips.
void trimLandings(const Capture& capture, const Soles& soles, std::size_t side,
                  std::vector<Contact>& contact) {
    constexpr float kSettled = 0.01f, kLongestLanding = 0.1f;
    const auto height = [&](int frame) {
        return std::min(soles[frame][2 * side].y, soles[frame][2 * side + 1].y);
    };
    forEachRun(
        capture.frameCount(), [&](int frame) { return contact[frame] != Contact::None; },
        [&](int begin, int end) {
            const int most = std::min(capture.framesIn(kLongestLanding), (end - begin) / 3);
            for (int i = begin; begin > 0 && height(i) > height(begin + most) + kSettled; i++)
                contact[i] = Contact::None;
            for (int i = end - 1; end < capture.frameCount() && height(i) > height(end - 1 - most) + kSettled;
                 i--)
                contact[i] = Contact::None;
        });
}

/// How far ahead of the ankle the foot really pivots, from how high the ankle goes as the heel lifts.
float measuredToeReach(const Capture& capture, std::size_t side) {
    constexpr float kClearLift = 0.35f;  // sine of the pitch
    const FootTrack& foot = capture.feet[side];
    std::vector<float> reaches;
    for (int frame = 0; frame < capture.frameCount(); frame++) {
        const vec3 up = glm::conjugate(capture.samples[frame].limb[kLegs[side].index].end) * kUp;
        if (foot.contact[frame] != Contact::None && -up.z > kClearLift)
            reaches.push_back((foot.ankle[frame].y - kAnkleHeight * up.y) / -up.z);
    }
    if (reaches.empty()) return foot.toeReach;
    return std::clamp(quantile(std::move(reaches), 0.5f), foot.toeReach / 2, foot.toeReach * 1.3f);
}

}  // namespace

void findContacts(Capture& capture) {
    const Soles soles = solesOf(capture);
    capture.floorVelocity = floorVelocityOf(capture, soles);
    for (std::size_t side = 0; side < kLegs.size(); side++) {
        std::vector<Contact>& contact = capture.feet[side].contact;
        contact.resize(soles.size());
        for (int frame = 0; frame < capture.frameCount(); frame++)
            contact[frame] = contactAt(capture, soles, side, frame);
        dropFlickers(capture, soles, side, contact);
        trimLandings(capture, soles, side, contact);
        capture.feet[side].toeReach = measuredToeReach(capture, side);
    }
}

}  // namespace fieldwalk
