#include "fieldwalk/scene/completion.hpp"

#include <utility>

#include "fieldwalk/scene/crowd.hpp"

namespace fieldwalk {
namespace {

constexpr double kPlotSeconds = 0.08, kFewestPlots = 12, kMostPlots = 2000;
/// In figure heights. Rounding leaves the crowd where it is through most edits of the figure.
constexpr float kLeadSpace = 0.04f, kPlotRounding = 0.1f;

std::shared_ptr<const Actor> fitted(const std::shared_ptr<const Actor>& actor) {
    return actor->moveFits() ? actor : std::make_shared<const Actor>(actor->settings());
}

}  // namespace

void Completion::simulate(const std::stop_token& stop) {
    Animation& next = animation_;
    const bool isUnbroken = next.actor_ == next.unbrokenActor_;
    next.unbrokenActor_ = fitted(next.unbrokenActor_);
    next.actor_ = isUnbroken ? next.unbrokenActor_ : fitted(next.actor_);
    next.strands_ = std::make_shared<const StrandTrack>(next.scene_.chain, next.unbrokenActor_, stop);
    const Room room = roomFor(*next.unbrokenActor_);
    next.room_ = room.distance;
    next.leastAspect_ = room.leastAspect;
}

std::vector<Plot> Completion::floorTaken() const {
    const Actor& actor = *animation_.unbrokenActor_;
    const float height = actor.body().height, step = kPlotRounding * height;
    const int count = int(std::clamp(actor.seconds() / kPlotSeconds, kFewestPlots, kMostPlots));
    std::vector<Plot> taken;
    ActorState state;
    for (int i = 0; i <= count; i++) {
        const double phase = actor.move().within(double(i) / count);
        actor.stateAt(phase, state);
        // Elsewhere the chain follows in the figure's track, and is simulated only where it is asked for.
        if (actor.loops() || i == 0) animation_.strands_->sample(phase, actor.character(), state);
        const Plot plot(boundsOf(state.field), kLeadSpace * height);
        taken.emplace_back(glm::floor(plot.low / step) * step, glm::ceil(plot.high / step) * step);
    }
    return taken;
}

void Completion::advance(std::size_t members, const std::stop_token& stop) {
    if (isDone()) return;
    std::shared_ptr<const Crowd>& crowd = animation_.crowd_;
    if (!muster_) {
        simulate(stop);
        if (animation_.scene_.crowd.count > 1)
            muster_.emplace(animation_.scene_, animation_.unbrokenActor_->move(),
                            crowd ? &crowd->muster() : nullptr);
        else
            crowd = nullptr;
    } else if (progress() < 1) {
        muster_->recruit(members, stop);
    } else {
        crowd = std::make_shared<const Crowd>(*std::exchange(muster_, std::nullopt),
                                              animation_.unbrokenActor_->move(), floorTaken());
    }
    animation_.isDraft_ = muster_ && !stop.stop_requested();
}

double Completion::progress() const {
    if (!muster_) return isDone() ? 1 : 0;
    return double(muster_->recruited()) / double(muster_->members().size());
}

}  // namespace fieldwalk
