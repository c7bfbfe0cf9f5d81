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
inline constexpr Row kSkullRadius      {0.500f, 0.390f};
inline constexpr Row kJawRadius        {0.470f, 0.285f};
inline constexpr Row kJawForward       {0.012f, 0.105f};
inline constexpr Row kHeadPivot        {0.120f, 0.300f};  ///< above the chin

// In trunk heights (hips to chin), above the hips.
inline constexpr Row kPelvisLevel      {0.140f, 0.085f};
inline constexpr Row kWaistLevel       {0.360f, 0.340f};

// An arm, shoulder to wrist, is this much of the trunk's height plus this much of the leg's.
inline constexpr Row kArmPerTrunk      {0.460f, 0.520f};
inline constexpr Row kArmPerLeg        {0.190f, 0.235f};

// In leg lengths, since a foot must be long enough to roll through its stride.
inline constexpr Row kToeForward       {0.150f, 0.162f};

// Shares of a limb or bone.
inline constexpr Row kUpperArmShare    {0.540f, 0.550f};
inline constexpr Row kThighShare       {0.500f, 0.505f};
inline constexpr Row kCalfShare        {0.400f, 0.330f};  ///< from the knee down to the thickest point

// In standing heights.
inline constexpr Row kNeckGap          {-0.014f, 0.033f};  ///< from the top of the chest to the chin
inline constexpr Row kNeckRadius       {0.040f, 0.030f};
inline constexpr Row kChestRadius      {0.084f, 0.058f};
inline constexpr Row kChestForward     {0.000f, 0.001f};
inline constexpr Row kWaistRadius      {0.101f, 0.058f};
inline constexpr Row kHipsRadius       {0.106f, 0.069f};
inline constexpr Row kHipsBack         {0.000f, 0.004f};
inline constexpr Row kChestHalfWidth   {0.025f, 0.036f};  ///< how much wider than deep it is, on each side
inline constexpr Row kRibsRadius       {0.094f, 0.071f};
inline constexpr Row kRibsDrop         {0.050f, 0.056f};  ///< from the chest's middle to the ribs' top
inline constexpr Row kShoulderOut      {0.013f, 0.011f};  ///< from the chest's side to the joint
inline constexpr Row kShoulderDrop     {0.080f, 0.051f};  ///< from the chest's top to the joint
inline constexpr Row kShoulderRadius   {0.055f, 0.033f};
inline constexpr Row kElbowRadius      {0.048f, 0.0255f};
inline constexpr Row kWristRadius      {0.038f, 0.0165f};
inline constexpr Row kFistRadius       {0.052f, 0.025f};
inline constexpr Row kFistReach        {0.046f, 0.058f};  ///< from the wrist to the fist's middle
inline constexpr Row kThumbRadius      {0.022f, 0.0105f};
inline constexpr Row kThighRadius      {0.062f, 0.045f};
inline constexpr Row kThighGap         {0.006f, 0.004f};
inline constexpr Row kKneeRadius       {0.053f, 0.031f};
inline constexpr Row kCalfRadius       {0.054f, 0.035f};
inline constexpr Row kCalfBack         {0.003f, 0.007f};
inline constexpr Row kAnkleRadius      {0.041f, 0.0195f};
inline constexpr Row kAnkleHeight      {0.086f, 0.051f};
inline constexpr Row kHeelRadius       {0.046f, 0.027f};
inline constexpr Row kHeelBack         {0.008f, 0.013f};
inline constexpr Row kToeRadius        {0.051f, 0.019f};
inline constexpr Row kHandRoom         {0.015f, 0.024f};  ///< between a hanging fist and the thigh
// clang-format on

}  // namespace fieldwalk::table
