#pragma once

#include <memory>

#include "fieldwalk/motion/gait_settings.hpp"
#include "fieldwalk/motion/move.hpp"
#include "fieldwalk/motion/physique.hpp"

namespace fieldwalk {

class Stride;
namespace stance {
class ArmRoom;
}

/// When the left foot's events fall, as phases. The right foot's come half a stride later.
struct GaitEvents {
    float heelStrike, footFlat;
    float loading;  ///< the knee's first flexion peaks
    float heelRise, toeOff;
    float swing;  ///< its second flexion peaks
};

enum class GaitKind { Walk, Run };

/// A walk or run in place, over a floor that moves toward -Z by one stride length a cycle.
class Gait final : public Move {
public:
    /// `noodleKnees` drives the knees from one unclamped sine, for the lesson.
    Gait(const Physique& physique, const GaitSettings& settings, GaitKind kind = GaitKind::Walk,
         bool noodleKnees = false);

    double seconds() const override;
    bool loops() const override { return true; }
    /// Phase 0 is left heel strike.
    Pose pose(double phase) const override;
    bool isPlanted(const Limb& leg, double phase) const override;
    float floorTravel() const override;

    GaitEvents events() const;

private:
    Body body_;
    GaitSettings settings_;
    std::shared_ptr<const Stride> stride_;
    std::shared_ptr<const stance::ArmRoom> room_;  ///< null where the arms are left alone
    std::array<float, 2> carryingElbows_{};
    bool watchesReach_ = true;  ///< no one stares at what they carry
    bool noodleKnees_;
};

/// A walk in the manner of `settings`, or a run where these legs could not walk so fast, that covers `travel`
/// metres in a whole number of strides and suits doing so in `seconds`.
std::shared_ptr<const Gait> gaitKeepingPace(const Physique& physique, GaitSettings settings, float travel,
                                            double seconds);

}  // namespace fieldwalk
