#include "strands/chain/contacts.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

/// Rods fewer than this apart are kept from each other by the bend limit.
constexpr int kNearestPair = 4;

/// How much nearer to the surface each link must be than the last, in pitches, where a pin is buried.
constexpr double kClimb = 0.7;
constexpr double kAside = 0.2;  ///< chooses a way out from under a flat face

dvec3 placeOn(const Points& points, int rod, double along) {
    return points[rod] + along * (points[rod + 1] - points[rod]);
}

}  // namespace

Contacts::Spot Contacts::middleOf(int rod) const {
    if (rod == shape_.links) return {rod, 1, shape_.ballRadius};
    return {rod, 0.5, shape_.thickness};
}

void Contacts::find(const Points& points, const Moment& from, const Moment& to, double travel) {
    onFigure_.clear();
    onChain_.clear();
    onSolids_.clear();
    for (std::size_t i = 0; i < from.cones.size(); i++)
        findOnFigure(points, from.cones[i], to.cones[i], travel);
    for (std::size_t i = 0; i < from.solids.size(); i++)
        findOnSolid(points, from.solids[i], to.solids[i], travel);
    findOnChain(points, travel);
}

// Every search marches along the chain: a rod that is n pitches clear vouches for the n after it.
template <typename TryRod>
void Contacts::marchAlong(TryRod tryRod) const {
    for (int rod = 1; rod < shape_.links - int(shape_.pinnedTwice); rod++)
        rod += int(std::clamp(tryRod(middleOf(rod)) / shape_.pitch, 0.0, double(kMostLinks)));
    if (shape_.hasBall) tryRod(middleOf(shape_.links));
}

Contacts::Spot Contacts::againstFigure(Spot spot) const {
    // A pinned link is sunk in what holds it, so the next one can only keep its axis outside.
    if (spot.rod < shape_.links && (spot.rod == 1 || (shape_.pinnedTwice && spot.rod == shape_.links - 2)))
        spot.radius = 0;
    return spot;
}

void Contacts::findOnFigure(const Points& points, const Obstacle& from, const Obstacle& to, double travel) {
    const double reach = travel + shape_.pitch / 2 + from.furthestMove(to);
    marchAlong([&](const Spot& spot) {
        const dvec3 place = placeOn(points, spot.rod, spot.along);
        const Sphere sphere = from.nearestSphere(place);
        const double clear = glm::distance(place, sphere.center) - sphere.radius - spot.radius - reach;
        if (clear < 0) onFigure_.push_back({againstFigure(spot), from, to});
        return clear;
    });
}

void Contacts::findOnSolid(const Points& points, const SolidObstacle& from, const SolidObstacle& to,
                           double travel) {
    const double reach = travel + shape_.pitch / 2 + from.furthestMove(to);
    marchAlong([&](Spot spot) {
        const dvec3 place = placeOn(points, spot.rod, spot.along);
        const double needed = spot.radius + reach;
        double clear = from.distanceToBall(place) - needed;
        if (clear < 0) clear = from.surfaceNear(place).distance - needed;
        if (clear >= 0) return clear;
        // A pin that is buried in something else, as a hand in a skirt, leaves the next links no way out.
        const auto buried = [&](double pinDepth, int links) {
            if (pinDepth <= 0) return 0.0;
            return std::max(pinDepth + std::min(pinDepth, spot.radius) - kClimb * links * shape_.pitch, 0.0);
        };
        const double allowed =
            std::max(buried(to.pinDepths[0], spot.rod), buried(to.pinDepths[1], shape_.links - 1 - spot.rod));
        spot = againstFigure(spot);
        spot.radius -= allowed;
        onSolids_.push_back({spot, &from, &to});
        return clear;
    });
}

void Contacts::findOnChain(const Points& points, double travel) {
    const double reach = shape_.pitch + std::min(2 * travel, shape_.pitch);
    for (int later = kNearestPair - 1; later < shape_.rods(); later++) {
        const Spot second = middleOf(later);
        const dvec3 place = placeOn(points, later, second.along);
        for (int rod = later - kNearestPair + int(later == shape_.links); rod >= 0; rod--) {
            const double clear =
                glm::distance(placeOn(points, rod, 0.5), place) - shape_.thickness - second.radius - reach;
            if (clear < 0) onChain_.push_back({middleOf(rod), second});
            rod -= int(std::clamp(clear / shape_.pitch, 0.0, double(kMostLinks)));
        }
    }
}

dvec3 Contacts::slide(Spot& spot, const Points& points, const dvec3& target) const {
    const dvec3 start = points[spot.rod], rod = points[spot.rod + 1] - start;
    if (spot.rod < shape_.links)
        spot.along = std::clamp(glm::dot(target - start, rod) / (shape_.pitch * shape_.pitch), 0.0, 1.0);
    return start + spot.along * rod;
}

double Contacts::give(const Spot& spot) const {
    const double rest = 1 - spot.along;
    return rest * rest * shape_.inverseMass(spot.rod) +
           spot.along * spot.along * shape_.inverseMass(spot.rod + 1);
}

void Contacts::push(const Spot& spot, Points& points, const dvec3& impulse) const {
    points[spot.rod] += ((1 - spot.along) * shape_.inverseMass(spot.rod)) * impulse;
    points[spot.rod + 1] += (spot.along * shape_.inverseMass(spot.rod + 1)) * impulse;
}

double Contacts::separate(OnFigure& pair, Points& points, double share, double mostPush) const {
    const Obstacle cone = pair.from.toward(pair.to, share);
    Spot& spot = pair.spot;
    const Sphere sphere = cone.nearestSphere(placeOn(points, spot.rod, spot.along));
    const dvec3 place = slide(spot, points, sphere.center);
    dvec3 away = place - sphere.center;
    const double apart = sphere.radius + spot.radius;
    if (lengthSquared(away) >= apart * apart) return 0;
    const double depth = apart - glm::length(away);
    dvec3 move = depth * unitOr(away, -kDown);
    // Under a foot the floor blocks the way down, so the way out is sideways.
    if (const double room = std::max(place.y - shape_.floorHeight(spot.rod + 1), 0.0); - move.y > room) {
        const double drop = away.y - room;
        away.y = 0;
        move = (std::sqrt(std::max(apart * apart - drop * drop, 0.0)) - glm::length(away)) *
               unitOr(away, dvec3(kLeft));
        move.y = -room;
    }
    push(spot, points, move * (std::min(1.0, mostPush / (glm::length(move) + 1e-12)) / give(spot)));
    return depth;
}

double Contacts::separate(OnSolid& pair, Points& points, double share, double mostPush) const {
    Spot& spot = pair.spot;
    const dvec3 place = placeOn(points, spot.rod, spot.along);
    const Surface surface = pair.from->toward(*pair.to, share).surfaceNear(place);
    const dvec3 rod = points[spot.rod + 1] - points[spot.rod];
    if (const double depth = spot.radius - surface.distance; depth > 0) {
        dvec3 move = depth * surface.normal;
        // Under a boot or a hem the floor blocks the way down, so the way out is sideways.
        if (const double room = std::max(place.y - shape_.floorHeight(spot.rod + 1), 0.0); - move.y > room) {
            dvec3 aside = surface.normal + kAside * unitOr(place - pair.to->center(), dvec3(kLeft));
            aside.y = 0;
            move = depth * unitOr(aside, dvec3(kLeft)) + room * kDown;
        }
        push(spot, points, move * (std::min(1.0, mostPush / depth) / give(spot)));
    }
    // Downhill along the rod, for the next round.
    if (spot.rod < shape_.links)
        spot.along = std::clamp(spot.along - glm::dot(surface.normal, rod) / (2 * shape_.pitch), 0.0, 1.0);
    return std::max(spot.radius - surface.distance, 0.0);
}

double Contacts::separate(OnChain& pair, Points& points, double mostPush) const {
    const dvec3 first = slide(pair.first, points, placeOn(points, pair.second.rod, pair.second.along));
    const dvec3 away = slide(pair.second, points, first) - first;
    const double apart = pair.first.radius + pair.second.radius;
    if (lengthSquared(away) >= apart * apart) return 0;
    const double depth = apart - glm::length(away), bothGive = give(pair.first) + give(pair.second);
    if (bothGive < 1e-3) return 0;
    const dvec3 impulse = unitOr(away, -kDown) * (std::min(depth, mostPush) / bothGive);
    push(pair.first, points, -impulse);
    push(pair.second, points, impulse);
    return depth;
}

double Contacts::separate(Points& points, double share, double mostPush) {
    double deepest = 0;
    for (OnChain& pair : onChain_) deepest = std::max(deepest, separate(pair, points, mostPush));
    for (OnFigure& pair : onFigure_) deepest = std::max(deepest, separate(pair, points, share, mostPush));
    for (OnSolid& pair : onSolids_) deepest = std::max(deepest, separate(pair, points, share, mostPush));
    return deepest;
}

}  // namespace fieldwalk::strands
