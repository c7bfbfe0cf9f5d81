// The others who walk with the scene's figure, or stand round it.
#pragma once

#include "fieldwalk/scene/camera.hpp"
#include "fieldwalk/scene/crowd_layout.hpp"
#include "fieldwalk/scene/muster.hpp"

namespace fieldwalk {

/// Built once for each edit. Immutable, so threads may share one.
class Crowd {
public:
    /// Gives places to a muster that is all recruited. `taken` is the floor that the scene's own figure
    /// needs.
    Crowd(Muster muster, const Move& lead, std::span<const Plot> taken);

    const Muster& muster() const { return muster_; }
    /// Without the scene's own figure.
    std::size_t size() const { return muster_.members().size(); }
    /// Around all of them and the scene's figure, from wherever that goes.
    Gathering extent() const { return extent_; }
    /// How far they reach to either side of the path along Z.
    float halfWidth() const { return halfWidth_; }
    /// How long the move that they keep time with lasts, and how fast it moves the floor.
    double seconds() const { return muster_.brief().seconds; }
    double speed() const { return muster_.brief().travel / seconds(); }

    /// Fills an extra for each member, reusing its storage. `ahead` is metres along +Z from their places.
    void pose(double time, float ahead, std::span<Extra> extras) const;

    /// The scene with this member as its own figure, at the height that its figure has now.
    Scene starring(std::size_t member, Scene scene) const;

private:
    Muster muster_;
    std::vector<vec2> places_;
    Gathering extent_;
    float halfWidth_ = 0;
};

}  // namespace fieldwalk
