#include "fieldwalk/scene/live_figure.hpp"

#include <algorithm>
#include <utility>

namespace fieldwalk {
namespace {

constexpr double kDriveLap = 3600;  ///< seconds; its phase still times the blinks

/// Where a drive has got to.
class DrivenMoment final : public Move {
public:
    DrivenMoment(const Drive& drive, vec3 focus, float heading)
        : Move(drive.playing()),
          pose_(drive.pose()),
          place_{drive.place().position, heading},
          focus_(focus) {}

    double seconds() const override { return kDriveLap; }
    bool loops() const override { return false; }
    Pose pose(double /*phase*/) const override { return pose_; }
    bool isPlanted(const Limb& /*leg*/, double /*phase*/) const override { return false; }
    Placement place(double /*phase*/) const override { return place_; }
    vec3 focus(double /*phase*/) const override { return focus_; }

private:
    Pose pose_;
    Placement place_;
    vec3 focus_;
};

}  // namespace

LiveFigure::LiveFigure(const Animation& animation)
    : source_(animation),
      drive_(animation.actor()),
      strands_(animation.scene().chain, source_.actor().character(), drive_.pose()) {}

bool LiveFigure::isOf(const Animation& animation) const {
    return (&animation.actor() == &source_.actor() ||
            animation.actor().settings() == source_.actor().settings()) &&
           animation.scene().chain == source_.scene().chain;
}

void LiveFigure::advance(double seconds) {
    // The camera trails a little, so that starts, stops and turns show.
    constexpr double kCameraLag = 0.14;  // seconds, for an adult
    constexpr double kTurningLag = 0.7;  // seconds
    drive_.advance(seconds);
    heading_ = glm::mix(drive_.place().heading, heading_, float(std::exp(-seconds / kTurningLag)));
    strands_.advance(drive_.pose(), seconds);
    const double lag = kCameraLag * std::sqrt(source_.actor().body().legLength);
    const vec3 wanted = drive_.focus(),
               velocity = (wanted - std::exchange(followed_, wanted)) / float(std::max(seconds, 1e-6));
    // Exact for a steady velocity, so that the figure does not shake in the picture as frame times vary.
    const vec3 steady = velocity * float(lag);
    trail_ = steady + (trail_ - steady) * float(std::exp(-seconds / lag));
}

Animation LiveFigure::shownIn(const Animation& animation) {
    constexpr float kRoom = 1.5f;  // to see where it is going
    ActorState state;
    strands_.fill(state);
    return animation
        .frozen(std::make_shared<const DrivenMoment>(
                    drive_, followed_ - trail_,
                    animation.scene().camera.move == CameraMove::Follow ? heading_ : drive_.place().heading),
                wrapPhase(drive_.seconds() / kDriveLap), std::move(state))
        .withRoom(std::max(source_.room(), kRoom));
}

}  // namespace fieldwalk
