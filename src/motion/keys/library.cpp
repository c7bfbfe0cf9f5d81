// Finds keyed moves by name.
#include <algorithm>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "keys/suiting.hpp"

namespace fieldwalk {

std::optional<std::size_t> findKeyedMove(const MoveSettings& moves, std::string_view name) {
    for (std::size_t i = 0; i < moves.keyed.size(); i++)
        if (sameName(moves.keyed[i].name, name)) return i;
    return std::nullopt;
}

std::optional<KeyedMoveSettings> keysOf(std::string_view name, const ActorSettings& settings,
                                        const Physique& physique) {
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
    constexpr std::size_t kLongestName = 60;
    const std::string& name = moves[index].name;
    // A comma would split it in a list of moves.
    if (trimmed(name).empty() || name.size() > kLongestName || name.find(',') != name.npos)
        throw KeyError("name",
                       "must be from 1 to " + std::to_string(kLongestName) + " letters, with no comma");
    for (const char* reserved : {"walk", "run", "clip", "sequence", "all"})
        if (sameName(name, reserved)) throw KeyError("name", "cannot be walk, run, clip, sequence or all");
    if (std::ranges::any_of(moves.first(index),
                            [&](const auto& other) { return sameName(other.name, name); }))
        throw KeyError("name", "is already the name of an earlier move");
}

}  // namespace fieldwalk
