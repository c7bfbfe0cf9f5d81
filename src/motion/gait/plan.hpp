// What a gait aims for, before the floor has its say: its size and timing, and the angles of a human leg.
#pragma once

#include "fieldwalk/motion/gait.hpp"

namespace fieldwalk {

/// What sets a style apart. Those that start at 1 multiply the natural walk; angles are in degrees.
struct Manner {
    float pace = 1, stride = 1, bounce = 1, sway = 1, ankles = 1;
    float width = 0;     ///< added to gait.step_width
    float crouch = 0;    ///< knee flexion added throughout
    float kneeLift = 0;  ///< added to the thigh in mid swing
    float lean = 0, headBow = 0;
    float chestTurn = 1, armSwing = 1, armsForward = 0, elbows = 0;
};

struct GaitPlan {
    Manner manner;
    bool running = false;
    float length, seconds;             ///< of a stride
    float size;                        ///< how far a planted foot sweeps, over the natural distance
    float vigour;                      ///< 0 standing and 1 at the natural pace; it rises sooner than `size`
    float effort;                      ///< of a run: 1 at the natural pace
    float footFlat, heelRise, toeOff;  ///< phases
    float halfTrack;                   ///< from the line of the walk to an ankle
    float bounce;
    float lean;  ///< of the trunk, forward
};

GaitPlan planGait(const Body& body, const GaitSettings& settings, GaitKind kind);

/// A leg seen from the side.
struct LegAngles {
    float line;   ///< from the hip to the ankle, forward of straight down
    float knee;   ///< flexion
    float pitch;  ///< of the sole, toes up
};

/// `phase` counts from this leg's heel strike.
LegAngles wantedLeg(const GaitPlan& plan, float phase);

/// A cosine over the stride that peaks at phase `peak`, `times` a stride.
inline float wave(float phase, float peak, int times = 1) {
    return std::cos(2 * kPi * times * (phase - peak));
}

/// The phase on the clock of curves whose toe off falls at `naturalToeOff`.
inline float curveTime(float phase, float toeOff, float naturalToeOff) {
    return phase + (naturalToeOff - toeOff) * (1 - wave(phase, 0)) / (1 - wave(toeOff, 0));
}

/// The pelvis's turn and drop. Its tilt is left out, since that does not move the hips.
quat pelvisSwing(const GaitPlan& plan, float phase);
/// How far the pelvis has moved to the left.
float pelvisSway(const GaitPlan& plan, float phase);

}  // namespace fieldwalk
