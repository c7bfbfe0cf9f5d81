#include <algorithm>

#include "control/controller.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/key_pose.hpp"
#include "fieldwalk/motion/keyed_move.hpp"
#include "fieldwalk/motion/move_set.hpp"

namespace fieldwalk::control {

Repertoire::Repertoire(ActorSettings settings, Physique physique)
    : settings_(std::move(settings)), physique_(std::move(physique)) {}

const Track& Repertoire::track(const std::string& name, float speed) {
    constexpr float kFastestGait = 1.6f, kSpeedSteps = 50;
    const std::pair key(lowerCase(trimmed(name)), int(std::lround(speed * kSpeedSteps)));
    if (const auto found = tracks_.find(key); found != tracks_.end()) return found->second;
    speed = float(key.second) / kSpeedSteps;
    const float usual = settings_.gait.speed;
    settings_.gait.speed = std::min(usual * speed, kFastestGait);
    std::shared_ptr<const Move> move = makeMove(name, settings_, physique_);
    settings_.gait.speed = usual;
    return tracks_.try_emplace(key, std::move(move), physique_.body, speed).first->second;
}

std::vector<const Track*> Repertoire::leaps() {
    if (findKeyedMove(settings_.moves, "jump") && !findKeyedMove(settings_.moves, "leap")) return {};
    if (!mirroredLeap_) {
        const auto keys = keysOf("leap", settings_, physique_);
        if (!keys) return {};
        mirroredLeap_.emplace(std::make_shared<const KeyedMove>(mirrored(*keys), physique_), physique_.body,
                              1.0f);
    }
    return {&track("leap"), &*mirroredLeap_};
}

}  // namespace fieldwalk::control
