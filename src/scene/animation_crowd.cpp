// What an animation shows besides its own figure.
#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/crowd.hpp"

namespace fieldwalk {
namespace {

constexpr double kPlotSeconds = 0.08, kFewestPlots = 12, kMostPlots = 2000;
/// In figure heights. Rounding leaves the crowd where it is through most edits of the figure.
constexpr float kLeadSpace = 0.04f, kPlotRounding = 0.1f;

}  // namespace

std::shared_ptr<const Crowd> Animation::gatherCrowd(const std::stop_token& stop) const {
    if (scene_.crowd.count == 1) return nullptr;
    const Actor& actor = *unbrokenActor_;
    const float height = actor.body().height, step = kPlotRounding * height;
    const int count = int(std::clamp(actor.seconds() / kPlotSeconds, kFewestPlots, kMostPlots));
    std::vector<Plot> taken;
    ActorState state;
    for (int i = 0; i <= count; i++) {
        const double phase = actor.move().within(double(i) / count);
        actor.stateAt(phase, state);
        // Elsewhere the chain follows in the figure's track, and is simulated only where it is asked for.
        if (actor.loops() || i == 0) strands_->sample(phase, actor.character(), state);
        const Plot plot(boundsOf(state.field), kLeadSpace * height);
        taken.emplace_back(glm::floor(plot.low / step) * step, glm::ceil(plot.high / step) * step);
    }
    return std::make_shared<const Crowd>(scene_, actor.move(), taken, crowd_.get(), stop);
}

const Crowd* Animation::crowd() const {
    return scene_.crowd.count > 1 && scene_.view.mode == ViewMode::Scene ? crowd_.get() : nullptr;
}

Gathering Animation::gathering() const { return crowd() ? crowd()->extent() : Gathering(); }

void Animation::extrasOf(const Frame& frame, std::vector<Extra>& extras) const {
    const std::size_t members = crowd() ? crowd()->size() : 0;
    extras.resize(members + frame.stage.props.size());
    // Under a figure that is driven the floor stands still, so those who walk get somewhere.
    if (const double time = frozenPhase_ * actor_->seconds(); members > 0 && frozen_)
        crowd_->pose(time, float(time * crowd_->speed()), extras);
    else if (members > 0)
        crowd_->pose(frame.phase * crowd_->seconds(), 0, extras);

    for (std::size_t i = 0; i < frame.stage.props.size(); i++) {
        const auto& [prop, place] = frame.stage.props[i];
        Extra& extra = extras[members + i];
        extra.source = prop;
        extra.costume = nullptr;
        extra.field.cones.clear();
        extra.field.parts.resize(prop->solids.size());
        for (std::size_t solid = 0; solid < prop->solids.size(); solid++) {
            Part& part = extra.field.parts[solid];
            part = {.name = std::move(part.name), .placed = {prop->solids[solid], place}, .cone = -1};
            part.name = prop->name;
        }
    }
}

}  // namespace fieldwalk
