// What an animation shows besides its own figure.
#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/crowd.hpp"

namespace fieldwalk {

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
