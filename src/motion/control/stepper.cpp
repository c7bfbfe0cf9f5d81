#include "control/stepper.hpp"

#include <algorithm>

#include "control/detour.hpp"

namespace fieldwalk::control {
namespace {

constexpr float kInstant = 0.002f;  ///< seconds, for a velocity

// A foot's distance from its place, in leg lengths, with a turn counted by the radian.
constexpr float kTurnWeight = 0.42f;
constexpr float kUnstrained = 0.001f, kUntidy = 0.06f, kUnbearable = 0.48f;

constexpr float kHardestSwing = 9 * kGravity;
constexpr float kFurthestAside = 0.2f;  ///< leg lengths

float headingOf(vec3 way) { return std::atan2(way.x, way.z); }

double wrappedAngle(double angle) { return std::remainder(angle, 2 * std::numbers::pi); }

/// The furthest that a foot may be moved from rest to rest in this time.
float reachIn(float seconds) { return kHardestSwing * seconds * seconds / 6; }

/// To `goal`, from where a glide would get to if it only slowed to rest in this time.
dvec3 wayLeft(const Glide& glide, const dvec3& goal, float seconds) {
    return goal - glide.value - dvec3(glide.velocity * (seconds / 2));
}

/// As near to `goal` as a foot can stop in this time. It had better land out of place than jerk.
dvec3 withinReach(const Glide& glide, const dvec3& goal, float seconds) {
    const dvec3 way = wayLeft(glide, goal, seconds);
    const double most = reachIn(seconds);
    return goal - way * (1 - most / std::max(std::hypot(way.x, way.z, 0.15 * way.y), most));
}

double levelLength(const dvec3& way) { return std::hypot(way.x, way.z); }

}  // namespace

float Stepper::distanceBetween(const dvec3& print, const dvec3& other) const {
    const dvec3 apart = print - other;
    return float(std::hypot(apart.x / body_.legLength, apart.z / body_.legLength,
                            kTurnWeight * wrappedAngle(apart.y)));
}

void Stepper::start() {
    own_ = tick_.track->feetAt(tick_.phase);
    for (int side = 0; side < 2; side++) tick_.feet[side] = {.offset = {tick_.root.value}};
}

void Stepper::advance(const Placement& moved) {
    own_ = tick_.track->feetAt(tick_.phase);
    for (int side = 0; side < 2; side++) {
        FootCourse& course = tick_.feet[side];
        course.offset.advance();
        const dvec3 shift = course.print(moved, 0) - course.offset.value;
        course.offset.value += shift;
        states_[side].goal += shift;
        course.turn += moved.heading;
        course.age += kTick;
    }
}

ShownFoot Stepper::shown(int side) const {
    const FootCourse& course = tick_.feet[side];
    const double later = tick_.phaseAt(kInstant);
    stance::FootPlace now = own_[side], next = tick_.track->feetAt(later)[side];
    const dvec3 print = course.print(now.print, 0);
    dvec3 moved = course.print(tick_.track->between(tick_.phase, later) * next.print, kInstant) - print;
    moved.y = wrappedAngle(moved.y);
    course.lift(0, now);
    course.lift(kInstant, next);
    const vec3 held(now.pitch, now.roll, std::max(now.gap, 0.0f));
    const auto footfall = tick_.track->nextFootfall(side, tick_.phase);
    const bool swings = footfall && footfall->lift <= tick_.phase, down = !swings && !course.isStepping();
    return {print, down ? vec3(0) : vec3(moved) / kInstant,
            held,  (vec3(next.pitch, next.roll, std::max(next.gap, 0.0f)) - held) / kInstant,
            down,  down ? 0 : std::max(states_[side].swingLeft - kTick, 0.0f)};
}

float Stepper::misfit(const std::array<ShownFoot, 2>& feet, const Track& track, double phase) const {
    const stance::Feet own = track.feetAt(phase);
    Momentum ahead = momentum_;
    ahead.wantedCruise = track.cruise();
    float misfit = 0;
    for (int side = 0; side < 2; side++) {
        const auto footfall = track.nextFootfall(side, phase);
        if (!footfall) continue;
        const ShownFoot& foot = feet[side];
        const auto toLift = float((footfall->lift - phase) * track.seconds());
        const auto toLand = float((footfall->land - phase) * track.seconds());
        const auto swing = float((footfall->land - footfall->lift) * track.seconds());
        if (toLift > 0 && foot.down) {
            // What counts is how far back the leg will be when it lifts.
            const Placement atLift = track.between(footfall->lift, phase) * own[side].print;
            const float off =
                distanceBetween(foot.print, placedAt(tick_.root.value, ahead.after(toLift) * atLift));
            misfit += off * off + 0.03f * std::abs(foot.held.x - own[side].pitch);
        } else if (toLift > 0) {
            misfit += 0.05f + 2 * foot.swingLeft / momentum_.tempo;
        } else if (foot.down) {
            misfit += 0.02f - 0.4f * toLift / swing;
        } else {
            const float late = (toLand - foot.swingLeft) / momentum_.tempo;
            misfit += late * late;
        }
    }
    return misfit;
}

Stepper::Landing Stepper::landingOf(const Footfall& footfall) const {
    const Track& track = *tick_.track;
    const Placement there =
        momentum_.after(secondsTo(footfall.settled)) * track.unsteady(tick_.phase, footfall.settled);
    return {track.between(tick_.phase, footfall.settled) * footfall.print,
            placedAt(tick_.root.value, there * footfall.print)};
}

Stepper::Landing Stepper::landingOfStep(int side, float seconds) const {
    // The foot then stands for about as long as the other takes to step.
    const Track& track = *tick_.track;
    const auto footfall = track.nextFootfall(side, tick_.phase);
    const float stands = footfall ? std::max(secondsTo(footfall->lift) - seconds, 0.0f) : 1e3f;
    seconds += std::min(stands, stepSeconds(0.2f)) / 2;
    const double then = tick_.phase + seconds * tick_.phaseRate;
    const Placement there =
        momentum_.after(seconds) * track.unsteady(tick_.phase, then) * track.between(then, tick_.phase);
    return {own_[side].print, placedAt(tick_.root.value, there * own_[side].print)};
}

dvec3 Stepper::offsetFor(int side, const Landing& landing) const {
    const FootCourse& course = tick_.feet[side];
    return landing.print - course.print(landing.own, 0) + course.offset.value;
}

float Stepper::stepSeconds(float length) const {
    const float haste = 1 + 0.13f * std::abs(momentum_.spin) * momentum_.tempo;
    return momentum_.tempo * (0.26f + 0.17f * std::sqrt(length)) / haste;
}

void Stepper::hold(int side, const ShownFoot& foot, float seconds) {
    FootCourse& course = tick_.feet[side];
    course.age = 0;
    course.seconds = seconds;
    course.tilt = foot.held;
    course.tiltRate = foot.heldRate;
    course.aloft = false;
    course.gap = foot.held.z;
    course.gapRate = foot.heldRate.z;
    course.arc = 0;
}

void Stepper::beginStep(int side, const ShownFoot& foot) {
    const auto footfall = tick_.track->nextFootfall(side, tick_.phase);
    const float usual = stepSeconds(0.2f);
    // A step that would run into the move's own swing becomes part of it.
    const float room = footfall ? secondsTo(footfall->lift) - 2 * kTick : 1e3f;
    const bool joins = room < (foot.down ? 0.65f : 0.4f) * usual;
    const Landing landing = joins ? landingOf(*footfall) : landingOfStep(side, std::min(usual, room));
    const float length = distanceBetween(foot.print, landing.print);
    const float arc =
        std::min({0.02f + 0.12f * length, 0.08f, joins ? 1 : 0.08f * room / usual}) * body_.legLength;
    float seconds = foot.down ? stepSeconds(length) : std::max(foot.swingLeft, 0.7f * stepSeconds(length));
    FootCourse& course = tick_.feet[side];
    rebase(side, foot, float(wrappedAngle(foot.print.y - own_[side].print.heading)), 1);
    bool isCarried = false;  // by the move's own swing, which is under way and long enough
    bool keepsUp = false;    // the move's foot is going the same way, so the step need not take its own
    if (joins) {
        const float toLand = secondsTo(footfall->land);
        const double alone = levelLength(wayLeft({foot.print, foot.printRate}, landing.print, toLand));
        const double along =
            foot.down ? alone : levelLength(wayLeft(course.offset, offsetFor(side, landing), toLand));
        // Coming down counts thrice, since the knee straightens through it.
        isCarried = footfall->lift <= tick_.phase &&
                    toLand > (foot.down ? 0.6f * seconds : 0.7f * foot.swingLeft) &&
                    std::hypot(std::min(alone, along), 3 * foot.held.z) < reachIn(toLand);
        keepsUp = !tick_.track->travels() || (isCarried && along < alone);
        seconds = isCarried ? std::clamp(toLand, 4 * kTick, seconds) : std::max(toLand, 0.7f * seconds);
    } else {
        seconds = std::min({seconds, 1.2f * usual, room});
    }
    hold(side, foot, seconds);
    course.aloft = true;
    course.arc = isCarried && !foot.down ? 0 : std::max(arc - std::max(foot.held.z, own_[side].gap), arc / 4);
    if (!keepsUp) rebase(side, foot, 0, 0);
    states_[side].down = false;
}

/// Changes how the move's prints are turned and stretched, and leaves the foot where it is shown.
void Stepper::rebase(int side, const ShownFoot& foot, float turn, float stretch) {
    FootCourse& course = tick_.feet[side];
    course.turn = turn;
    course.stretch = stretch;
    course.offset = {};
    const ShownFoot bare = shown(side);
    course.offset = {foot.print - bare.print, foot.printRate - bare.printRate};
    states_[side].hasGoal = false;
}

void Stepper::takeOver(const std::array<ShownFoot, 2>& feet, float seconds) {
    own_ = tick_.track->feetAt(tick_.phase);
    for (int side = 0; side < 2; side++) {
        const auto footfall = tick_.track->nextFootfall(side, tick_.phase);
        if (!feet[side].down || (footfall && footfall->lift <= tick_.phase)) {
            beginStep(side, feet[side]);
            continue;
        }
        hold(side, feet[side],
             std::min(seconds, footfall ? std::max(secondsTo(footfall->lift), 0.2f) : seconds));
        rebase(side, feet[side], float(wrappedAngle(feet[side].print.y - own_[side].print.heading)), 1);
        states_[side].down = true;
    }
}

/// Whether the leg will shortly be stretched further than both a walk and the move itself would have it.
bool Stepper::isLeftBehind(int side) const {
    constexpr float kLongestReach = 0.5f, kSpare = 0.1f;  // leg lengths
    const float soon = 0.09f * momentum_.tempo;
    const double then = tick_.phaseAt(soon);
    const vec3 hip = kLeft * body_.skeleton.offset[kLegs[side].root].x;
    const vec3 leaning = vec3(tick_.lean.value) * vec3(1, 0, 1) * (body_.legLength / 2);
    const vec3 hipThen = momentum_.after(soon) * tick_.track->unsteady(tick_.phase, then) * (hip + leaning);
    const vec3 print = seenFrom(tick_.root.value, tick_.feet[side].print(own_[side].print, 0)).position;
    const float own = glm::distance(tick_.track->between(tick_.phase, then) * hip, own_[side].print.position);
    return glm::distance(hipThen, print) >
           std::max(kLongestReach * body_.legLength, own + kSpare * body_.legLength);
}

void Stepper::stepIfOutOfPlace() {
    const float usual = stepSeconds(0.2f);
    std::array<float, 2> needs{}, freeFor{};
    strain_ = 0;
    for (int side = 0; side < 2; side++) {
        const dvec3 print = tick_.feet[side].print(own_[side].print, 0);
        const float strain = distanceBetween(print, placedAt(tick_.root.value, own_[side].print));
        strain_ = std::max(strain_, strain);
        const auto footfall = tick_.track->nextFootfall(side, tick_.phase);
        if (tick_.feet[side].isStepping()) continue;
        freeFor[side] = footfall ? secondsTo(footfall->lift) : 1e3f;
        if (freeFor[side] > 4 * kTick && (strain > kUnbearable || isLeftBehind(side))) {
            beginStep(side, shown(side));
            freeFor[side] = 0;
        } else if (freeFor[side] > 0.9f * usual && !tick_.track->travels()) {
            // The foot on the inside of a turn goes first, or the other would step on it.
            needs[side] = distanceBetween(print, landingOfStep(side, usual).print) *
                          (momentum_.turnLeft * kLegs[side].side > 0 ? 1.15f : 1);
        }
    }
    const int side = needs[1] > needs[0] ? 1 : 0;
    if (needs[side] > kUntidy && freeFor[1 - side] > usual) beginStep(side, shown(side));
}

void Stepper::steer(int side) {
    FootCourse& course = tick_.feet[side];
    State& state = states_[side];
    const auto footfall = tick_.track->nextFootfall(side, tick_.phase);
    const float stepLeft = course.isStepping() ? course.seconds - course.age : 0;
    const bool swings =
        footfall && secondsTo(footfall->lift) < (course.isStepping() ? stepLeft : 1.5f * kTick);
    if (!swings && !course.isStepping()) {
        if (!state.down) {
            const ShownFoot foot = shown(side);
            rebase(side, foot, float(wrappedAngle(foot.print.y - own_[side].print.heading)), 1);
        }
        state = {};
        course.offset = {course.offset.value};
        return;
    }

    state.swingLeft = std::max(stepLeft, swings ? secondsTo(footfall->land) : 0);
    const Landing landing = swings ? landingOf(*footfall) : landingOfStep(side, stepLeft);
    if (const vec3 ownWay = landing.own.position - own_[side].print.position;
        state.down && tick_.track->travels() && glm::length(ownWay) > 0.3f * body_.legLength) {
        // The move's own swing is turned and stretched to span the two prints.
        const ShownFoot foot = shown(side);
        const vec3 way = placementOf(landing.print - foot.print).position;
        rebase(side, foot, headingOf(way) - headingOf(ownWay),
               std::min(glm::length(way) / glm::length(ownWay), 1.3f));
    }
    state.down = false;

    dvec3 goal = offsetFor(side, landing) + dvec3(state.aside);
    goal.y = course.offset.value.y + wrappedAngle(goal.y - course.offset.value.y);
    // Just before it lands, it is too late for a foot to change its mind.
    const float heed = state.hasGoal ? glm::smoothstep(0.07f, 0.25f, state.swingLeft / momentum_.tempo) : 1;
    state.goal = glm::mix(state.goal, goal, double(heed));
    state.hasGoal = true;

    const float ticksLeft = std::floor(state.swingLeft / kTick - 0.25f);
    const bool isUp =
        course.isStepping() ? course.age > 0 || course.gap > 1e-3f : footfall->lift <= tick_.phase;
    // A foot that a gesture holds up for long does not wait until the end to find its place.
    const float seconds = std::min(ticksLeft * kTick, tick_.track->travels() ? 1e3f : 0.3f * momentum_.tempo);
    state.aimed = ticksLeft >= 1 && isUp ? seconds : 0;
    if (ticksLeft < 1)
        course.offset.aim(course.offset.at(kTick / 2), vec3(0), kTick);
    else if (isUp)
        course.offset.aim(withinReach(course.offset, state.goal, seconds), vec3(0), seconds);
}

void Stepper::passOtherLeg(int side) {
    const vec2 aimed(states_[0].aimed, states_[1].aimed);
    // A foot that keeps to the move's own way has the room that the move gave it.
    if (aimed[side] <= 3 * kTick || (strain_ < kUnstrained && momentum_.spin == 0)) return;
    const Detour detour = detourOf(body_, tick_, momentum_, side, aimed);
    tick_.feet[side].offset.bow(detour.middle, aimed[side]);
    // By halves, since the other foot may be making room too.
    vec3& aside = states_[side].aside;
    aside = noLongerThan(aside + detour.end / 2.0f, kFurthestAside * body_.legLength);
}

void Stepper::plan() {
    stepIfOutOfPlace();
    steer(0);
    steer(1);
    for (int side = 0; side < 2; side++) passOtherLeg(side);
}

}  // namespace fieldwalk::control
