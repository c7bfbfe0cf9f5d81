#pragma once

#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk::viewer {

/// How a number's range lies along its slider, and how many decimals it keeps.
class SliderScale {
public:
    explicit SliderScale(const Setting& setting);

    /// From 0 at the track's left end to 1 at its right.
    float shareOf(double value) const;
    /// Rounded, so that a dragged value reads well in a scene file.
    double valueAt(float share) const;
    /// With the slider's decimals, and more where the value was typed with them.
    std::string text(double value) const;

private:
    double min_, max_;
    bool logarithmic_;
    int decimals_;
};

}  // namespace fieldwalk::viewer
