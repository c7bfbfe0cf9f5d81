#include "keys/curves.hpp"

#include <algorithm>

namespace fieldwalk::keys {
namespace {

Channels channelsOf(const KeyPose& pose) { return std::bit_cast<Channels>(pose); }

template <typename T>
T hermite(const T& from, const T& fromSlope, const T& to, const T& toSlope, float seconds, float u) {
    const T rise = to - from;
    return from + u * rise +
           u * (1 - u) * ((1 - u) * (fromSlope * seconds - rise) + u * (rise - toSlope * seconds));
}

/// The slope between two spans that keeps both monotone (Fritsch and Butland, 1984).
float monotoneSlope(float before, float beforeSeconds, float after, float afterSeconds) {
    if (before * after <= 0) return 0;
    const float first = 2 * afterSeconds + beforeSeconds, second = afterSeconds + 2 * beforeSeconds;
    return (first + second) / (first / before + second / after);
}

bool endsAtRest(Ease ease) { return ease != Ease::Smooth && ease != Ease::Linear; }

/// The share of a span that has gone, for the eases that start and end at rest.
float eased(Ease ease, float u) {
    const auto gentle = [](float x) { return glm::smoothstep(0.0f, 1.0f, x); };
    const float early = gentle(glm::mix(u, u * (2 - u), 0.8f));
    switch (ease) {
        case Ease::Snap: return early;
        case Ease::Strike: return gentle(glm::mix(u, u * u, 0.6f));
        case Ease::Overshoot: return early + 8 * u * u * u * (1 - u) * (1 - u);
        default: return gentle(u);
    }
}

bool isOnFloor(const LegPose& leg) { return leg.foot.y <= 0; }

/// How far apart two prints are, counting a turn as the way that the toes go.
float stepLength(const LegPose& from, const LegPose& to) {
    return glm::distance(from.foot, to.foot) + 0.003f * std::abs(from.ankle.y - to.ankle.y);
}

/// Smaller differences are rounding in a file, and no reason to lift a foot.
constexpr float kLeastStep = 1e-4f;

}  // namespace

Curves::Curves(const std::vector<MoveKey>& keys, float gravity, bool loops, bool runsOn) {
    for (const MoveKey& key : keys) knots_.push_back({key.time, key.ease, key.pose});
    addFlights(keys, gravity);
    const int count = int(knots_.size());
    for (int i = 0; i < count; i++) setSlope(i, loops, runsOn);
    for (int i = 1; i < count; i++) {
        Knot &from = knots_[i - 1], &to = knots_[i];
        const float seconds = to.time - from.time;
        if (to.fliesHere) {
            const float mean = (to.pose.hips.y - from.pose.hips.y) / seconds;
            from.slope.hips.y = mean + gravity * seconds / 2;
            to.slope.hips.y = mean - gravity * seconds / 2;
        }
        if (to.fliesHere && i + 1 < count && knots_[i + 1].fliesHere) carryFeetInFlight(i);
        for (int side = 0; side < 2; side++) {
            const vec3 stretch =
                (to.pose.hips - to.pose.legs[side].foot) - (from.pose.hips - from.pose.legs[side].foot);
            const float speed = 1.5f * glm::length(stretch * vec3(0.4f, 1, 0.4f)) / seconds;
            from.legSpeed = std::max(from.legSpeed, speed);
            to.legSpeed = std::max(to.legSpeed, speed);
        }
    }
    if (!loops) return;
    Knot &first = knots_.front(), &last = knots_.back();
    first.legSpeed = last.legSpeed = std::max(first.legSpeed, last.legSpeed);
    first.slope.hips.y = last.slope.hips.y = last.fliesHere ? last.slope.hips.y : first.slope.hips.y;
}

/// Puts each run of airborne keys on the parabola between the keys on either side of it.
void Curves::addFlights(const std::vector<MoveKey>& keys, float gravity) {
    for (int takeOff = 0, landing = 1; landing < std::ssize(keys); landing++) {
        if (keys[landing].airborne && landing + 1 < std::ssize(keys)) continue;
        const Knot &from = knots_[takeOff], &to = knots_[landing];
        for (int i = takeOff + 1; i < landing; i++) {
            Knot& knot = knots_[i];
            const float flown = knot.time - from.time, left = to.time - knot.time;
            const float height = glm::mix(from.pose.hips.y, to.pose.hips.y, flown / (flown + left)) +
                                 gravity * flown * left / 2;
            for (LegPose& leg : knot.pose.legs)
                leg.foot.y = std::max(leg.foot.y + height - knot.pose.hips.y, 0.02f);
            knot.pose.hips.y = height;
            knot.fliesHere = knots_[i + 1].fliesHere = true;
        }
        takeOff = landing;
    }
}

/// In the air it is the feet's height against the hips that must not overshoot.
void Curves::carryFeetInFlight(int index) {
    const Knot &before = knots_[index - 1], &after = knots_[index + 1];
    Knot& knot = knots_[index];
    const float first = knot.time - before.time, second = after.time - knot.time;
    for (int side = 0; side < 2; side++) {
        const auto tuck = [side](const Knot& at) { return at.pose.legs[side].foot.y - at.pose.hips.y; };
        const float rate = knot.slope.hips.y + monotoneSlope((tuck(knot) - tuck(before)) / first, first,
                                                             (tuck(after) - tuck(knot)) / second, second);
        // Any steeper, and the curve would dip through the floor.
        const float height = knot.pose.legs[side].foot.y;
        if (height > 0)
            knot.slope.legs[side].foot.y = std::clamp(rate, -2.6f * height / second, 2.6f * height / first);
    }
}

void Curves::setSlope(int index, bool loops, bool runsOn) {
    const int last = int(knots_.size()) - 1;
    // Each is the knot that ends the span.
    const int before = index > 0 ? index : (loops ? last : 1),
              after = index < last ? index + 1 : (loops ? 1 : last);
    const bool rests = endsAtRest(knots_[before].ease) || endsAtRest(knots_[after].ease) ||
                       ((index == 0 || index == last) && !loops && !runsOn);
    Channels slope{};
    const auto secondsOf = [this](int end) { return knots_[end].time - knots_[end - 1].time; };
    const Channels a = channelsOf(knots_[before - 1].pose), b = channelsOf(knots_[before].pose),
                   c = channelsOf(knots_[after - 1].pose), d = channelsOf(knots_[after].pose);
    for (int i = 0; i < kChannels && !rests; i++)
        slope[i] = monotoneSlope((b[i] - a[i]) / secondsOf(before), secondsOf(before),
                                 (d[i] - c[i]) / secondsOf(after), secondsOf(after));
    Knot& knot = knots_[index];
    knot.slope = std::bit_cast<KeyPose>(slope);
    for (int side = 0; side < 2; side++)
        if (isOnFloor(knot.pose.legs[side])) {
            knot.slope.legs[side].foot = vec3(0);
            knot.slope.legs[side].ankle.y = 0;
        }
}

int Curves::knotAfter(float time) const {
    return int(std::ranges::upper_bound(knots_.begin() + 1, knots_.end() - 1, time, {}, &Knot::time) -
               knots_.begin());
}

KeyPose Curves::at(float time) const {
    const int end = knotAfter(time);
    const Knot &from = knots_[end - 1], &to = knots_[end];
    const float seconds = to.time - from.time, u = std::clamp((time - from.time) / seconds, 0.0f, 1.0f);
    const Channels a = channelsOf(from.pose), b = channelsOf(to.pose);
    Channels values{};
    if (to.ease == Ease::Smooth) {
        const Channels aSlope = channelsOf(from.slope), bSlope = channelsOf(to.slope);
        for (int i = 0; i < kChannels; i++) values[i] = hermite(a[i], aSlope[i], b[i], bSlope[i], seconds, u);
    } else {
        const float share = to.ease == Ease::Linear ? u : eased(to.ease, u);
        for (int i = 0; i < kChannels; i++) values[i] = a[i] + share * (b[i] - a[i]);
    }
    auto pose = std::bit_cast<KeyPose>(values);
    if (to.fliesHere || from.fliesHere || (end + 1 < std::ssize(knots_) && knots_[end + 1].fliesHere))
        pose.hips.y =
            hermite(from.pose.hips.y, from.slope.hips.y, to.pose.hips.y, to.slope.hips.y, seconds, u);

    for (int side = 0; side < 2; side++) {
        const LegPose &start = from.pose.legs[side], &finish = to.pose.legs[side];
        const LegPose &startSlope = from.slope.legs[side], &finishSlope = to.slope.legs[side];
        // A foot leaves the floor before it sets off, and arrives before it comes down.
        const float along =
            u + 0.8f * u * (1 - u) * (float(isOnFloor(finish)) * u - float(isOnFloor(start)) * (1 - u));
        LegPose& leg = pose.legs[side];
        leg.foot = hermite(start.foot, startSlope.foot, finish.foot, finishSlope.foot, seconds, along);
        leg.foot.y = hermite(start.foot.y, startSlope.foot.y, finish.foot.y, finishSlope.foot.y, seconds, u);
        leg.ankle = hermite(start.ankle, startSlope.ankle, finish.ankle, finishSlope.ankle, seconds, u);
        leg.ankle.y =
            hermite(start.ankle.y, startSlope.ankle.y, finish.ankle.y, finishSlope.ankle.y, seconds, along);
        if (const float step = stepLength(start, finish);
            isOnFloor(start) && isOnFloor(finish) && step > kLeastStep)
            leg.foot.y =
                std::min(0.05f * std::sqrt(step) + 0.15f * step, 0.1f) * 16 * u * u * (1 - u) * (1 - u);
    }
    return pose;
}

bool Curves::isDown(int side, float time) const {
    const int end = knotAfter(time);
    const LegPose &start = knots_[end - 1].pose.legs[side], &finish = knots_[end].pose.legs[side];
    return isOnFloor(start) && isOnFloor(finish) && stepLength(start, finish) <= kLeastStep;
}

float Curves::legSpeed(float time) const {
    const int end = knotAfter(time);
    const Knot &from = knots_[end - 1], &to = knots_[end];
    return glm::mix(from.legSpeed, to.legSpeed, glm::smoothstep(from.time, to.time, time));
}

}  // namespace fieldwalk::keys
