// The strip along the bottom: transport, read-outs, and the legs' curves to scrub over.
#pragma once

#include "model/moves/leg_curves.hpp"
#include "model/studio.hpp"
#include "timeline/move_lanes.hpp"

namespace fieldwalk::viewer {

/// A link and a still pose have nothing to plot, and leave the room to the picture.
inline bool showsPlots(const Studio& studio) {
    return studio.scene().view.mode != ViewMode::Link && !studio.playback.still();
}

class Timeline {
public:
    void draw(Studio& studio, Box box, double frameMs);

private:
    /// A long clip is plotted a page at a time.
    void measure(const Animation& animation, double phase);
    void drawLegs(Studio& studio, Box rest);
    void drawReadouts(const Studio& studio, Box box, double frameMs) const;

    std::optional<Animation> measured_;
    std::array<LegCurves, 2> legs_;  ///< left, right
    MoveLanes lanes_;
    int plottedLeg_ = 0;
    bool scrubbing_ = false;
};

inline constexpr std::array kCurveColors{rgb(0x6fb7ff), kAccentColor, kGoodColor};  ///< hip, knee, ankle

/// The curves of one leg, with the knee's limits and the leg's events. In plot.cpp.
void drawPlot(const LegCurves& curves, const Limb& leg, vec3 anglesNow, double phase, Box marks, Box plot);
void drawStanceBar(const LegCurves& curves, Box bar, bool plotted);

}  // namespace fieldwalk::viewer
