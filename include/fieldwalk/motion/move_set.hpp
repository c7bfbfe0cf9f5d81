// The moves that a figure has, by name. Letter case does not count.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "fieldwalk/motion/actor.hpp"
#include "fieldwalk/motion/physique.hpp"

namespace fieldwalk {

/// The built-in moves, then the scene's own, and last its sequence.
std::vector<std::string> moveNames(const ActorSettings& settings);

/// The name of the move that `motion.move` chooses.
std::string playingMove(const ActorSettings& settings);

/// Throws InputError, naming `key` and listing the real names, where there is no such move.
void checkMoveName(std::string_view name, const ActorSettings& settings, std::string_view key);

/// Throws as `checkMoveName` does.
std::shared_ptr<const Move> makeMove(std::string_view name, const ActorSettings& settings,
                                     const Physique& physique);

/// The index of the scene's own keyed move of this name.
std::optional<std::size_t> findKeyedMove(const MoveSettings& moves, std::string_view name);

/// The index of the scene's `[[clip]]` of this name.
std::optional<std::size_t> findNamedClip(const MoveSettings& moves, std::string_view name);

/// The keys that this figure would play: the scene's own, or the built-in ones that suit what it holds.
std::optional<KeyedMoveSettings> keysOf(std::string_view name, const ActorSettings& settings,
                                        const Physique& physique);

/// Throws KeyError where the move's name is empty, reserved, or that of an earlier one.
void checkKeyedName(std::span<const KeyedMoveSettings> moves, std::size_t index);
/// As `checkKeyedName`, for one of the clips. It may take the place of the walk or the run.
void checkClipName(const MoveSettings& moves, std::size_t index);

}  // namespace fieldwalk
