#include "fieldwalk/scene/animation.hpp"

#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/scene/completion.hpp"
#include "fieldwalk/scene/face.hpp"

namespace fieldwalk {
namespace {

constexpr double kLinkOrbitSeconds = 6;

std::shared_ptr<const Actor> reusedOrNew(const std::shared_ptr<const Actor>& old,
                                         const ActorSettings& settings) {
    if (old && old->settings() == settings) return old;
    if (old) {
        ActorSettings redressed = old->settings();
        redressed.parts = settings.parts;
        if (redressed == settings)
            return std::make_shared<const Actor>(old->wearing(std::move(redressed.parts)));
    }
    return std::make_shared<const Actor>(settings);
}

}  // namespace

Camera Frame::cameraFor(float aspect) const {
    if (aspect >= leastAspect) return camera;
    return {camera.eye, camera.target,
            2 * glm::degrees(std::atan(camera.tanHalfFov() * leastAspect / aspect))};
}

Animation::Animation(Scene scene, std::shared_ptr<const Clip> clip)
    : Animation(draftOf(std::move(scene), std::move(clip)).completed()) {}

Animation Animation::draftOf(Scene scene, std::shared_ptr<const Clip> clip) {
    return Animation().edited(std::move(scene), std::move(clip));
}

Animation Animation::edited(Scene scene, std::shared_ptr<const Clip> clip) const {
    validate(scene);
    Animation next = *this;
    ActorSettings settings = actorSettings(scene, std::move(clip));
    next.unbrokenActor_ = reusedOrNew(unbrokenActor_, settings);
    settings.faults = {scene.lesson.pipes, scene.lesson.globalBlend};
    settings.noodleKnees = scene.lesson.noodleKnees;
    next.actor_ =
        settings == next.unbrokenActor_->settings() ? next.unbrokenActor_ : reusedOrNew(actor_, settings);
    next.isDraft_ = isDraft_ || next.unbrokenActor_ != unbrokenActor_ || scene.chain != scene_.chain ||
                    scene.crowd != scene_.crowd;
    next.scene_ = std::move(scene);
    next.restage(*this);
    return next;
}

Animation Animation::completed(const std::stop_token& stop) const {
    Completion work(*this);
    while (!work.isDone()) work.advance(kMostFigures, stop);
    return work.result();
}

Animation Animation::withRoom(float room) const {
    Animation next = *this;
    next.room_ = room;
    return next;
}

Animation Animation::frozen(std::shared_ptr<const Move> move, double phase, ActorState state) const {
    Animation next = *this;
    next.actor_ = next.unbrokenActor_ = std::make_shared<const Actor>(unbrokenActor_->doing(std::move(move)));
    next.frozenPhase_ = phase;
    next.frozen_ = std::make_shared<const ActorState>(std::move(state));
    return next;
}

std::vector<std::string> Animation::moveNames() const { return fieldwalk::moveNames(actor_->settings()); }

Animation Animation::withMove(std::string name, const std::stop_token& stop) const {
    Scene scene = scene_;
    if (name != actor_->move().name()) scene.moves.playing = std::move(name);
    return edited(std::move(scene)).completed(stop);
}

double Animation::seconds() const {
    return scene_.view.mode == ViewMode::Link ? kLinkOrbitSeconds : actor_->seconds();
}

void Animation::fill(const Actor& actor, double phase, Frame& frame) const {
    if (frozen_) phase = frozenPhase_;
    frame.phase = actor.move().within(phase);
    frame.time = frame.phase * seconds();
    frame.travel = float(frame.phase * actor.strideLength());
    actor.stateAt(frame.phase, frame);
    frame.face = faceMomentAt(scene_.face, actor, phase, frame.joints);
    frame.leastAspect = scene_.view.mode == ViewMode::Link ? 0 : leastAspect_;
    if (scene_.view.mode == ViewMode::Link) {
        frame.field.cones.clear();
        frame.field.parts.clear();
        frame.field.links.assign(1, {.le = scene_.link.le, .r1 = scene_.link.r1, .r2 = scene_.link.r2});
        frame.camera = linkCamera(scene_.camera, frame.phase);
        return;
    }
    // Noodle knees move the ankles, which may hold the chain.
    if (frozen_)
        static_cast<ActorState&>(frame) = *frozen_;
    else if (strands_ && (isDraft_ || actor.settings().noodleKnees))
        strands_->sampleRefitted(frame.phase, scene_.chain, actor.character(), frame);
    else if (strands_)
        strands_->sample(frame.phase, actor.character(), frame);
    frame.camera = cameraOf(phase);
}

void Animation::frameAt(double phase, Frame& frame) const {
    fill(*actor_, phase, frame);
    setStage(phase, !scene_.lesson.moonwalk, frame);
}

Frame Animation::frameAt(double phase) const {
    Frame frame;
    frameAt(phase, frame);
    return frame;
}

void Animation::unbrokenFrameAt(double phase, Frame& frame) const {
    fill(*unbrokenActor_, phase, frame);
    setStage(phase, true, frame);
}

}  // namespace fieldwalk
