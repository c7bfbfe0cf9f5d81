#include "fieldwalk/motion/move_set.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/keyed_move.hpp"
#include "fieldwalk/motion/sequence.hpp"

namespace fieldwalk {
namespace {

bool isAmong(std::string_view name, const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [name](const std::string& other) { return sameName(other, name); });
}

}  // namespace

std::vector<std::string> moveNames(const ActorSettings& settings) {
    std::vector<std::string> names{"walk", "run"};
    if (settings.builtInKeys)
        names.insert(names.end(), {"idle", "jump", "attack", "hit", "fall", "get_up", "wave", "dance"});
    for (const KeyedMoveSettings& move : settings.moves.keyed)
        if (!isAmong(move.name, names)) names.push_back(move.name);
    for (const NamedClip& clip : settings.moves.clips)
        if (!isAmong(clip.name, names)) names.push_back(clip.name);
    if (settings.clip || !settings.motion.file.empty()) names.emplace_back("clip");
    if (!settings.moves.steps.empty()) names.emplace_back("sequence");
    return names;
}

std::string playingMove(const ActorSettings& settings) {
    if (!trimmed(settings.moves.playing).empty()) return settings.moves.playing;
    if (!settings.moves.steps.empty()) return "sequence";
    return settings.clip ? "clip" : "walk";
}

void checkMoveName(std::string_view name, const ActorSettings& settings, std::string_view key) {
    // The forms that attack and jump take answer to their own names, but are not listed.
    const std::vector<std::string> names = moveNames(settings);
    if (isAmong(name, names) || (settings.builtInKeys && settings.builtInKeys(name))) return;
    throw InputError(fmt::format("{}: there is no move \"{}\"; the moves are {}", key, abridged(name),
                                 fmt::join(names, ", ")));
}

std::shared_ptr<const Move> makeMove(std::string_view name, const ActorSettings& settings,
                                     const Physique& physique) {
    checkMoveName(name, settings, "motion.move");
    // The walk stands in for a clip whose file is lost, so that its scene still opens.
    const auto playing = [&](const NamedClip& clip) -> std::shared_ptr<const Move> {
        if (!clip.loaded) return std::make_shared<const Gait>(physique, settings.gait);
        return std::make_shared<const ClipMotion>(clip.loaded, physique.body, clip.motion, clip.name);
    };
    if (const auto index = findNamedClip(settings.moves, name)) return playing(settings.moves.clips[*index]);
    if (sameName(name, "walk") || sameName(name, "run"))
        return std::make_shared<const Gait>(physique, settings.gait,
                                            sameName(name, "run") ? GaitKind::Run : GaitKind::Walk,
                                            settings.noodleKnees);
    if (sameName(name, "sequence")) return std::make_shared<const Sequence>(settings, physique);
    if (const auto keys = keysOf(name, settings, physique))
        return std::make_shared<const KeyedMove>(*keys, physique);
    return playing({"clip", settings.motion, settings.clip});
}

}  // namespace fieldwalk
