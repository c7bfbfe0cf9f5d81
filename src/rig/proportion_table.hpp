// The one table of proportions. It has a column for a four-head toy and one for a 7.5-head adult; every
// other figure is read off between them, by the head's share of the height.
#pragma once

namespace fieldwalk::table {

struct Row {
    float toy, adult;
};

inline constexpr Row kHeads{4, 7.5f};

// clang-format off
// In head heights.
inline constexpr Row kSkullRadius      {0.490f, 0.385f};
inline constexpr Row kJawRadius        {0.420f, 0.235f};
inline constexpr Row kJawForward       {0.020f, 0.150f};
inline constexpr Row kHeadPivot        {0.120f, 0.300f};  ///< above the chin

// In trunk heights (hips to chin), above the hips.
inline constexpr Row kPelvisLevel      {0.130f, 0.075f};
inline constexpr Row kWaistLevel       {0.400f, 0.340f};

// An arm, shoulder to wrist, is this much of the trunk's height plus this much of the leg's.
inline constexpr Row kArmPerTrunk      {0.460f, 0.540f};
inline constexpr Row kArmPerLeg        {0.200f, 0.240f};

// Shares of a limb or bone.
inline constexpr Row kUpperArmShare    {0.530f, 0.550f};
inline constexpr Row kThighShare       {0.500f, 0.505f};
inline constexpr Row kCalfShare        {0.380f, 0.300f};  ///< from the knee down to the thickest point

// In standing heights.
inline constexpr Row kNeckGap          {0.008f, 0.040f};  ///< from the top of the chest to the chin
inline constexpr Row kNeckRadius       {0.046f, 0.026f};
inline constexpr Row kChestRadius      {0.102f, 0.068f};
inline constexpr Row kChestForward     {0.000f, 0.004f};
inline constexpr Row kWaistRadius      {0.110f, 0.055f};
inline constexpr Row kBellyRadius      {0.102f, 0.056f};
inline constexpr Row kHipsRadius       {0.084f, 0.054f};
inline constexpr Row kHipsBack         {0.004f, 0.008f};
inline constexpr Row kShoulderOut      {0.034f, 0.040f};  ///< from the chest's side to the joint
inline constexpr Row kShoulderDrop     {0.076f, 0.044f};  ///< from the chest's top to the joint
inline constexpr Row kShoulderRadius   {0.052f, 0.031f};
inline constexpr Row kElbowRadius      {0.044f, 0.023f};
inline constexpr Row kWristRadius      {0.034f, 0.0145f};
inline constexpr Row kFistRadius       {0.048f, 0.023f};
inline constexpr Row kFistReach        {0.052f, 0.052f};  ///< from the wrist to the fist's middle
inline constexpr Row kThumbRadius      {0.019f, 0.009f};
inline constexpr Row kThighRadius      {0.066f, 0.046f};
inline constexpr Row kThighGap         {0.008f, 0.006f};
inline constexpr Row kKneeRadius       {0.052f, 0.029f};
inline constexpr Row kCalfRadius       {0.054f, 0.0335f};
inline constexpr Row kCalfBack         {0.003f, 0.007f};
inline constexpr Row kAnkleRadius      {0.039f, 0.0175f};
inline constexpr Row kAnkleHeight      {0.082f, 0.048f};
inline constexpr Row kHeelRadius       {0.043f, 0.025f};
inline constexpr Row kHeelBack         {0.008f, 0.011f};
inline constexpr Row kToeRadius        {0.046f, 0.018f};
inline constexpr Row kToeForward       {0.072f, 0.088f};
inline constexpr Row kHandRoom         {0.022f, 0.024f};  ///< between a hanging fist and the thigh
// clang-format on

}  // namespace fieldwalk::table
