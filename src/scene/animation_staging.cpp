// Where an animation's camera stands, and what of its stage is around the figure.
#include <algorithm>

#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/camera_move.hpp"
#include "fieldwalk/scene/crowd.hpp"

namespace fieldwalk {
namespace {

constexpr double kSightStep = 0.1;   ///< seconds between the sightlines that props keep clear of
constexpr double kSightWindow = 20;  ///< seconds either way, so that no prop is seen to make way
constexpr double kMostLoopSights = 200;
/// In figure heights. A figure that is driven has no future, so there props make way gradually.
constexpr float kPropClearance = 0.42f, kPlannedLeeway = 0.04f, kLiveLeeway = 0.7f;

}  // namespace

void Animation::restage(const Animation& before) {
    if (!stage_ || scene_.stage != before.scene_.stage)
        stage_ = std::make_shared<const StageSet>(scene_.stage);
    circuit_ = circuitFor({});
}

Circuit Animation::circuitFor(std::optional<int> plays) const {
    const bool isScene = scene_.view.mode == ViewMode::Scene;
    return circuitOf(*actor_, isStaged(), isScene ? cameraSeconds(scene_.camera, scene_.cameraKeys) : 0,
                     plays);
}

bool Animation::isStaged() const {
    const auto namesOne = [](const CameraKey& key) {
        return key.stage != kSameStage && key.stage != kStudioName;
    };
    return scene_.view.mode == ViewMode::Scene &&
           (!stage_->isBareStudio() || (playsKeys() && std::ranges::any_of(scene_.cameraKeys, namesOne)));
}

bool Animation::playsKeys() const {
    // Keys are timed to a move, which a figure that is driven does not have.
    return scene_.camera.move == CameraMove::Keys && scene_.view.mode == ViewMode::Scene && !frozen_;
}

Animation Animation::closingAfter(int plays) const {
    Animation next = *this;
    next.circuit_ = circuitFor(plays);
    return next;
}

double Animation::inCircuit(double phase) const {
    if (frozen_) return frozenPhase_;
    return actor_->loops() ? wrapPhase(phase / circuit_.plays) * circuit_.plays
                           : actor_->move().within(phase);
}

double Animation::cameraTime(double phase) const {
    const double time = inCircuit(phase) * actor_->seconds();
    const double length = cameraSeconds(scene_.camera, scene_.cameraKeys);
    return actor_->loops() && length > 0 ? wrapPhase(time * circuit_.cameraPace / length) * length : time;
}

CameraSettings Animation::cameraSettingsAt(double phase) const {
    const CameraSettings& camera = scene_.camera;
    if (camera.move == CameraMove::Fixed || scene_.view.mode != ViewMode::Scene ||
        (camera.move == CameraMove::Keys && !playsKeys()))
        return camera;
    return cameraAt(camera, scene_.cameraKeys, cameraTime(phase),
                    followedHeading(actor_->move(), inCircuit(phase)));
}

bool Animation::cutsBetween(double phase, double other) const {
    if (!playsKeys()) return false;
    const double from = cameraTime(std::min(phase, other)), to = cameraTime(std::max(phase, other));
    // A loop's keys begin again.
    return to < from || keysCut(scene_.cameraKeys, from, to);
}

const StageSet& Animation::stageAt(double phase) const {
    const std::string_view name = playsKeys() ? keyedStage(scene_.cameraKeys, cameraTime(phase)) : "";
    return name.empty() || name == scene_.stage.name ? *stage_ : StageSet::named(name);
}

Camera Animation::cameraOf(double phase) const {
    const vec3 focus = actor_->focus(actor_->move().within(frozen_ ? frozenPhase_ : phase));
    const float height = actor_->body().height;
    if (scene_.view.mode == ViewMode::Flat) return flatCamera(cameraSettingsAt(phase), height, focus, room_);
    return orbitCamera(cameraSettingsAt(phase), height, focus, room_, gathering());
}

void Animation::findSightlines(double phase, std::vector<Sightline>& lines) const {
    const Move& move = actor_->move();
    const StageSet* stage = &stageAt(phase);
    const auto add = [&](double at, float slack) {
        if (&stageAt(at) != stage) return;
        const vec3 carried = kForward * float(at * move.floorTravel());
        lines.push_back({cameraOf(at).eye + carried, move.place(move.within(at)).position + carried, slack});
    };
    lines.clear();
    if (frozen_) return add(phase, 0);
    if (move.loops()) {
        const double count =
            std::min(std::ceil(circuit_.plays * move.seconds() / kSightStep), kMostLoopSights);
        for (int i = 0; i < count; i++) add(i * circuit_.plays / count, 0);
        return;
    }
    const double now = phase * move.seconds(),
                 last = std::min(now + kSightWindow, move.seconds() + kSightStep);
    for (auto i = int(std::max(now - kSightWindow, 0.0) / kSightStep); i * kSightStep < last; i++) {
        const double fading = std::max(std::abs(i * kSightStep - now) - 0.75 * kSightWindow, 0.0);
        add(std::min(i * kSightStep / move.seconds(), 1.0), float(fading) * actor_->body().height / 2);
    }
}

void Animation::setStage(double phase, bool keepsPace, Frame& frame) const {
    if (!isStaged()) {
        frame.stage.scenery.reset();
        frame.stage.props.clear();
        frame.stage.lamps.clear();
        return;
    }
    const Move& move = actor_->move();
    const float height = actor_->body().height;
    phase = inCircuit(phase);
    findSightlines(phase, frame.sightlines);
    stageAt(phase).fill(
        {.focus = move.focus(frame.phase) * vec3(1, 0, 1) + gathering().offset,
         .travel = keepsPace ? phase * move.floorTravel() : 0,
         .unit = frozen_ ? height : circuit_.stageUnit,
         .time = phase * move.seconds(),
         .loopSeconds = move.loops() ? circuit_.plays * move.seconds() : 0,
         .comesRound = move.loops() && move.floorTravel() != 0,
         .sightlines = frame.sightlines,
         .clearance = kPropClearance * height * (frozen_ ? 1 : room_),
         .leeway = (frozen_ ? kLiveLeeway : kPlannedLeeway) * height,
         .aside = crowd() ? std::max(crowd()->halfWidth() - kPropClearance * height, 0.0f) : 0},
        frame.stage);
}

}  // namespace fieldwalk
