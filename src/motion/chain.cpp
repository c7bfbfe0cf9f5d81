#include "fieldwalk/motion/chain.hpp"

namespace fieldwalk {

void checkChain(const ChainSettings&, const ActorSettings&) {}

ChainTrack::ChainTrack(const ChainSettings& settings, std::shared_ptr<const Actor> actor,
                       const std::stop_token&)
    : settings_(settings), actor_(std::move(actor)) {}

void ChainTrack::sample(double phase, ActorState& state) const {
    sampleRefitted(phase, settings_, actor_->body(), state);
}

void ChainTrack::sampleRefitted(double, const ChainSettings& s, const Body& body, ActorState& state) const {
    state.field.links.clear();
    vec3 at = state.joints.carry(kWristR, body.grip);
    for (int i = 0; i < s.links; i++) {
        const vec3 y = at.y > 0.08f ? glm::normalize(vec3(0, -1, -0.3f)) : -kForward;
        const vec3 half = y * (s.le + s.r1 - s.r2);
        state.field.links.push_back({at + half, i % 2 ? kLeft : glm::cross(y, kLeft), y, s.le, s.r1, s.r2});
        at += 2.0f * half;
    }
}

}  // namespace fieldwalk
