// Lengths are in legs, and speeds in legs a second.
#include "clip/contacts.hpp"

#include <functional>

#include "clip/series.hpp"

namespace fieldwalk {
namespace {

constexpr float kHeelReach = 0.04f;      ///< behind the ankle
constexpr float kBodyThickness = 0.1f;   ///< from the hips to the floor, lying down
constexpr float kSpeedSeconds = 0.025f;  ///< speeds are measured over this long, to see past jitter
constexpr float kOnFloor = 0.06f;
constexpr float kNearFloor = 0.16f;      ///< as far as a suit's floor drifts, and less than a stair
constexpr float kBesideLowest = 0.045f;  ///< a planted foot is no higher than this over the other

/// Heel and toe of the left foot, then of the right, frame by frame.
using Soles = std::vector<std::array<vec3, 4>>;

Soles solesOf(const Capture& capture) {
    Soles soles(capture.samples.size());
    for (std::size_t frame = 0; frame < soles.size(); frame++)
        for (std::size_t side = 0; side < kLegs.size(); side++) {
            const FootTrack& foot = capture.feet[side];
            const mat3 axes = glm::mat3_cast(capture.samples[frame].limb[kLegs[side].index].end);
            const vec3 under = foot.ankle[frame] - axes[1] * kAnkleHeight;
            soles[frame][2 * side] = under - axes[2] * kHeelReach;
            soles[frame][2 * side + 1] = under + axes[2] * foot.toeReach;
        }
    return soles;
}

int lowestOf(const std::array<vec3, 4>& points) {
    return int(std::ranges::min_element(points, {}, [](vec3 point) { return point.y; }) - points.begin());
}

vec3 median(const std::vector<vec3>& vectors) {
    vec3 middle;
    for (int axis = 0; axis < 3; axis++) middle[axis] = medianOf(vectors, [axis](vec3 v) { return v[axis]; });
    return middle;
}

/// Up in the foot's own axes (xyz) and the ankle's height (w), for the frames in which it bears weight
/// steadily.
std::vector<vec4> steadyStances(const Capture& capture, std::size_t side) {
    constexpr float kSteadyTilt = glm::radians(30.0f);          // a second
    constexpr float kUprightLeg = 0.85f, kRoughlyFlat = 0.65f;  // cosines
    const int step = capture.framesIn(kSpeedSeconds), index = kLegs[side].index;
    const auto upAt = [&](int frame) { return glm::conjugate(capture.samples[frame].limb[index].end) * kUp; };
    std::vector<vec4> stances;
    for (int frame = 0; frame < capture.frameCount(); frame += step) {
        const vec3 up = upAt(frame);
        const int other = frame >= step ? frame - step : std::min(frame + step, capture.frameCount() - 1);
        const float height = capture.feet[side].ankle[frame].y;
        if (glm::distance(up, upAt(other)) < kSteadyTilt * step * capture.frameSeconds &&
            up.y > kRoughlyFlat && (capture.samples[frame].limb[index].aim * kUp).y > kUprightLeg &&
            height < capture.feet[1 - side].ankle[frame].y + kBesideLowest / 2)
            stances.emplace_back(up, height);
    }
    return stances;
}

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
    const vec3 belt = median(velocities) * vec3(1, 0, 1);
    const float travel = glm::distance(capture.samples.front().hips, capture.samples.back().hips);
    const float beltTravel = glm::length(belt) * float(capture.frameSeconds * double(soles.size() - 1));
    return glm::length(belt) > kSlowestBelt && travel < kMostHipShare * beltTravel ? belt : vec3(0);
}

/// Speed over the floor: the lesser of just before and just after, so that a landing counts at once.
template <typename Path>
float speedAt(const Capture& capture, int frame, Path path) {
    const int step = capture.framesIn(kSpeedSeconds), last = capture.frameCount() - 1;
    float least = last > 0 ? std::numeric_limits<float>::max() : 0;
    for (const int other : {std::max(frame - step, 0), std::min(frame + step, last)}) {
        if (other == frame) continue;
        const vec3 velocity = (path(other) - path(frame)) / float((other - frame) * capture.frameSeconds);
        least = std::min(least, glm::distance(velocity, capture.floorVelocity));
    }
    return least;
}

Contact contactAt(const Capture& capture, const Soles& soles, std::size_t side, int frame) {
    // Faster motion is captured more loosely, and an animator working in place cannot see a foot slide.
    constexpr float kStill = 0.25f, kShareOfHipSpeed = 0.15f, kShareOfFloorSpeed = 0.3f;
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
void tidy(const Capture& capture, const Soles& soles, std::size_t side, std::vector<Contact>& contact) {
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

void levelFeet(Capture& capture) {
    constexpr float kAlreadyFlat = 0.9997f;  // cosine
    for (std::size_t side = 0; side < kLegs.size(); side++) {
        const std::vector<vec4> stances = steadyStances(capture, side);
        if (stances.empty()) continue;
        // The higher half may be on tiptoe.
        const float usualHeight = medianOf(stances, [](vec4 stance) { return stance.w; });
        std::vector<vec3> ups;
        for (const vec4 stance : stances)
            if (stance.w <= usualHeight) ups.emplace_back(stance);
        const vec3 up = directionOr(median(ups), kUp);
        if (up.y > kAlreadyFlat) continue;
        const quat level(kUp, up);
        for (Sample& sample : capture.samples) sample.limb[kLegs[side].index].end *= level;
    }
}

void standOnFloor(Capture& capture) {
    constexpr float kShareUnderFloor = 0.15f, kNoBounce = 1e-5f;
    const Soles soles = solesOf(capture);
    std::vector<float> lowest(soles.size());
    bool hipsArePinned = true;
    for (std::size_t frame = 0; frame < soles.size(); frame++) {
        const float hips = capture.samples[frame].hips.y;
        lowest[frame] = std::min(soles[frame][lowestOf(soles[frame])].y, hips - kBodyThickness);
        hipsArePinned = hipsArePinned && std::abs(hips - capture.samples.front().hips.y) < kNoBounce;
    }
    const float floor = quantile(lowest, kShareUnderFloor);
    capture.fileFloor = -floor;
    for (std::size_t frame = 0; frame < soles.size(); frame++) {
        // A clip of rotations alone says nothing of height, so its lower foot is kept down.
        const float drop = hipsArePinned ? lowest[frame] : floor;
        capture.samples[frame].hips.y -= drop;
        for (FootTrack& foot : capture.feet) foot.ankle[frame].y -= drop;
    }
}

void findContacts(Capture& capture) {
    const Soles soles = solesOf(capture);
    capture.floorVelocity = floorVelocityOf(capture, soles);
    for (std::size_t side = 0; side < kLegs.size(); side++) {
        std::vector<Contact>& contact = capture.feet[side].contact;
        contact.resize(soles.size());
        for (int frame = 0; frame < capture.frameCount(); frame++)
            contact[frame] = contactAt(capture, soles, side, frame);
        tidy(capture, soles, side, contact);
        trimLandings(capture, soles, side, contact);
        capture.feet[side].toeReach = measuredToeReach(capture, side);
    }
}

}  // namespace fieldwalk
