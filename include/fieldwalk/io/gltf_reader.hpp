// The animations of binary glTF 2.0 files. Failures throw InputError with the file and the cause.
#pragma once

#include "fieldwalk/io/bvh_reader.hpp"

namespace fieldwalk {

class GlbSource;

/// An animation's name without what exporters put round it, as in "Armature|Walk" and "walk-loop".
std::string_view plainAnimationName(std::string_view name);

class GlbAnimations {
public:
    /// `source` names the file in messages.
    GlbAnimations(std::string_view bytes, std::string source);

    /// Samples one animation of the model's skeleton, whose bind pose becomes the clip's zero pose.
    /// `animation` is its name in any letter case, or empty for the first that moves. The limits are those of
    /// BVH.
    Clip clip(std::string_view animation = {}) const;

private:
    std::string source_;
    std::shared_ptr<const GlbSource> file_;
};

}  // namespace fieldwalk
