#include "strands/solver/contacts.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

/// Rods fewer than this apart are kept from each other by the bend limit.
constexpr int kNearestPair = 4;

/// How much nearer to the surface each link must be than the last, in pitches, where a pin is buried.
constexpr double kClimb = 0.7;
constexpr double kAside = 0.2;  ///< chooses a way out from under a flat face

/// In lengths of a hull's rod. It keeps the way out of a contact near the pin finite.
constexpr double kLeastLeverage = 0.12;
/// A probe's way out curves as the hull turns. Making much of that stops one that stays deep from
/// overshooting.
constexpr double kBowing = 4;

/// How far a probe may sink, for its leverage, both in lengths of the rod. A collar that grazes a cape near
/// its pin would otherwise lift all of it.
double slackOf(double leverage) { return 0.3 * (1 - glm::smoothstep(0.15, 0.6, leverage)); }

dvec3 placeOn(const Points& points, int rod, double along) {
    return points[rod] + along * (points[rod + 1] - points[rod]);
}

}  // namespace

Contacts::Spot Contacts::middleOf(int rod) const {
    if (rod == strand_.links) return {rod, 1, strand_.ballRadius};
    return {rod, 0.5, strand_.thickness};
}

void Contacts::find(const Points& points, const Obstacles& from, const Obstacles& to, const Pins& pins,
                    double travel) {
    onFloor_.clear();
    onFigure_.clear();
    onChain_.clear();
    onSolids_.clear();
    if (strand_.hull) return findOnHull(points, to, pins.axes);
    for (std::size_t i = 0; i < from.cones.size(); i++)
        findOnFigure(points, from.cones[i], to.cones[i], travel);
    for (std::size_t i = 0; i < from.solids.size(); i++)
        findOnSolid(points, from.solids[i], to.solids[i], pins, travel);
    findOnChain(points, travel);
}

// Every search marches along the chain: a rod that is n pitches clear vouches for the n after it.
template <typename TryRod>
void Contacts::marchAlong(TryRod tryRod) const {
    for (int rod = 1; rod < strand_.links - int(strand_.pinnedTwice); rod++)
        rod += int(std::clamp(tryRod(middleOf(rod)) / strand_.pitch, 0.0, double(kMostLinks)));
    if (strand_.hasBall) tryRod(middleOf(strand_.links));
}

Contacts::Spot Contacts::againstFigure(Spot spot) const {
    // A pinned link is sunk in what holds it, so the next one can only keep its axis outside.
    if (spot.rod < strand_.links && (spot.rod == 1 || (strand_.pinnedTwice && spot.rod == strand_.links - 2)))
        spot.radius = 0;
    return spot;
}

void Contacts::findOnFigure(const Points& points, const ConeObstacle& from, const ConeObstacle& to,
                            double travel) {
    const double reach = travel + strand_.pitch / 2 + from.furthestMove(to);
    marchAlong([&](const Spot& spot) {
        const dvec3 place = placeOn(points, spot.rod, spot.along);
        const Sphere sphere = from.nearestSphere(place);
        const double clear = glm::distance(place, sphere.center) - sphere.radius - spot.radius - reach;
        if (clear < 0) onFigure_.push_back({againstFigure(spot), from, to});
        return clear;
    });
}

void Contacts::findOnSolid(const Points& points, const SolidObstacle& from, const SolidObstacle& to,
                           const Pins& pins, double travel) {
    const double startDepth = to.depthOf(pins.start),
                 endDepth = strand_.pinnedTwice ? to.depthOf(pins.end) : 0;
    const double reach = travel + strand_.pitch / 2 + from.furthestMove(to);
    marchAlong([&](Spot spot) {
        const dvec3 place = placeOn(points, spot.rod, spot.along);
        const double needed = spot.radius + reach;
        double clear = from.distanceToBall(place) - needed;
        if (clear < 0) clear = from.surfaceNear(place).distance - needed;
        if (clear >= 0) return clear;
        // A pin that is buried in something else, as a hand in a skirt, leaves the next links no way out.
        const auto buried = [&](double pinDepth, int links) {
            if (pinDepth <= 0) return 0.0;
            return std::max(pinDepth + std::min(pinDepth, spot.radius) - kClimb * links * strand_.pitch, 0.0);
        };
        const double allowed =
            std::max(buried(startDepth, spot.rod), buried(endDepth, strand_.links - 1 - spot.rod));
        spot = againstFigure(spot);
        spot.radius -= allowed;
        onSolids_.push_back({spot, &from, &to});
        return clear;
    });
}

void Contacts::findOnChain(const Points& points, double travel) {
    const double reach = strand_.pitch + std::min(2 * travel, strand_.pitch);
    for (int later = kNearestPair - 1; later < strand_.rods(); later++) {
        const Spot second = middleOf(later);
        const dvec3 place = placeOn(points, later, second.along);
        for (int rod = later - kNearestPair + int(later == strand_.links); rod >= 0; rod--) {
            const double clear =
                glm::distance(placeOn(points, rod, 0.5), place) - strand_.thickness - second.radius - reach;
            if (clear < 0) onChain_.push_back({middleOf(rod), second});
            rod -= int(std::clamp(clear / strand_.pitch, 0.0, double(kMostLinks)));
        }
    }
}

void Contacts::findOnHull(const Points& points, const Obstacles& obstacles, const mat3& axes) {
    const Hull& hull = *strand_.hull;
    restArm_ = axes * strand_.spring.value().arm;
    const auto spotAt = [&](vec3 probe) {
        const dvec3 lever = axes * probe;
        const double along = glm::dot(lever, restArm_);
        return Spot{0, along / strand_.pitch, strand_.thickness, lever - along * restArm_};
    };
    const dvec3 center = placeOf(spotAt(hull.ball.center), points);
    PerProbe<Spot> spots;
    PerProbe<dvec3> places;
    for (std::size_t i = 0; i < kProbes; i++) {
        spots[i] = spotAt(hull.probes[i]);
        places[i] = placeOf(spots[i], points);
        if (places[i].y < spots[i].radius) onFloor_.push_back(spots[i]);
    }
    const auto feel = [&](const auto& obstacle, const Hull::Neighbour& neighbour, const auto& list) {
        const double reach = hull.ball.radius + neighbour.berth;
        if (obstacle.surfaceNear(center).distance > reach) return;
        for (std::size_t i = 0; i < kProbes; i++) {
            Spot spot = spots[i];
            spot.radius = neighbour.berth - (neighbour.overlap < 0 ? 0 : hull.overlaps[neighbour.overlap][i]);
            if (spot.radius > -reach && obstacle.surfaceNear(places[i]).distance < spot.radius) list(spot);
        }
    };
    for (const Hull::Neighbour& neighbour : hull.cones) {
        const ConeObstacle& cone = obstacles.cones[neighbour.index];
        feel(cone, neighbour, [&](const Spot& spot) { onFigure_.push_back({spot, cone, cone}); });
        // A heel or an elbow fits between the probes of a cape, so it meets the surface itself.
        const auto ends = cone.ends();
        for (std::size_t end = 0; end < ends.size(); end++) {
            const auto& [middle, radius] = ends[end];
            if (!neighbour.slipsIn[end] || glm::distance(middle, center) > hull.ball.radius + radius)
                continue;
            const vec3 local = vec3(leverAtRest(middle, points)) * axes;
            const Surface surface = surfaceNear(hull, local);
            if (surface.distance <= 0 || surface.distance >= radius) continue;
            Spot spot = spotAt(local - vec3(surface.distance * surface.normal));
            // It lets go by degrees of a ball that is forced through.
            spot.radius = std::min(2 * surface.distance - radius, 0.0);
            onFigure_.push_back({spot, ConeObstacle(ends[end]), ConeObstacle(ends[end])});
        }
    }
    for (const Hull::Neighbour& neighbour : hull.solids) {
        const SolidObstacle& solid = obstacles.solids[neighbour.index];
        if (solid.distanceToBall(center) < hull.ball.radius + neighbour.berth)
            feel(solid, neighbour, [&](const Spot& spot) { onSolids_.push_back({spot, &solid, &solid}); });
    }
}

dvec3 Contacts::placeOf(const Spot& spot, const Points& points) const {
    const dvec3 onRod = placeOn(points, spot.rod, spot.along);
    if (!strand_.hull) return onRod;
    return onRod + transported(spot.offset, restArm_, (points[1] - points[0]) * (1 / strand_.pitch));
}

dvec3 Contacts::leverAtRest(const dvec3& place, const Points& points) const {
    const dvec3 rod = (points[1] - points[0]) * (1 / strand_.pitch), lever = place - points[0];
    const double along = glm::dot(lever, rod);
    return along * restArm_ + transported(lever - along * rod, rod, restArm_);
}

void Contacts::slide(Spot& spot, const Points& points, const dvec3& target) const {
    if (spot.rod == strand_.links || strand_.hull) return;
    const dvec3 start = points[spot.rod], rod = points[spot.rod + 1] - start;
    spot.along = std::clamp(glm::dot(target - start, rod) / (strand_.pitch * strand_.pitch), 0.0, 1.0);
}

double Contacts::give(const Spot& spot) const {
    const double rest = 1 - spot.along;
    return rest * rest * strand_.inverseMass(spot.rod) +
           spot.along * spot.along * strand_.inverseMass(spot.rod + 1);
}

void Contacts::push(const Spot& spot, Points& points, const dvec3& impulse) const {
    points[spot.rod] += ((1 - spot.along) * strand_.inverseMass(spot.rod)) * impulse;
    points[spot.rod + 1] += (spot.along * strand_.inverseMass(spot.rod + 1)) * impulse;
}

void Contacts::shift(const Spot& spot, Points& points, const dvec3& move, double mostPush) {
    const double length = glm::length(move) + 1e-12;
    if (!strand_.hull) return push(spot, points, move * (std::min(1.0, mostPush / length) / give(spot)));
    // A hull can only turn about its pin.
    const dvec3 lever = placeOf(spot, points) - points[0], torque = glm::cross(lever, move) / length;
    const dvec3 slope = glm::cross(torque, points[1] - points[0]) / (strand_.pitch * strand_.pitch);
    const double depth = length - slackOf(glm::length(slope)) * strand_.pitch;
    if (depth <= 0) return;
    const double bowing = kBowing * depth * glm::length(lever) / (strand_.pitch * strand_.pitch);
    presses_.push_back({slope, depth, bowing});
}

double Contacts::turnHull(Points& points) {
    dvec3 way(0);
    while (!presses_.empty()) {
        glm::dmat3 curvature(kLeastLeverage * kLeastLeverage);
        dvec3 push(0);
        for (const auto& [slope, depth, bowing] : presses_) {
            curvature += glm::outerProduct(slope, slope) + glm::dmat3(bowing);
            push += depth * slope;
        }
        way = glm::inverse(curvature) * push;
        // A spot that the others lift clear must not hold on.
        const auto isClear = [&](const Press& press) { return glm::dot(press.slope, way) > press.depth; };
        if (std::erase_if(presses_, isClear) == 0) presses_.clear();
    }
    if (way == dvec3(0)) return 0;
    points[1] = points[0] + strand_.pitch * glm::normalize(points[1] + way - points[0]);
    return glm::length(way);
}

double Contacts::separate(OnFigure& pair, Points& points, double share, double mostPush) {
    const ConeObstacle cone = pair.from.toward(pair.to, share);
    Spot& spot = pair.spot;
    const Sphere sphere = cone.nearestSphere(placeOf(spot, points));
    slide(spot, points, sphere.center);
    const dvec3 place = placeOf(spot, points);
    dvec3 away = place - sphere.center;
    const double apart = sphere.radius + spot.radius;
    if (apart <= 0 || lengthSquared(away) >= apart * apart) return 0;
    const double depth = apart - glm::length(away);
    dvec3 move = depth * unitOr(away, -kDown);
    // Under a foot the floor blocks the way down, so the way out is sideways.
    if (const double room = std::max(place.y - strand_.floorHeight(spot.rod + 1), 0.0); - move.y > room) {
        const double drop = away.y - room;
        away.y = 0;
        // A rod that lies across the foot gains nothing that way, and must leave by the heel or the toe.
        const dvec3 rod = (points[spot.rod + 1] - points[spot.rod]) / strand_.rodLength(spot.rod);
        const dvec3 axis = cone.cone.axis;
        const double past = glm::dot(place - dvec3(cone.cone.start), axis) - cone.cone.span / 2;
        const dvec3 offEnd = std::copysign(1.0, past) * glm::cross(rod, glm::cross(axis, rod));
        const double out = std::sqrt(std::max(apart * apart - drop * drop, 0.0)) - glm::length(away);
        move = out * unitOr(away + out * dvec3(offEnd.x, 0, offEnd.z), dvec3(kLeft));
        move.y = -room;
    }
    shift(spot, points, move, mostPush);
    return depth;
}

double Contacts::separate(OnSolid& pair, Points& points, double share, double mostPush) {
    Spot& spot = pair.spot;
    const dvec3 place = placeOf(spot, points);
    const Surface surface = pair.from->toward(*pair.to, share).surfaceNear(place);
    if (const double depth = spot.radius - surface.distance; depth > 0) {
        dvec3 move = depth * surface.normal;
        // Under a boot or a hem the floor blocks the way down, so the way out is sideways.
        if (const double room = std::max(place.y - strand_.floorHeight(spot.rod + 1), 0.0); - move.y > room) {
            dvec3 aside = surface.normal + kAside * unitOr(place - pair.to->center(), dvec3(kLeft));
            aside.y = 0;
            move = depth * unitOr(aside, dvec3(kLeft)) + room * kDown;
        }
        shift(spot, points, move, mostPush);
    }
    // Downhill along the rod, for the next round.
    slide(spot, points, placeOn(points, spot.rod, spot.along) - surface.normal * (strand_.pitch / 2));
    return std::max(spot.radius - surface.distance, 0.0);
}

double Contacts::separate(OnChain& pair, Points& points, double mostPush) const {
    slide(pair.first, points, placeOf(pair.second, points));
    const dvec3 first = placeOf(pair.first, points);
    slide(pair.second, points, first);
    const dvec3 away = placeOf(pair.second, points) - first;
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
    for (const Spot& spot : onFloor_)
        shift(spot, points, (placeOf(spot, points).y - spot.radius) * kDown, mostPush);
    for (OnChain& pair : onChain_) deepest = std::max(deepest, separate(pair, points, mostPush));
    for (OnFigure& pair : onFigure_) deepest = std::max(deepest, separate(pair, points, share, mostPush));
    for (OnSolid& pair : onSolids_) deepest = std::max(deepest, separate(pair, points, share, mostPush));
    return strand_.hull ? turnHull(points) : deepest;
}

}  // namespace fieldwalk::strands
