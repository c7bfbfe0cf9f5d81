// Names from clip files, made fit for messages, menus and scene files.
#pragma once

#include "fieldwalk/motion/clip.hpp"

namespace fieldwalk {

/// BVH has no stated encoding, so bytes past ASCII are spelt %XX. Control characters become spaces.
std::string printableName(std::string_view bytes);

/// Settings choose by name, so repeated and missing names get a number.
void makeUnique(std::vector<std::string>& names);
void makeJointNamesUnique(std::vector<ClipJoint>& joints);

}  // namespace fieldwalk
