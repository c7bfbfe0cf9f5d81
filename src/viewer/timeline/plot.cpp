#include <algorithm>

#include <fmt/format.h>

#include "timeline/timeline.hpp"

namespace fieldwalk::viewer {
namespace {

/// Degrees to height. The range of the curves fills the plot, and the rest of the way to the knee's upper
/// limit is folded into a band along the top.
class AngleAxis {
public:
    AngleAxis(const LegCurves& curves, float limit, Box plot) : limit_(limit), plot_(plot) {
        for (const vec3 angles : curves.angles)
            for (int i = 0; i < 3; i++) {
                low_ = std::min(low_, 10 * std::floor(angles[i] / 10));
                high_ = std::max(high_, 10 * std::ceil(angles[i] / 10));
            }
        band_ = high_ < limit ? px(12) : 0;
    }

    float y(float degrees) const {
        if (degrees > high_)
            return glm::mix(plot_.low.y + band_, plot_.low.y, (degrees - high_) / (limit_ - high_));
        return glm::mix(plot_.high.y, plot_.low.y + band_, (degrees - low_) / (high_ - low_));
    }
    float high() const { return high_; }

private:
    float low_ = -20, high_ = 70, limit_, band_;
    Box plot_;
};

float xOf(double phase, const LegCurves& curves, Box box) {
    return glm::mix(box.low.x, box.high.x, float((phase - curves.from) / (curves.to - curves.from)));
}

void drawAxis(const AngleAxis& axis, float limit, Box plot) {
    const auto label = [&](float degrees, std::string_view prefix, ImU32 color) {
        drawText({plot.high.x + px(7), axis.y(degrees)}, kAlignLeft,
                 fmt::format("{:.0f}°{}", degrees, prefix), color, Type::Small);
    };
    const float middle = 30 * std::floor((std::min(axis.high(), limit) - 20) / 30);
    fill(Box::at({plot.low.x, std::round(axis.y(middle))}, {plot.size().x, 1}), kRaisedColor);
    label(middle, "", kFaintColor);
    for (const float degrees : {0.0f, limit}) {
        const float y = std::round(axis.y(degrees));
        for (int dash = 0; dash < int(plot.size().x / px(8)); dash++)
            fill(Box::at({plot.low.x + dash * px(8), y}, px(4, 1)), withAlpha(kAccentColor, 110));
        label(degrees, " limit", withAlpha(kAccentColor, 190));
    }
}

void drawEvents(const LegCurves& curves, Box marks, Box plot) {
    float written = -FLT_MAX;
    for (const Stance& stance : curves.stances)
        for (const auto& [phase, name] :
             {std::pair(stance.heelStrike, "Heel strike"), std::pair(stance.loading, "Loading"),
              std::pair(stance.toeOff, "Toe off")}) {
            if (phase < curves.from || phase > curves.to) continue;
            const float x = std::round(xOf(phase, curves, plot)), width = textSize(name, Type::Small).x;
            const bool named = x > written && x + px(4) + width < plot.high.x;
            fill({{x, named ? marks.low.y + px(2) : plot.low.y}, {x + 1, plot.high.y}}, kTrackColor);
            if (named)
                written = drawText({x + px(4), marks.center().y}, kAlignLeft, name, kMutedColor, Type::Small)
                              .high.x;
        }
}

}  // namespace

void drawPlot(const LegCurves& curves, const Limb& leg, vec3 anglesNow, double phase, Box marks, Box plot) {
    const float limit = glm::degrees(leg.maxFlexion);
    const AngleAxis axis(curves, limit, plot.inset(px(0, 4)));
    fill(plot, kSunkenColor);
    drawAxis(axis, limit, plot);
    drawEvents(curves, marks, plot);
    const float last = float(curves.angles.size() - 1);
    for (int joint = 0; joint < 3; joint++) {
        for (int i = 0; i < std::ssize(curves.angles); i++)
            pen().PathLineTo({glm::mix(plot.low.x, plot.high.x, i / last), axis.y(curves.angles[i][joint])});
        // ImGui draws a line of whole width with a third of the triangles.
        pen().PathStroke(kCurveColors[joint], 0, px(2));
    }
    const float x = std::round(xOf(phase, curves, plot));
    fill({{x - px(1), plot.low.y}, {x + px(1), plot.high.y + px(28)}}, kTextColor);
    pen().AddTriangleFilled({x - px(6), plot.low.y - px(2)}, {x + px(6), plot.low.y - px(2)},
                            {x, plot.low.y + px(6)}, kTextColor);
    for (int joint = 0; joint < 3; joint++)
        pen().AddCircleFilled({x, axis.y(anglesNow[joint])}, px(4), kCurveColors[joint]);
}

void drawStanceBar(const LegCurves& curves, Box bar, bool plotted) {
    fill(bar, kSunkenColor);
    for (const Stance& stance : curves.stances) {
        const double from = std::max(stance.heelStrike, curves.from), to = std::min(stance.toeOff, curves.to);
        if (from < to)
            fill({{xOf(from, curves, bar), bar.low.y}, {xOf(to, curves, bar), bar.high.y}},
                 plotted ? kMutedColor : rgb(0x555c6b), px(3));
    }
}

}  // namespace fieldwalk::viewer
