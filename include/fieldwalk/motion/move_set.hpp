// The moves that a figure has, by name.
#pragma once

#include <vector>

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk {

/// The built-in moves, then the scene's own.
std::vector<std::string> moveNames(const ActorSettings& settings);

/// The name of the move that `motion.move` chooses.
std::string playingMove(const ActorSettings& settings);

/// Throws InputError, listing the real names, for an unknown one.
std::shared_ptr<const Move> makeMove(std::string_view name, const ActorSettings& settings, const Body& body);

}  // namespace fieldwalk
