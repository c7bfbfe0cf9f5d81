#include "control/controller.hpp"

#include <algorithm>
#include <utility>

namespace fieldwalk::control {
namespace {

// In units of sqrt(g * leg length), in which a walk goes at 0.4 and a run at 1.15.
constexpr float kEntrySlack = 0.2f;  ///< how much faster than a move's own pace the figure may enter it
constexpr float kLeastToLeap = 0.18f, kFastestWalk = 0.65f;

constexpr float kLeanShare = 0.62f;  ///< of the angle that would balance the push
constexpr float kLookAhead = 0.2f;   ///< seconds of the turn
constexpr float kWalkingSoftness = 0.04f, kRunningSoftness = 0.075f;  ///< leg lengths; see `standOn`
constexpr float kWidestSpread = 0.4f;                                 ///< radians
constexpr float kMostHurry = 1.9f, kMostHurryInTurn = 1.5f;
constexpr float kMostTurnInStride = glm::radians(115.0f);

float froudeSpeed(const Body& body) { return std::sqrt(kGravity * body.legLength); }

/// Enough for a change that comes without warning; a runner's knee straightens fastest.
float readySoftness(const Body& body, const Momentum& momentum) {
    const float pace = glm::length(momentum.cruise) / froudeSpeed(body);
    return 0.006f + 0.018f * pace * pace;
}

/// No more than is needed, since it lowers the hips.
float unsettledSoftness(const Body& body, const Momentum& momentum) {
    const float pace =
        std::max(glm::length(momentum.cruise), glm::length(momentum.wantedCruise)) / froudeSpeed(body);
    return glm::mix(kWalkingSoftness, kRunningSoftness, glm::smoothstep(0.4f, 0.8f, pace));
}

bool isFloored(const Track& track) { return track.isNamed("fall") || track.isNamed("get_up"); }

/// A gesture or a leap has its own footwork, which leaves few steps to turn by.
float agilityIn(const Track& track) { return isFloored(track) ? 0 : track.move().loops() ? 1 : 0.4f; }

/// A bigger change of pose takes longer.
float handoverSeconds(const Body& body, const Pose& from, const Pose& to) {
    float largest = 3 * glm::distance(from.root, to.root) / body.legLength;
    for (int joint = 0; joint < kHipL; joint++)
        largest = std::max(
            largest,
            2 * std::acos(std::min(std::abs(glm::dot(from.rotation[joint], to.rotation[joint])), 1.0f)));
    for (int side = 0; side < 2; side++)
        largest = std::max(largest, std::abs(from.flexion[side] - to.flexion[side]));
    return 0.16f + 0.2f * std::sqrt(largest);
}

}  // namespace

Controller::Controller(Repertoire& repertoire, const Track& first)
    : repertoire_(repertoire),
      body_(repertoire.physique().body),
      tick_{.track = &first, .phaseRate = float(1 / first.seconds())},
      momentum_{.tempo = repertoire.physique().fallTime(),
                .wantedCruise = first.cruise(),
                .agility = agilityIn(first),
                .cruise = first.cruise()},
      stepper_(body_, tick_, momentum_),
      base_(first.move().loops() ? &first : &repertoire.track("idle")),
      performing_(!first.move().loops()) {
    tick_.root.velocity = valuesOf(first.between(0, tick_.phaseAt(kTick))) / double(kTick);
    tick_.give.value.y = readySoftness(body_, momentum_);
    tick_.spread.value = wantedSpread();
    stepper_.start();
}

void Controller::perform(const Track& track) {
    asked_ = &track;
    cutShort_ = performing_;
}

void Controller::cutShort() {
    asked_ = nullptr;
    cutShort_ = performing_;
}

void Controller::turn(float angle, float rate) {
    momentum_.turnLeft = angle;
    momentum_.turnRate = rate;
}

float Controller::fastestEntry(const Track& track) const {
    const double instant = kTick / track.seconds();
    const float own = glm::length(track.between(0, instant).position) / kTick;
    return std::max(own, glm::length(track.cruise())) + kEntrySlack * froudeSpeed(body_);
}

float Controller::secondsToSlowFor(const Track& track) const {
    if (track.isNamed("jump") && !repertoire_.leaps().empty()) return 0;
    return momentum_.secondsToSlow(fastestEntry(track), glm::length(track.cruise()));
}

bool Controller::mayLeave() const {
    constexpr double kSettling = 0.8;  // the phase from which a gesture gives way to a gait
    constexpr double kLanded = 0.87;
    if (!performing_ || tick_.phaseAt(2 * kTick) >= 1) return true;
    if (isFloored(*tick_.track)) return false;
    if (!stepper_.isDown(0) && !stepper_.isDown(1)) return false;
    if (leaping_) return tick_.phase > kLanded;
    return cutShort_ || (base_->isGait() && tick_.phase > kSettling);
}

std::pair<double, float> Controller::bestEntry(const Track& track, double share) const {
    constexpr int kTries = 48;
    const std::array feet{stepper_.shown(0), stepper_.shown(1)};
    std::pair<double, float> best{0, 1e30f};
    for (int i = 0; i < kTries * share; i++)
        if (const float misfit = stepper_.misfit(feet, track, double(i) / kTries); misfit < best.second)
            best = {double(i) / kTries, misfit};
    return best;
}

bool Controller::leapIfMoving() {
    constexpr double kRunUp = 0.2;  // the share of a leap in which it may be joined
    if (!asked_ || !asked_->isNamed("jump") || momentum_.cruise.z < kLeastToLeap * froudeSpeed(body_))
        return false;
    const Track* chosen = nullptr;
    std::pair<double, float> best;
    for (const Track* leap : repertoire_.leaps())
        if (const auto entry = bestEntry(*leap, kRunUp); !chosen || entry.second < best.second) {
            chosen = leap;
            best = entry;
        }
    if (!chosen) return false;
    asked_ = nullptr;
    enter(*chosen, best.first, true);
    leaping_ = true;
    return true;
}

void Controller::chooseMove() {
    if (!mayLeave()) return;
    if (tick_.track->isNamed("fall") && performing_) {
        if (asked_ && asked_->isNamed("get_up")) asked_ = nullptr;
        if (cutShort_ || base_->isGait()) enter(repertoire_.track("get_up"), 0, true);
        return;
    }
    if (leapIfMoving()) return;
    const Track* next = &wanted();
    if (!asked_ && !performing_ && next == tick_.track) return;
    const float speed = glm::length(momentum_.cruise);
    const bool brakes = speed > fastestEntry(*next);
    if (brakes) {
        if (tick_.track->isGait()) return;
        next = &repertoire_.track(speed > kFastestWalk * froudeSpeed(body_) ? "run" : "walk");
        if (next == tick_.track) return;
    }
    const bool performs = asked_ && !brakes;
    if (performs) asked_ = nullptr;
    enter(*next, next->isGait() ? bestEntry(*next, 1).first : 0, performs);
}

void Controller::enter(const Track& track, double phase, bool performs) {
    constexpr float kInterval = 0.002f;
    const std::array feet{stepper_.shown(0), stepper_.shown(1)};
    stance::Feet unused;
    const Carriage before = tick_.carriageAt(body_, -kInterval, unused),
                   from = tick_.carriageAt(body_, 0, unused);
    const auto unsteadyVelocity = [this] {
        const double instant = tick_.phaseRate * kTick;
        return tick_.track->unsteady(tick_.phase, tick_.phase + instant).position / kTick;
    };
    momentum_.cruise += unsteadyVelocity();
    tick_.track = &track;
    tick_.phase = phase;
    tick_.phaseRate = float(1 / track.seconds());
    tick_.phaseRateChange = 0;
    tick_.handover = nullptr;
    momentum_.cruise -= unsteadyVelocity();
    momentum_.wantedCruise = track.cruise();
    momentum_.agility = agilityIn(track);

    const Carriage to = tick_.carriageAt(body_, 0, unused);
    // A gesture opens with its anticipation, which a slow handover would swallow.
    const float seconds =
        handoverSeconds(body_, from.pose, to.pose) * momentum_.tempo * (performs ? 0.7f : 1);
    tick_.handover = std::make_shared<const Handover>(before, from, kInterval, to, seconds);
    tick_.handoverAge = 0;
    stepper_.takeOver(feet, seconds);
    performing_ = performs;
    leaping_ = cutShort_ = false;
    changes_++;
}

void Controller::moveRoot() {
    const Track& track = *tick_.track;
    if (leaping_) {
        const float own = track.cruise().z;
        momentum_.wantedCruise = kForward * std::clamp(momentum_.cruise.z, 0.55f * own, 1.15f * own);
    } else {
        momentum_.wantedCruise = (performing_ ? track : wanted()).cruise();
        if (slowingFor_ && !performing_) momentum_.wantedCruise = slowingFor_->cruise();
    }

    // A gait that is going faster than its own pace, or round a tight corner, takes quicker steps.
    float hurry = 1;
    if (track.isGait()) {
        const float pace = glm::length(momentum_.cruise) / glm::length(track.cruise());
        const float turning = std::abs(momentum_.spin) * float(track.seconds()) / kMostTurnInStride;
        hurry = std::max({1.0f, std::min(pace, kMostHurry), std::min(turning, kMostHurryInTurn)});
    }
    tick_.phaseRateChange = (hurry / float(track.seconds()) - tick_.phaseRate) / (0.12f * momentum_.tempo);

    // The feet look ahead from the tick's start, so they are planned before the momentum moves on.
    stepper_.plan();
    const double end = tick_.phaseAt(kTick), instant = kTick * tick_.phaseRate;
    const Placement steered = momentum_.advance(kTick);
    turnedInTick_ = steered.heading;
    const dvec3 goal = placedAt(tick_.root.value, steered * track.unsteady(tick_.phase, end));
    const Placement ahead = track.unsteady(end, end + instant), behind = track.unsteady(end, end - instant);
    const Placement rate{momentum_.cruise + (ahead.position - behind.position) / (2 * kTick),
                         momentum_.spin + (ahead.heading - behind.heading) / (2 * kTick)};
    tick_.root.aim(goal, placedAt(goal, rate) - goal, kTick);
}

void Controller::leanAndGive() {
    const float tempo = momentum_.tempo;
    const vec3 felt = momentum_.push + glm::cross(kUp * momentum_.spin, momentum_.cruise);
    const float look = std::clamp(kLookAhead * tempo * momentum_.spin, -0.6f, 0.6f);
    tick_.lean.spring(
        {kLeanShare * std::atan(felt.x / kGravity), look, kLeanShare * std::atan(felt.z / kGravity)},
        vec3(16, 22, 16) / tempo);

    // The hips move over the standing foot while the other takes a step of its own.
    float sway = 0;
    for (int side = 0; side < 2; side++)
        if (const FootCourse& foot = tick_.feet[side];
            foot.isStepping() && foot.age < 0.7f * foot.seconds && !tick_.track->isGait())
            sway -= kLegs[side].side * 0.6f * body_.skeleton.offset[kHipL].x;
    const bool unsettled = tick_.handover || stepper_.strain() > (tick_.track->isGait() ? 0.004f : 0.08f) ||
                           std::abs(momentum_.spin) > 0.1f || glm::length(momentum_.push) > 0.2f;
    const float softness = unsettled ? unsettledSoftness(body_, momentum_) : readySoftness(body_, momentum_);
    tick_.give.spring({sway, softness, float(tick_.track->isGait())},
                      vec3(14, unsettled ? 24 : 7, 14) / tempo);
}

/// A turn lays the chain against the hip, where a fist that swings close by would crush it.
vec3 Controller::wantedSpread() const {
    const float pace = glm::length(tick_.track->cruise()) / froudeSpeed(body_);
    vec3 spread(0);
    if (const Limb* arm = repertoire_.chainArm()) spread[arm->index] = std::min(0.5f * pace, kWidestSpread);
    return spread;
}

const Tick& Controller::next() {
    if (std::exchange(started_, true)) {
        const double end = tick_.phaseAt(kTick);
        const Placement moved = tick_.track->between(tick_.phase, end);
        tick_.phase = tick_.track->move().loops() ? wrapPhase(end) : end;
        tick_.phaseRate += kTick * tick_.phaseRateChange;
        tick_.handoverAge += kTick;
        if (tick_.handover && tick_.handoverAge >= tick_.handover->seconds()) tick_.handover = nullptr;
        for (Glide* glide : {&tick_.root, &tick_.lean, &tick_.give, &tick_.spread}) glide->advance();
        stepper_.advance(moved);
    }
    chooseMove();
    moveRoot();
    leanAndGive();
    tick_.spread.spring(wantedSpread(), vec3(9 / momentum_.tempo));
    return tick_;
}

}  // namespace fieldwalk::control
