#include "fieldwalk/motion/move_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/base/error.hpp"

namespace fieldwalk {

std::vector<std::string> moveNames(const ActorSettings& settings) {
    std::vector<std::string> names{"walk", "run"};
    if (settings.clip) names.emplace_back("clip");
    return names;
}

std::string playingMove(const ActorSettings& settings) {
    if (!settings.moves.playing.empty()) return settings.moves.playing;
    return settings.clip ? "clip" : "walk";
}

std::shared_ptr<const Move> makeMove(std::string_view name, const ActorSettings& settings, const Body& body) {
    if (name == "walk")
        return std::make_shared<const Gait>(body, settings.gait, GaitKind::Walk, settings.noodleKnees);
    if (name == "run")
        return std::make_shared<const Gait>(body, settings.gait, GaitKind::Run, settings.noodleKnees);
    if (name == "clip" && settings.clip)
        return std::make_shared<const ClipMotion>(settings.clip, body, settings.motion);
    throw InputError(fmt::format("motion.move: there is no move \"{}\"; the moves are {}", name,
                                 fmt::join(moveNames(settings), ", ")));
}

}  // namespace fieldwalk
