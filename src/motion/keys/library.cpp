// Finds the scene's own moves and the built-in keys by name.
#include <algorithm>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "keys/suiting.hpp"

namespace fieldwalk {
namespace {

void checkMoveSpelling(const std::string& name) {
    constexpr std::size_t kLongestName = 60;
    // A comma would split it in a list of moves.
    if (trimmed(name).empty() || name.size() > kLongestName || name.find(',') != name.npos)
        throw KeyError("name",
                       "must be from 1 to " + std::to_string(kLongestName) + " letters, with no comma");
}

}  // namespace

std::optional<std::size_t> findNamedClip(const MoveSettings& moves, std::string_view name) {
    for (std::size_t i = 0; i < moves.clips.size(); i++)
        if (sameName(moves.clips[i].name, name)) return i;
    return std::nullopt;
}

std::optional<std::size_t> findKeyedMove(const MoveSettings& moves, std::string_view name) {
    for (std::size_t i = 0; i < moves.keyed.size(); i++)
        if (sameName(moves.keyed[i].name, name)) return i;
    return std::nullopt;
}

std::optional<KeyedMoveSettings> keysOf(std::string_view name, const ActorSettings& settings,
                                        const Physique& physique) {
    if (findNamedClip(settings.moves, name)) return std::nullopt;
    if (const auto own = findKeyedMove(settings.moves, name)) return settings.moves.keyed[*own];
    if (sameName(name, "attack")) {
        auto attack = keysOf(keys::attackFor(physique), settings, physique);
        if (attack) attack->name = "attack";
        return attack;
    }
    const KeyedMoveSettings* builtIn = settings.builtInKeys ? settings.builtInKeys(name) : nullptr;
    return builtIn ? std::optional(keys::suited(*builtIn, physique)) : std::nullopt;
}

void checkKeyedName(std::span<const KeyedMoveSettings> moves, std::size_t index) {
    const std::string& name = moves[index].name;
    checkMoveSpelling(name);
    for (const char* reserved : {"walk", "run", "clip", "sequence", "all"})
        if (sameName(name, reserved)) throw KeyError("name", "cannot be walk, run, clip, sequence or all");
    if (std::ranges::any_of(moves.first(index),
                            [&](const auto& other) { return sameName(other.name, name); }))
        throw KeyError("name", "is already the name of an earlier move");
}

void checkClipName(const MoveSettings& moves, std::size_t index) {
    const std::string& name = moves.clips[index].name;
    checkMoveSpelling(name);
    for (const char* reserved : {"clip", "sequence", "all"})
        if (sameName(name, reserved)) throw KeyError("name", "cannot be clip, sequence or all");
    if (findKeyedMove(moves, name) || findNamedClip(moves, name) != index)
        throw KeyError("name", "is already the name of another move");
}

}  // namespace fieldwalk
