// Measures a chain from its wires alone, with none of the simulation's capsules.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "fieldwalk/motion/strands.hpp"
#include "strands/solver/obstacles.hpp"

namespace fieldwalk::test {

/// The worst of each kind over some frames. Depths are in wire radii.
struct ChainFaults {
    int unthreaded = 0;
    float inLink = 0, inFloor = 0, inBody = 0, inPart = 0;
    float offSquare = 0;  ///< cosine of the angle between neighbours' planes
};

inline constexpr int kWirePoints = 48;
using Wire = std::array<vec3, kWirePoints>;

inline Wire wireOf(const Link& link) {
    constexpr int kSide = 6, kArc = kWirePoints / 2 - kSide;
    Wire wire;
    for (int i = 0; i < kWirePoints / 2; i++) {
        const float turn = kPi * (float(i - kSide) + 0.5f) / kArc;
        const vec2 flat = i < kSide ? vec2(link.r1, link.le * (2 * float(i) / (kSide - 1) - 1))
                                    : vec2(0, link.le) + link.r1 * vec2(std::cos(turn), std::sin(turn));
        wire[i] = link.center + flat.x * link.x + flat.y * link.y;
        wire[i + kWirePoints / 2] = 2.0f * link.center - wire[i];
    }
    return wire;
}

/// Whether the wire passes through the link's opening an odd number of times.
inline bool threads(const Wire& wire, const Link& link) {
    const mat3 axes(link.x, link.y, glm::cross(link.x, link.y));
    bool odd = false;
    for (int i = 0; i < kWirePoints; i++) {
        const vec3 p = (wire[i] - link.center) * axes, q = (wire[(i + 1) % kWirePoints] - link.center) * axes;
        if ((p.z > 0) == (q.z > 0)) continue;
        const vec3 hit = glm::mix(p, q, p.z / (p.z - q.z));
        odd ^= std::hypot(hit.x, std::max(std::abs(hit.y) - link.le, 0.0f)) < link.r1;
    }
    return odd;
}

/// How deep the wire of `link` is in a solid.
template <typename Distance>
float depthIn(Distance distance, const Link& link, const Wire& wire) {
    float depth = 0;
    if (distance(link.center) < link.le + link.r1 + link.r2)
        for (const vec3 point : wire) depth = std::max(depth, 1 - distance(point) / link.r2);
    return depth;
}

inline void measureChain(const Field& field, ChainFaults& faults) {
    const int count = int(field.links.size());
    for (int i = 0; i < count; i++) {
        const Link& link = field.links[i];
        const Wire wire = wireOf(link);
        for (const vec3 point : wire) faults.inFloor = std::max(faults.inFloor, 1 - point.y / link.r2);
        for (int j = 0; j < i; j++)
            if (glm::distance(field.links[j].center, link.center) < 2 * (link.le + link.r1 + link.r2))
                faults.inLink =
                    std::max(faults.inLink,
                             depthIn([&](vec3 p) { return distanceTo(field.links[j], p); }, link, wire));
        // Two links at each end may sit inside what holds them.
        if (i >= 2 && i < count - 2) {
            for (const Cone& cone : field.cones)
                faults.inBody =
                    std::max(faults.inBody, depthIn([&](vec3 p) { return distanceTo(cone, p); }, link, wire));
            for (const Part& part : field.parts)
                faults.inPart = std::max(
                    faults.inPart,
                    depthIn([&](vec3 p) { return float(strands::surfaceNear(part.placed, p).distance); },
                            link, wire));
        }
        if (i == 0) continue;
        const Link& last = field.links[i - 1];
        faults.unthreaded += !threads(wire, last);
        const float cosine = glm::dot(glm::cross(last.x, last.y), glm::cross(link.x, link.y));
        faults.offSquare = std::max(faults.offSquare, std::abs(cosine));
    }
}

inline ActorState stateWithChain(const Actor& actor, const StrandTrack& track, double phase) {
    ActorState state;
    actor.stateAt(phase, state);
    track.sample(phase, actor.character(), state);
    return state;
}

/// The furthest that any link's centre or side is from where it is in the other chain.
inline float furthestMove(const std::vector<Link>& from, const std::vector<Link>& to) {
    float furthest = 0;
    for (std::size_t i = 0; i < from.size(); i++)
        furthest = std::max({furthest, glm::distance(from[i].center, to[i].center),
                             glm::distance(from[i].x, to[i].x) * from[i].r1});
    return furthest;
}

}  // namespace fieldwalk::test
