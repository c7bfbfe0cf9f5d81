// What one body's arms need beyond the copied angles: to stay out of its trunk and out of the floor, and to
// touch what the performer's hands touched.
#pragma once

#include "clip/fitting/footing.hpp"

namespace fieldwalk {

/// Turns are vectors in the chest's axes.
struct ArmFix {
    vec3 swing{0};  ///< of the whole arm, about the shoulder
    vec3 hand{0};
    float bend = 0;  ///< of the elbow
};

struct ArmFixes {
    vec3 stoop{0};               ///< of the chest, that brings a short arm down to the floor
    std::array<ArmFix, 2> arms;  ///< as in kArms
};

/// `sample` and `foothold` are of the same moment. The arms are kept `margin` over the floor.
ArmFixes fixArms(const Body& body, const Legs& legs, const Capture& capture, const Sample& sample,
                 const Foothold& foothold, float margin);

void applyFixes(const ArmFixes& fixes, Sample& sample);

}  // namespace fieldwalk
