// What a joint's name suggests. Geometry decides; these only tip the balance.
#pragma once

#include "fieldwalk/motion/clip.hpp"

namespace fieldwalk {

enum class NameHint { None, Shoulder, Elbow, Wrist, Hip, Knee, Ankle, Neck, Head, Helper };

/// One hint for each of the clip's joints.
std::vector<NameHint> nameHints(const Clip& clip);

/// For the names of two mirrored joints: +1 where the first reads as left, -1 where the second does, else 0.
int sideHint(std::string_view first, std::string_view second);

}  // namespace fieldwalk
