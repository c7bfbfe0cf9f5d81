// Keeps the links and the ball out of the figure and out of each other.
#pragma once

#include "strands/chain/moment.hpp"

namespace fieldwalk::strands {

class Contacts {
public:
    explicit Contacts(const Shape& shape) : shape_(shape) {}

    /// Lists the pairs that may touch while the figure goes from one moment to the other and no point of
    /// the chain moves further than `travel`. The moments must outlive the list's use.
    void find(const Points& points, const Moment& from, const Moment& to, double travel);

    /// Parts the listed pairs, each by at most `mostPush`, with the figure `share` of the way between its
    /// moments. Returns the deepest overlap before it.
    double separate(Points& points, double share, double mostPush);

private:
    /// A place on a rod: the centre of the sphere of its capsule that is nearest to something.
    struct Spot {
        int rod;
        double along;
        double radius;
    };
    struct OnFigure {
        Spot spot;
        Obstacle from, to;
    };
    struct OnSolid {
        Spot spot;
        const SolidObstacle *from, *to;
    };
    struct OnChain {
        Spot first, second;
    };

    Spot middleOf(int rod) const;
    Spot againstFigure(Spot spot) const;
    template <typename TryRod>
    void marchAlong(TryRod tryRod) const;
    void findOnFigure(const Points& points, const Obstacle& from, const Obstacle& to, double travel);
    void findOnSolid(const Points& points, const SolidObstacle& from, const SolidObstacle& to, double travel);
    void findOnChain(const Points& points, double travel);
    /// Moves the spot along its rod to face `target`, and returns where it is.
    dvec3 slide(Spot& spot, const Points& points, const dvec3& target) const;
    double give(const Spot& spot) const;
    void push(const Spot& spot, Points& points, const dvec3& impulse) const;
    double separate(OnFigure& pair, Points& points, double share, double mostPush) const;
    double separate(OnSolid& pair, Points& points, double share, double mostPush) const;
    double separate(OnChain& pair, Points& points, double mostPush) const;

    Shape shape_;
    std::vector<OnFigure> onFigure_;
    std::vector<OnSolid> onSolids_;
    std::vector<OnChain> onChain_;
};

}  // namespace fieldwalk::strands
