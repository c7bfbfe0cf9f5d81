// Keeps a strand out of the figure and out of itself.
#pragma once

#include "strands/solver/obstacles.hpp"

namespace fieldwalk::strands {

class Contacts {
public:
    explicit Contacts(const Strand& strand) : strand_(strand) {}

    /// Lists the pairs that may touch while the obstacles go from one place to the other and no point of the
    /// strand moves further than `travel`. The obstacles must outlive the list's use. A hull takes the whole
    /// way in one step, and so is tried at its end alone.
    void find(const Points& points, const Obstacles& from, const Obstacles& to, const Pins& pins,
              double travel);

    /// Parts the listed pairs, each by at most `mostPush`, with the obstacles `share` of the way
    /// along. Returns the deepest overlap before it, or for a hull how far its rod's end moved.
    double separate(Points& points, double share, double mostPush);

private:
    /// A sphere that a rod carries: the one of its capsule that is nearest to something, or a probe of its
    /// hull.
    struct Spot {
        int rod;
        double along;
        double radius;
        dvec3 offset{0};  ///< of a probe from the rod, while that is at rest
    };
    struct OnFigure {
        Spot spot;
        ConeObstacle from, to;
    };
    struct OnSolid {
        Spot spot;
        const SolidObstacle *from, *to;
    };
    struct OnChain {
        Spot first, second;
    };
    /// A spot of a hull that is in something. It comes out by `slope` for each unit that the rod's end moves.
    struct Press {
        dvec3 slope;
        double depth, bowing;
    };

    Spot middleOf(int rod) const;
    Spot againstFigure(Spot spot) const;
    template <typename TryRod>
    void marchAlong(TryRod tryRod) const;
    void findOnFigure(const Points& points, const ConeObstacle& from, const ConeObstacle& to, double travel);
    void findOnSolid(const Points& points, const SolidObstacle& from, const SolidObstacle& to,
                     const Pins& pins, double travel);
    void findOnChain(const Points& points, double travel);
    void findOnHull(const Points& points, const Obstacles& obstacles, const mat3& axes);

    dvec3 placeOf(const Spot& spot, const Points& points) const;
    /// From the pin, where a place that the hull carries would be with its rod at rest.
    dvec3 leverAtRest(const dvec3& place, const Points& points) const;
    /// Moves a capsule's spot along its rod to face `target`.
    void slide(Spot& spot, const Points& points, const dvec3& target) const;
    double give(const Spot& spot) const;
    void push(const Spot& spot, Points& points, const dvec3& impulse) const;
    /// Moves the rod so that the spot goes by `move`, or by `mostPush` of it. A hull's moves wait for
    /// `turnHull`.
    void shift(const Spot& spot, Points& points, const dvec3& move, double mostPush);
    /// To the least squares of its depths, so that a part that is squeezed finds a middle way and does not
    /// shake.
    double turnHull(Points& points);
    double separate(OnFigure& pair, Points& points, double share, double mostPush);
    double separate(OnSolid& pair, Points& points, double share, double mostPush);
    double separate(OnChain& pair, Points& points, double mostPush) const;

    Strand strand_;
    dvec3 restArm_{0};  ///< the way that a hull's rod points at rest
    std::vector<Press> presses_;
    std::vector<Spot> onFloor_;
    std::vector<OnFigure> onFigure_;
    std::vector<OnSolid> onSolids_;
    std::vector<OnChain> onChain_;
};

}  // namespace fieldwalk::strands
