// Measures a walk from its finished joints and cones alone.
#pragma once

#include <algorithm>
#include <vector>

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk::test {

/// One value for each of a stride's evenly spaced frames.
struct Curve : std::vector<float> {
    float least() const { return *std::min_element(begin(), end()); }
    float most() const { return *std::max_element(begin(), end()); }
    float range() const { return most() - least(); }
    float round(std::size_t index) const { return (*this)[index % size()]; }
    float atPhase(float phase) const { return round(std::size_t(std::lround(phase * float(size())))); }

    float sharpestKink() const {
        float sharpest = 0;
        for (std::size_t i = 0; i < size(); i++)
            sharpest = std::max(sharpest, std::abs(round(i) - 2 * round(i + 1) + round(i + 2)));
        return sharpest;
    }

    /// The phases of the peaks from which the curve falls by `prominence` each way before it climbs higher.
    std::vector<float> peaks(float prominence) const {
        const auto fallsAway = [&](std::size_t top, std::size_t step) {
            for (std::size_t i = 1; i < size() && round(top + i * step) <= round(top); i++)
                if (round(top + i * step) < round(top) - prominence) return true;
            return false;
        };
        std::vector<float> found;
        for (std::size_t i = 0; i < size(); i++)
            if (round(i) > round(i + 1) && fallsAway(i, 1) && fallsAway(i, size() - 1))
                found.push_back(float(i) / float(size()));
        return found;
    }
};

/// Lengths are shares of the height, and angles degrees.
class Walk {
public:
    static constexpr int kFrames = 400;
    static constexpr float kTouching = 1e-4f;

    explicit Walk(const ActorSettings& settings) : actor_(settings), frames_(kFrames) {
        for (int i = 0; i < kFrames; i++) actor_.stateAt(double(i) / kFrames, frames_[i]);
    }

    const Actor& actor() const { return actor_; }
    const std::vector<ActorState>& frames() const { return frames_; }

    template <typename Measure>
    Curve curve(Measure measure) const {
        Curve values;
        for (const ActorState& frame : frames_) values.push_back(measure(frame));
        return values;
    }

    Curve position(Joint joint, int axis) const {
        return curve([&](const ActorState& frame) { return frame.joints.position[joint][axis] / height(); });
    }
    /// Of the bone below the joint, forward of straight down.
    Curve swing(Joint joint) const {
        return curve([&](const ActorState& frame) { return swingOf(frame, joint); });
    }
    /// Seen from the side; positive the way that the hinge should bend.
    Curve bend(const Limb& limb) const {
        return curve([&](const ActorState& frame) {
            return limb.hingeSign * (swingOf(frame, limb.root) - swingOf(frame, limb.hinge));
        });
    }
    Curve ankle() const {
        return curve([&](const ActorState& frame) {
            return swingOf(footOf(frame, kLegL).b - footOf(frame, kLegL).a) - swingOf(frame, kKneeL);
        });
    }
    /// How far the joint's left has turned toward an axis: Y for a drop, Z for a turn.
    Curve turn(Joint joint, int axis) const {
        return curve([&](const ActorState& frame) {
            return glm::degrees(std::asin(frame.joints.axes[joint][0][axis]));
        });
    }
    Curve gap(const Limb& leg) const {
        return curve([&](const ActorState& frame) {
            const Cone& foot = footOf(frame, leg);
            return std::min(foot.a.y - foot.ra, foot.b.y - foot.rb) / height();
        });
    }

    float stanceShare() const {
        return float(std::ranges::count_if(gap(kLegL), [](float gap) { return gap < kTouching; })) / kFrames;
    }
    bool isEverAirborne() const {
        const Curve left = gap(kLegL), right = gap(kLegR);
        return !std::equal(left.begin(), left.end(), right.begin(),
                           [](float a, float b) { return std::min(a, b) < kTouching; });
    }

    /// How far the bit of sole that touches the floor moves over it in a stride.
    float slip(const Limb& leg) const {
        const Foot& foot = actor_.body().foot;
        float total = 0;
        for (int i = 0; i < kFrames; i++) {
            const Joints &now = frames_[i].joints, &next = frames_[(i + 1) % kFrames].joints;
            float worst = 0;
            for (const Ball& ball : {Ball{foot.heel, foot.heelRadius}, Ball{foot.toe, foot.toeRadius}}) {
                const vec3 contact = ball.center - ball.radius * kUp * now.axes[leg.end];
                const vec3 from = now.carry(leg.end, contact), to = next.carry(leg.end, contact);
                if (std::max(from.y, next.carry(leg.end, ball.center).y - ball.radius) < kTouching * height())
                    worst = std::max(
                        worst, std::hypot(to.x - from.x, to.z - from.z + actor_.strideLength() / kFrames));
            }
            total += worst;
        }
        return total / height();
    }

    static const Cone& footOf(const ActorState& frame, const Limb& leg) {
        return *std::ranges::find(frame.field.cones, leg.side > 0 ? "foot_l" : "foot_r", &Cone::name);
    }

private:
    float height() const { return actor_.body().height; }
    static float swingOf(vec3 bone) { return glm::degrees(std::atan2(bone.z, -bone.y)); }
    static float swingOf(const ActorState& frame, Joint joint) {
        return swingOf(frame.joints.position[joint + 1] - frame.joints.position[joint]);
    }

    Actor actor_;
    std::vector<ActorState> frames_;
};

}  // namespace fieldwalk::test
