#pragma once

#include <span>

#include "fieldwalk/motion/actor.hpp"
#include "fieldwalk/motion/physique.hpp"

namespace fieldwalk {

inline constexpr float kLongestSequence = 3600;  ///< seconds
inline constexpr std::size_t kMostSteps = 10000;

/// Throws InputError, naming the step, for an unknown move or for lengths that come to over an hour.
void checkSteps(const ActorSettings& settings);

/// The scene's steps, played one after another over a floor that stays still.
class Sequence final : public Move {
public:
    /// Throws as `checkSteps` does, counting the steps that play their move once too.
    Sequence(const ActorSettings& settings, const Physique& physique);

    double seconds() const override { return stepEnds_.back(); }
    bool loops() const override { return false; }
    Pose pose(double phase) const override;
    bool isPlanted(const Limb& leg, double phase) const override;
    Placement place(double phase) const override;
    vec3 focus(double phase) const override;

    /// Seconds from the start, for each step.
    std::span<const double> stepEnds() const { return stepEnds_; }

private:
    class Played;

    std::vector<double> stepEnds_;
    std::shared_ptr<Played> played_;
};

}  // namespace fieldwalk
