// The animations of binary glTF 2.0 files. Failures throw InputError with the file and the cause.
#pragma once

#include "fieldwalk/io/bvh_reader.hpp"

namespace fieldwalk {

/// Samples one animation of the model's skeleton, whose bind pose becomes the clip's zero pose. `animation`
/// is its name in any letter case, or empty for the first that moves. The limits are those of BVH.
Clip parseGlb(std::string_view bytes, std::string source, std::string_view animation = {});

}  // namespace fieldwalk
