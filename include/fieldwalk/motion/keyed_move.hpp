#pragma once

#include <memory>

#include "fieldwalk/motion/move.hpp"
#include "fieldwalk/motion/move_settings.hpp"
#include "fieldwalk/motion/physique.hpp"

namespace fieldwalk {

inline constexpr float kLongestKeyedMove = 120;  ///< seconds
inline constexpr std::size_t kMostKeys = 1000;
inline constexpr float kLeastKeyGap = 0.002f;  ///< seconds; closer keys are at the same time

/// Throws KeyError where the key is past the move's end, or at the time of an earlier one.
void checkKey(const KeyedMoveSettings& move, std::size_t index);

/// A move's keys fitted to a body.
class KeyedMove final : public Move {
public:
    /// The keys must have passed `checkKey`.
    KeyedMove(const KeyedMoveSettings& settings, const Physique& physique);

    double seconds() const override;
    bool loops() const override { return loops_; }
    Pose pose(double phase) const override;
    bool isPlanted(const Limb& leg, double phase) const override;
    float floorTravel() const override { return travel_ * body_.legLength; }
    Placement place(double phase) const override;
    vec3 focus(double phase) const override;

    /// Between the keys' own times and phase, which differ in more than scale where the move is paced.
    double phaseOf(float keyTime) const;
    float keyTimeAt(double phase) const;
    /// The values that a new key there would start from.
    KeyPose valuesAt(double phase) const;

private:
    struct Fitted;
    Pose poseBeforeRoom(double phase) const;

    Body body_;
    bool loops_;
    float travel_, trail_;
    std::shared_ptr<const Fitted> fitted_;
};

}  // namespace fieldwalk
