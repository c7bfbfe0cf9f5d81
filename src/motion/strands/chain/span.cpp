#include "strands/chain/span.hpp"

#include <algorithm>

#include "strands/chain/pins.hpp"

namespace fieldwalk::strands {
namespace {

/// The length of a string from (0, 0) to (span, 0), drawn tight over the points.
double tautLength(const std::vector<vec2>& points, float span) {
    const vec2 end(span, 0);
    double length = 0;
    vec2 heading(-1, 0);
    vec2 at(0);
    for (std::size_t corner = 0; corner <= points.size() && at != end; corner++) {
        // Gift wrapping: the next corner is the one that needs the least turn to the right.
        vec2 next = end;
        float straightest = glm::dot(glm::normalize(end - at), heading);
        for (const vec2 point : points) {
            const vec2 step = point - at;
            if (glm::dot(step, step) < 1e-10f || heading.x * step.y > heading.y * step.x) continue;
            if (const float ahead = glm::dot(glm::normalize(step), heading); ahead > straightest) {
                straightest = ahead;
                next = point;
            }
        }
        length += glm::distance(at, next);
        heading = glm::normalize(next - at);
        at = next;
    }
    return length;
}

/// Seen from above, the way from hand to hand round whatever of the hips and legs is level with them.
double spanAt(const ActorState& state, const dvec3& right, const dvec3& left, const ChainShape& shape) {
    constexpr int kSpheres = 4, kRimPoints = 6;
    constexpr std::array kInTheWay{kPelvis, kChest, kHipL, kKneeL, kHipR, kKneeR};
    const vec3 level = vec3(left - right) * vec3(1, 0, 1);
    const vec3 along = directionOr(level, kLeft), front = glm::cross(along, kUp);
    const auto low = float(std::min(right.y, left.y)), high = float(std::max(right.y, left.y));
    std::vector<vec2> outline;
    for (const Cone& cone : state.field.cones) {
        if (std::ranges::none_of(kInTheWay, [&](Joint joint) { return cone.joint == joint; })) continue;
        for (int i = 0; i <= kSpheres; i++) {
            const vec3 center = glm::mix(cone.a, cone.b, float(i) / kSpheres);
            const float radius = glm::mix(cone.ra, cone.rb, float(i) / kSpheres) + float(shape.thickness);
            if (center.y + radius < low || center.y - radius > high) continue;
            const vec3 offset = center - vec3(right);
            for (int j = 0; j <= kRimPoints; j++) {
                const float angle = kPi * float(j) / kRimPoints;
                const vec2 point = vec2(glm::dot(offset, along), glm::dot(offset, front)) +
                                   radius * vec2(std::cos(angle), std::sin(angle));
                if (point.y > 0) outline.push_back(point);
            }
        }
    }
    return std::hypot(tautLength(outline, std::max(glm::length(level), 1e-3f)), high - low);
}

}  // namespace

double spanBetweenHands(const Actor& actor, const ChainShape& shape) {
    constexpr int kPhases = 8;  // over half the stride; the other half is its mirror image
    constexpr double kSpare = 1.05;
    const Holder right(actor.character(), ChainPin::RightHand, shape),
        left(actor.character(), ChainPin::LeftHand, shape);
    ActorState state;
    double longest = 0;
    for (int i = 0; i < kPhases; i++) {
        actor.stateAt(0.5 * i / kPhases, state);
        longest =
            std::max(longest, spanAt(state, right.pinsOn(state).start, left.pinsOn(state).start, shape));
    }
    // The end links leave the fists downward before they can turn.
    return kSpare * longest + shape.pitch;
}

}  // namespace fieldwalk::strands
