// What the lessons' diagrams are drawn with.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ui/canvas.hpp"
#include "ui/texture.hpp"

namespace fieldwalk::viewer {

inline constexpr ImU32 kChalkColor = rgb(0xffffff), kMeasureColor = rgb(0xffe066);

/// A length on the lesson's board, which is scaled to fill the window.
inline float onBoard(float length) { return std::round(length * ui().theme.boardScale()); }
inline vec2 onBoard(float x, float y) { return {onBoard(x), onBoard(y)}; }

/// A plane with +y up, shown in a box. While it lives, drawing is clipped to that box.
class Sketch {
public:
    /// Shows at least `extent` about `center`.
    Sketch(Box box, vec2 center, vec2 extent);
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;
    ~Sketch();

    Box box() const { return box_; }
    vec2 inWindow(vec2 point) const { return box_.center() + (point - center_) * vec2(scale_, -scale_); }
    vec2 inPlane(vec2 place) const { return center_ + (place - box_.center()) / vec2(scale_, -scale_); }

    void line(vec2 from, vec2 to, ImU32 color, float width = 3) const;
    void dashes(vec2 from, vec2 to, ImU32 color) const;
    void arrow(vec2 from, vec2 to, ImU32 color) const;
    /// Through `pointAt(share)`, for shares from 0 to 1.
    void curve(const std::function<vec2(float)>& pointAt, ImU32 color, float width = 3) const;
    void circle(vec2 center, float radius, ImU32 color, unsigned fillAlpha) const;
    void dot(vec2 point, ImU32 color, float radius = 6) const;
    /// On a dark ground, a little way from the point.
    void label(vec2 point, vec2 align, std::string_view text, ImU32 color = kTextColor) const;
    /// The same, in the top left corner.
    void caption(std::string_view text, ImU32 color = kTextColor) const;

    /// Where the pointer is, while it is held down in the box.
    std::optional<vec2> dragged() const;

private:
    Box box_;
    vec2 center_;
    float scale_;  ///< window units to one of the plane's
};

/// Text on a dark ground, large enough for a projector.
Box drawPlacard(vec2 anchor, vec2 align, std::string_view text, ImU32 color = kTextColor);

/// A distance field behind a sketch, coloured as a slice is. It is painted again only when it changes.
class FieldMap {
public:
    /// `inputs` is everything that the distance depends on, besides the point.
    void draw(const Sketch& sketch, std::vector<float> inputs, const std::function<float(vec2)>& distanceAt);

private:
    std::vector<float> inputs_;
    Texture texture_;
};

}  // namespace fieldwalk::viewer
