#include "model/sculpt/still_pose.hpp"

namespace fieldwalk::viewer {

const Animation& StillPose::of(const Document& document) {
    if (animation_ && revision_ == document.revision()) return *animation_;
    Scene scene = document.scene();
    scene.moves = {.playing = "stand"};
    scene.motion = {};
    scene.chain.links = 0;
    scene.crowd = {};
    for (PartDesign& part : scene.parts) part.swing = 0;
    Animation still = animation_ ? animation_->edited(std::move(scene)) : Animation(std::move(scene));
    // There is nothing to simulate, but the arms find their room again when the document's have.
    if (!document.animation().isDraft()) still = still.completed();
    revision_ = document.revision();
    // The camera stands where the document's does.
    return animation_.emplace(still.withRoom(document.animation().room()));
}

}  // namespace fieldwalk::viewer
