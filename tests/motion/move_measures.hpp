// Measures any move from its finished joints alone, and makes sequences at random.
#pragma once

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/motion/actor.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "support/dice.hpp"

namespace fieldwalk::test {

inline const std::vector<std::string> kBodies{"four-head", "adult",  "chibi", "brute",
                                              "lanky",     "portly", "runway"};

inline Scene scenePlaying(const std::string& move, const std::string& preset = "four-head") {
    Scene scene = presetScene(preset);
    scene.moves.playing = move;
    return scene;
}

inline Joints jointsOf(const Actor& actor, double phase) {
    return forwardKinematics(actor.body().skeleton, actor.pose(phase));
}

/// The worst of each kind. Lengths are in heights.
struct MoveFaults {
    float slip = 0, hover = 0;  ///< a second, of a sole within 0.01% and 0.1% of the floor
    float sunk = 0;
    float pop = 0;  ///< a joint's acceleration, in g
    float downShare = 0;
    double popSeconds = 0;  ///< when
    int popJoint = 0;

    bool holds() const { return slip < 0.002f && hover < 0.03f && sunk < 5e-4f && pop < 50; }
    std::string text() const {
        return fmt::format("slip {:.4f} hover {:.4f} sunk {:.5f} down {:.2f} pop {:.0f} g of {} at {:.3f} s",
                           slip, hover, sunk, downShare, pop, kJointNames[popJoint], popSeconds);
    }
};

inline MoveFaults faultsOf(const Actor& actor) {
    const Body& body = actor.body();
    const int count = std::max(int(480 * actor.seconds()), 60);
    const auto step = float(actor.seconds() / count);
    const vec3 floorStep = kForward * (actor.strideLength() / float(count));
    MoveFaults faults;
    std::array<vec2, 2> slid{};
    Joints before = jointsOf(actor, 0), now = before;
    for (int i = 1; i <= count; i++) {
        const Joints next = jointsOf(actor, double(i) / count);
        for (int joint = 0; joint < kJointCount && i > 1; joint++) {
            const vec3 kink =
                (next.position[joint] - now.position[joint]) - (now.position[joint] - before.position[joint]);
            if (const float pop = glm::length(kink) / (step * step * kGravity); !(pop <= faults.pop)) {
                faults.pop = pop;
                faults.popSeconds = (i - 1) * step;
                faults.popJoint = joint;
            }
        }
        float lowest = body.height;
        for (int side = 0; side < 2; side++) {
            const Joint ankle = kLegs[side].end;
            const vec3 sole = glm::normalize(body.foot.toe - body.foot.heel);
            const vec3 turn = glm::cross(now.axes[ankle] * sole, next.axes[ankle] * sole);
            vec2 worst(0);
            for (const Ball& ball :
                 {Ball{body.foot.heel, body.foot.heelRadius}, Ball{body.foot.toe, body.foot.toeRadius}}) {
                const vec3 from = now.carry(ankle, ball.center), to = next.carry(ankle, ball.center);
                const vec3 moved = to - from + floorStep - glm::cross(turn, kUp * ball.radius);
                const float gap = (std::max(from.y, to.y) - ball.radius) / body.height;
                worst = glm::max(worst, std::hypot(moved.x, moved.z) * vec2(gap < 1e-4f, gap < 1e-3f));
                lowest = std::min(lowest, to.y - ball.radius);
            }
            slid[side] += worst / (body.height * float(actor.seconds()));
        }
        faults.sunk = std::max(faults.sunk, -lowest / body.height);
        faults.downShare += float(lowest < 1e-4f * body.height) / float(count);
        before = now;
        now = next;
    }
    faults.slip = std::max(slid[0].x, slid[1].x);
    faults.hover = std::max(slid[0].y, slid[1].y);
    return faults;
}

/// How far one shin or foot goes into the other, in the thinner one's diameters.
inline float deepestLegOverlapOf(const Actor& actor) {
    const auto belowKnee = [](const Cone& cone, const Limb& leg) {
        return cone.joint == leg.hinge || cone.joint == leg.end;
    };
    const int count = int(60 * actor.seconds());
    ActorState state;
    float deepest = 0;
    for (int i = 0; i <= count; i++) {
        actor.stateAt(double(i) / count, state);
        for (const Cone& left : state.field.cones)
            for (const Cone& right : state.field.cones) {
                if (!belowKnee(left, kLegs[0]) || !belowKnee(right, kLegs[1])) continue;
                for (int along = 0; along <= 8; along++) {
                    const float share = float(along) / 8, radius = glm::mix(left.ra, left.rb, share);
                    const float depth = radius - distanceTo(right, glm::mix(left.a, left.b, share));
                    deepest = std::max(deepest, depth / (2 * std::min(radius, std::max(right.ra, right.rb))));
                }
            }
    }
    return deepest;
}

inline std::vector<Step> randomSteps(Dice& dice, int count) {
    const std::vector<std::string> moves{"walk", "walk",   "run", "run",  "idle",  "idle",
                                         "jump", "attack", "hit", "wave", "dance", "fall"};
    std::vector<Step> steps(count);
    for (Step& step : steps) {
        step.move = dice.oneOf(moves);
        const bool isGait = step.move == "walk" || step.move == "run";
        if (isGait || step.move == "idle" || dice.flip())
            step.seconds = float(std::round(dice.between(2, 30)) / 10);
        if (dice.flip()) step.turn = float(std::round(dice.between(-200, 200)));
        if (dice.flip())
            step.speed = float(std::round(isGait ? dice.between(3, 15) : dice.between(7, 12)) / 10);
    }
    return steps;
}

/// As with keys: each step turns at once by some eighths of a turn, and goes on for a moment.
inline std::vector<Step> randomDashes(Dice& dice, int count) {
    const std::vector<std::string> moves{"walk", "run", "run", "idle"};
    std::vector<Step> steps;
    for (int i = 0; i < count; i++) {
        const std::string move = dice.oneOf(moves);
        steps.push_back({move, 0.2f, float(45 * std::round(dice.between(-4.4, 4.4)))});
        steps.push_back({move, float(std::round(dice.between(1, 12)) / 10)});
    }
    return steps;
}

inline std::string textOf(const std::vector<Step>& steps) {
    std::string text;
    for (const Step& step : steps)
        text += fmt::format("{} {}s {}° x{}; ", step.move, step.seconds, step.turn, step.speed);
    return text;
}

}  // namespace fieldwalk::test
