#include "ui/icons.hpp"

#include "ui/canvas.hpp"

namespace fieldwalk::viewer {
namespace {

/// Draws on a grid from -10 to 10 with y downward. Angles are degrees, clockwise from +x.
struct Stylus {
    using Points = std::initializer_list<vec2>;
    vec2 center;
    float unit;
    ImU32 color;

    void trace(Points points) const {
        for (const vec2 point : points) pen().PathLineTo(center + point * unit);
    }
    void traceArc(vec2 middle, float radius, float from, float to) const {
        pen().PathArcTo(center + middle * unit, radius * unit, glm::radians(from), glm::radians(to), 20);
    }
    void stroke(ImDrawFlags flags = 0) const { pen().PathStroke(color, flags, std::max(1.3f, 1.6f * unit)); }
    void line(Points points, ImDrawFlags flags = 0) const {
        trace(points);
        stroke(flags);
    }
    void outline(Points points) const { line(points, ImDrawFlags_Closed); }
    /// The points go clockwise.
    void solid(Points points) const {
        trace(points);
        pen().PathFillConvex(color);
    }
    void bar(float left, float right, float reach) const {
        solid({{left, -reach}, {right, -reach}, {right, reach}, {left, reach}});
    }
    void arc(vec2 middle, float radius, float from = 0, float to = 360) const {
        traceArc(middle, radius, from, to);
        stroke();
    }
    void dot(vec2 middle, float radius) const {
        pen().AddCircleFilled(center + middle * unit, radius * unit, color, 16);
    }
    void link(vec2 a, vec2 b) const {
        traceArc(a, 3.6f, 45, 225);
        traceArc(b, 3.6f, 225, 405);
        stroke(ImDrawFlags_Closed);
    }
};

void drawPanelIcon(Icon icon, const Stylus& s) {
    switch (icon) {
        case Icon::Figure:
            s.dot({0, -7}, 3);
            s.line({{-7, 1}, {-2.5f, -2}, {2.5f, -2}, {7, 1}});
            s.line({{0, -2}, {0, 3}});
            return s.line({{-4, 10}, {0, 3}, {4, 10}});
        case Icon::Walk:
            s.dot({1.5f, -7.5f}, 2.5f);
            s.line({{-6, 1}, {-4, -2.5f}, {0.5f, -4}, {3, 0}, {6.5f, 1}});
            s.line({{0.5f, -4}, {-0.5f, 2}, {3, 5.5f}, {4, 10}});
            return s.line({{-0.5f, 2}, {-2, 6}, {-6, 9.5f}});
        case Icon::Chain: s.link({-5.5f, 5.5f}, {-1.5f, 1.5f}); return s.link({1.5f, -1.5f}, {5.5f, -5.5f});
        case Icon::Motion:
            s.outline({{-9, -7}, {9, -7}, {9, 7}, {-9, 7}});
            return s.solid({{-2.5f, -3.8f}, {4, 0}, {-2.5f, 3.8f}});
        case Icon::Look:
            s.arc({0, 0}, 3.8f);
            for (int ray = 0; ray < 8; ray++) {
                const vec2 way(std::cos(ray * kPi / 4), std::sin(ray * kPi / 4));
                s.line({way * 6.5f, way * 9.5f});
            }
            return;
        case Icon::Inspect: s.arc({-2, -2}, 6.3f); return s.line({{2.5f, 2.5f}, {9, 9}});
        case Icon::Lessons:
            s.outline(
                {{0, -5}, {-4, -7}, {-9, -7}, {-9, 6}, {-4, 6}, {0, 8}, {4, 6}, {9, 6}, {9, -7}, {4, -7}});
            return s.line({{0, -5}, {0, 8}});
        case Icon::Export:
            s.line({{-8, 1}, {-8, 8}, {8, 8}, {8, 1}});
            s.line({{0, 3}, {0, -8}});
            return s.line({{-4.5f, -4}, {0, -8.5f}, {4.5f, -4}});
        default:
            for (const vec2 knob : {vec2(-3, -6), vec2(4, 0), vec2(-1, 6)}) {
                s.line({{-9, knob.y}, {9, knob.y}});
                s.dot(knob, 2.4f);
            }
    }
}

}  // namespace

void drawIcon(Icon icon, vec2 center, float size, ImU32 color) {
    const Stylus s{center, size / 20, color};
    switch (icon) {
        case Icon::Play: return s.solid({{-5, -8}, {8.5f, 0}, {-5, 8}});
        case Icon::Pause: s.bar(-6, -2, 7.5f); return s.bar(2, 6, 7.5f);
        case Icon::StepBack: s.bar(-7, -4.5f, 6.5f); return s.solid({{-4, 0}, {6, -6.5f}, {6, 6.5f}});
        case Icon::StepOn: s.bar(4.5f, 7, 6.5f); return s.solid({{4, 0}, {-6, 6.5f}, {-6, -6.5f}});
        case Icon::Loop:
            s.line({{-8, 1}, {-8, -3}, {-6, -5}, {5, -5}});
            s.solid({{4, -9}, {9.5f, -5}, {4, -1}});
            s.line({{8, 0}, {8, 3}, {6, 5}, {-5, 5}});
            return s.solid({{-4, 9}, {-9.5f, 5}, {-4, 1}});
        case Icon::Undo:
        case Icon::Redo: {
            const float way = icon == Icon::Undo ? 1 : -1;
            s.trace({{-8 * way, -3}});
            s.traceArc({3 * way, 2}, 5, -90, -90 + 180 * way);
            s.line({{-2 * way, 7}});
            return s.line({{-4 * way, -7}, {-8 * way, -3}, {-4 * way, 1}});
        }
        case Icon::Reset:
            s.arc({0, 0}, 7.5f, -150, 150);
            return s.solid({{-9.5f, -9}, {-1.5f, -2}, {-9.5f, -1}});
        case Icon::Close: s.line({{-6, -6}, {6, 6}}); return s.line({{6, -6}, {-6, 6}});
        case Icon::Help:
            s.arc({0, 0}, 9);
            s.traceArc({0, -2.3f}, 2.8f, 180, 420);
            s.line({{0, 1}, {0, 2.6f}});
            return s.dot({0, 5.2f}, 1.2f);
        case Icon::Folded: return s.line({{-3, -6}, {3, 0}, {-3, 6}});
        case Icon::Unfolded: return s.line({{-6, -3}, {0, 3}, {6, -3}});
        case Icon::Up: s.line({{0, 8}, {0, -7}}); return s.line({{-6, -1}, {0, -7}, {6, -1}});
        case Icon::Folder: return s.outline({{-9, -7}, {-3, -7}, {-1, -4}, {9, -4}, {9, 7}, {-9, 7}});
        case Icon::File: return s.outline({{-6, -8}, {2, -8}, {6, -4}, {6, 8}, {-6, 8}});
        default: return drawPanelIcon(icon, s);
    }
}

}  // namespace fieldwalk::viewer
