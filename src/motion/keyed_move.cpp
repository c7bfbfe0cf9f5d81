#include "fieldwalk/motion/keyed_move.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/key_pose.hpp"
#include "keys/curves.hpp"
#include "keys/lying.hpp"
#include "stance/arm_room.hpp"

namespace fieldwalk {
namespace keys {
namespace {

std::vector<MoveKey> inOrder(std::vector<MoveKey> keys) {
    std::ranges::stable_sort(keys, {}, &MoveKey::time);
    return keys;
}

MoveKey movedOn(MoveKey key, float seconds, float travel) {
    key.time += seconds;
    for (LegPose& leg : key.pose.legs) leg.foot.z += travel;
    return key;
}

/// In order, and from one end of the move to the other. A loop runs from its first key round to it again.
std::vector<MoveKey> endToEnd(const KeyedMoveSettings& move) {
    std::vector<MoveKey> keys = move.keys.empty() ? std::vector<MoveKey>(1) : inOrder(move.keys);
    if (move.loop) {
        const MoveKey again = movedOn(keys.front(), move.seconds, move.travel);
        if (keys.size() > 1 && again.time - keys.back().time < kLeastKeyGap) keys.pop_back();
        keys.push_back(again);
        return keys;
    }
    if (keys.front().time > 0) keys.insert(keys.begin(), MoveKey{.pose = keys.front().pose});
    if (keys.back().time < move.seconds) keys.push_back({.time = move.seconds, .pose = keys.back().pose});
    return keys;
}

/// Heavy bodies take longer over a gesture, but everything falls alike.
void pace(const KeyedMoveSettings& move, const Physique& physique, std::vector<MoveKey>& keys) {
    const std::vector<MoveKey> given = keys;
    const int count = int(keys.size());
    keys[0].time *= physique.heft();
    for (int i = 1; i < count; i++) {
        bool byGravity = move.travel != 0;
        for (int near = std::max(i - 2, 0); near <= std::min(i + 1, count - 1); near++)
            byGravity = byGravity || given[near].airborne;
        keys[i].time = keys[i - 1].time + (given[i].time - given[i - 1].time) *
                                              (byGravity ? physique.fallTime() : physique.heft());
    }
}

/// Piecewise linear, from the x of `pairs` to their y, or back.
float mapped(const std::vector<vec2>& pairs, int from, float value) {
    const auto end = std::ranges::upper_bound(pairs.begin() + 1, pairs.end() - 1, value, {},
                                              [from](vec2 pair) { return pair[from]; });
    const vec2 a = *(end - 1), b = *end;
    return glm::mix(a[1 - from], b[1 - from], (value - a[from]) / (b[from] - a[from]));
}

}  // namespace
}  // namespace keys

void checkKey(const KeyedMoveSettings& move, std::size_t index) {
    const float time = move.keys[index].time;
    if (time > move.seconds)
        throw KeyError("time",
                       fmt::format("({}) is past the move's end at seconds = {}", time, move.seconds));
    for (std::size_t i = 0; i < index; i++)
        if (std::abs(move.keys[i].time - time) < kLeastKeyGap)
            throw KeyError("time", fmt::format("({}) is already the time of key {}", time, i + 1));
}

struct KeyedMove::Fitted {
    keys::Curves curves;
    std::vector<vec2> times;  ///< of each key: as given, and as played
    Placement first, last;    ///< under the hips
    float tailLength;
    stance::ArmRoom room;

    float seconds() const { return times.back().y - times.front().y; }
};

KeyedMove::KeyedMove(const KeyedMoveSettings& settings, const Physique& physique)
    : Move(std::string(trimmed(settings.name))),
      body_(physique.body),
      loops_(settings.loop),
      travel_(settings.travel),
      trail_(settings.trail * (settings.paced ? physique.heft() : 1)) {
    const std::vector<MoveKey> given = keys::endToEnd(settings);
    std::vector<MoveKey> played = given;
    if (settings.paced) keys::pace(settings, physique, played);
    std::vector<vec2> times;
    for (std::size_t i = 0; i < played.size(); i++) {
        keys::restOnFloor(physique, played[i].pose);
        times.emplace_back(given[i].time, played[i].time);
    }
    const auto under = [this](const MoveKey& key) {
        return Placement{key.pose.hips * vec3(1, 0, 1) * body_.legLength, glm::radians(key.pose.pelvis.y)};
    };
    auto fitted = std::make_shared<Fitted>(
        Fitted{keys::Curves(played, kGravity / body_.legLength, loops_, travel_ != 0), std::move(times),
               under(played.front()), under(played.back()), physique.tailLength()});
    fitted_ = fitted;
    fitted->room = stance::ArmRoom(
        physique, [this](double phase) { return poseBeforeRoom(phase); }, seconds(), loops_);
}

double KeyedMove::seconds() const { return fitted_->seconds(); }

KeyPose KeyedMove::valuesAt(double phase) const {
    // A loop's curves start at its first key, so the time before that key is the end of the lap before.
    const float laps = loops_ ? std::floor(float(phase) - fitted_->times[0].y / fitted_->seconds()) : 0;
    KeyPose values = fitted_->curves.at(float((phase - laps) * seconds()));
    for (LegPose& leg : values.legs) leg.foot.z += laps * travel_;
    return values;
}

Pose KeyedMove::poseBeforeRoom(double phase) const {
    KeyPose values = valuesAt(phase);
    for (LegPose& leg : values.legs) leg.foot.z -= float(phase) * travel_;
    if (trail_ > 0) {
        const auto behind = [&](int links) { return valuesAt(phase - links * trail_ / seconds()); };
        const KeyPose once = behind(1), twice = behind(2), thrice = behind(3);
        values.chest = once.chest;
        values.neck = twice.neck;
        values.head = thrice.head;
        for (int side = 0; side < 2; side++)
            values.arms[side] = {once.arms[side].shoulder, twice.arms[side].elbow, thrice.arms[side].wrist};
    }
    // The zone that holds a straightening knee to about 15 g.
    const float time = float(phase * seconds());
    const float speed =
        fitted_->curves.legSpeed(time < fitted_->times[0].y ? time + fitted_->seconds() : time);
    const float softness = 0.002f + std::pow(speed * speed * body_.legLength / 600, 2.0f / 3);
    return poseOf(body_, values, std::min(softness, 0.08f), keys::hipTwistFor(fitted_->tailLength, values));
}

Pose KeyedMove::pose(double phase) const {
    phase = within(phase);
    Pose pose = poseBeforeRoom(phase);
    fitted_->room.apply(body_, phase, pose);
    return pose;
}

bool KeyedMove::isPlanted(const Limb& leg, double phase) const {
    const auto time = float(within(phase) * seconds());
    return fitted_->curves.isDown(leg.side > 0 ? 0 : 1,
                                  time < fitted_->times[0].y ? time + fitted_->seconds() : time);
}

Placement KeyedMove::place(double phase) const {
    if (loops_) return {};
    const float share = glm::smoothstep(0.0f, 1.0f, float(phase));
    return {glm::mix(fitted_->first.position, fitted_->last.position, share),
            glm::mix(fitted_->first.heading, fitted_->last.heading, share)};
}

vec3 KeyedMove::focus(double phase) const {
    const float lift = std::max(valuesAt(within(phase)).hips.y, 0.0f);
    const vec3 raised = kUp * (body_.legLength * lift * lift / (lift + 0.2f));
    const vec3 first = fitted_->first.position, way = fitted_->last.position - first;
    if (loops_ || way == vec3(0)) return place(phase).position + raised;
    // A fall gets most of the way early on, so the camera goes by the hips and not by the clock.
    constexpr int kLooksEachWay = 2;
    constexpr double kApart = 0.08;  // seconds
    float share = 0;
    for (int i = -kLooksEachWay; i <= kLooksEachWay; i++) {
        const vec3 hips = valuesAt(within(phase + i * kApart / seconds())).hips * body_.legLength;
        share +=
            glm::smoothstep(0.0f, glm::dot(way, way), glm::dot(hips - first, way)) / (2 * kLooksEachWay + 1);
    }
    return first + share * way + raised;
}

double KeyedMove::phaseOf(float keyTime) const {
    return keys::mapped(fitted_->times, 0, keyTime) / seconds();
}

float KeyedMove::keyTimeAt(double phase) const {
    return keys::mapped(fitted_->times, 1, float(phase * seconds()));
}

}  // namespace fieldwalk
