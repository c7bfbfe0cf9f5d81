// Characters drawn from the themes in assets/themes.toml. A seed gives the same one on every machine.
#pragma once

#include <cstdint>

#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

/// What a roll keeps.
struct RollLocks {
    bool build = false, outfit = false, colors = false, face = false, walk = false;
};

/// `kept` with a new build, outfit, colours, face and walk, but for those that are locked. A locked outfit
/// chooses the theme. Parts of the user's own stay, and the chain is put away.
Scene randomCharacter(std::uint32_t seed, const Scene& kept = {}, RollLocks locks = {});

/// The same character with nothing on.
Scene randomBareCharacter(std::uint32_t seed);

/// As `randomCharacter`, from the first seed on whose theme is not the one that `kept` is dressed in, so that
/// an outfit that is not locked always changes.
Scene surpriseCharacter(std::uint32_t seed, const Scene& kept, RollLocks locks);

}  // namespace fieldwalk
