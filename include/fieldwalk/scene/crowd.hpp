// The others who walk with the scene's figure, or stand round it.
#pragma once

#include <stop_token>

#include "fieldwalk/field/extra.hpp"
#include "fieldwalk/scene/camera.hpp"
#include "fieldwalk/scene/crowd_layout.hpp"
#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

/// Built once for each edit. Immutable, so threads may share one.
class Crowd {
public:
    /// `taken` is the floor that the scene's own figure needs. Members that still suit are shared with
    /// `before`, which may be null. Drop the result if a stop was requested.
    Crowd(const Scene& scene, const Move& lead, std::span<const Plot> taken, const Crowd* before,
          const std::stop_token& stop);

    /// Without the scene's own figure.
    std::size_t size() const { return members_.size(); }
    /// Around all of them and the scene's figure, from wherever that goes.
    Gathering extent() const { return extent_; }
    /// How far they reach to either side of the path along Z.
    float halfWidth() const { return halfWidth_; }
    /// How long the move that they keep time with lasts, and how fast it moves the floor.
    double seconds() const { return brief_.seconds; }
    double speed() const { return brief_.travel / brief_.seconds; }

    /// Fills an extra for each member, reusing its storage. `ahead` is metres along +Z from their places.
    void pose(double time, float ahead, std::span<Extra> extras) const;

    /// The scene with this member as its own figure, at the height that its figure has now.
    Scene starring(std::size_t member, Scene scene) const;

private:
    /// All that a member depends on.
    struct Brief {
        int seed;
        bool dressed;
        float height, travel;
        double seconds;
        bool loops, dances;

        bool operator==(const Brief&) const = default;
    };
    struct Member;

    Scene characterOf(std::uint32_t seed) const;
    std::shared_ptr<const Member> recruit(std::uint32_t seed) const;

    Brief brief_;
    std::vector<std::shared_ptr<const Member>> members_;
    std::vector<vec2> places_;
    Gathering extent_;
    float halfWidth_ = 0;
};

}  // namespace fieldwalk
