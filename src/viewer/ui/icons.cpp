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
    void oval(vec2 middle, vec2 radii, float from = 0, float to = 360) const {
        constexpr int kSteps = 24;
        for (int i = 0; i <= kSteps; i++) {
            const float angle = glm::radians(glm::mix(from, to, float(i) / kSteps));
            trace({middle + radii * vec2(std::cos(angle), std::sin(angle))});
        }
        stroke();
    }
    void square(vec2 low, vec2 high) const { outline({low, {high.x, low.y}, high, {low.x, high.y}}); }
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
        case Icon::Moves:
            s.dot({0, -6.5f}, 2.5f);
            s.line({{-8, -8}, {-4.5f, -3}, {0, -2}, {5, -2.5f}, {8.5f, 0.5f}});
            s.line({{0, -2}, {0, 3}, {-4.5f, 5}, {-3.5f, 10}});
            return s.line({{0, 3}, {4, 6}, {8.5f, 7}});
        case Icon::Walk:
            s.dot({1.5f, -7.5f}, 2.5f);
            s.line({{-6, 1}, {-4, -2.5f}, {0.5f, -4}, {3, 0}, {6.5f, 1}});
            s.line({{0.5f, -4}, {-0.5f, 2}, {3, 5.5f}, {4, 10}});
            return s.line({{-0.5f, 2}, {-2, 6}, {-6, 9.5f}});
        case Icon::Cast:
            s.arc({-3, -4}, 3.6f);
            s.arc({-3, 9}, 6.5f, 180, 360);
            s.arc({4, -4}, 3.4f, -90, 90);
            return s.arc({4, 9}, 6, 280, 360);
        case Icon::Dress:
            s.traceArc({0, -8}, 3.2f, 180, 0);
            return s.outline({{6, -8},
                              {10, -3},
                              {7, -0.5f},
                              {5.5f, -2},
                              {5.5f, 8.5f},
                              {-5.5f, 8.5f},
                              {-5.5f, -2},
                              {-7, -0.5f},
                              {-10, -3},
                              {-6, -8}});
        case Icon::Face:
            s.arc({0, 0}, 9);
            s.dot({-3.2f, -2}, 1.4f);
            s.dot({3.2f, -2}, 1.4f);
            return s.arc({0, 0.5f}, 4.6f, 30, 150);
        case Icon::Sculpt: s.arc({-3, -3}, 6.2f, 80, 370); return s.square({-2, -2}, {9, 9});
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
        case Icon::Stage:
            s.outline({{-9.5f, 7.5f}, {-3, -4}, {1.5f, 3.5f}, {4.5f, -0.5f}, {9.5f, 7.5f}});
            s.dot({5, -6}, 2.2f);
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

void drawSculptIcon(Icon icon, const Stylus& s) {
    switch (icon) {
        case Icon::Ball: s.arc({0, 0}, 8.5f); return s.oval({0, 0}, {8.5f, 3.2f}, 0, 180);
        case Icon::Cube:
            s.outline({{0, -9}, {8, -4.8f}, {8, 4.8f}, {0, 9}, {-8, 4.8f}, {-8, -4.8f}});
            s.line({{-8, -4.8f}, {0, -0.6f}, {8, -4.8f}});
            return s.line({{0, -0.6f}, {0, 9}});
        case Icon::Cone:
            s.traceArc({0, 3.5f}, 5.8f, -20, 200);
            s.traceArc({0, -7.5f}, 1.6f, 200, 340);
            return s.stroke(ImDrawFlags_Closed);
        case Icon::Cylinder:
            s.oval({0, -5.5f}, {7, 3});
            s.line({{-7, -5.5f}, {-7, 5.5f}});
            s.line({{7, -5.5f}, {7, 5.5f}});
            return s.oval({0, 5.5f}, {7, 3}, 0, 180);
        case Icon::Ring: s.arc({0, 0}, 8.5f); return s.arc({0, 0}, 3.8f);
        case Icon::Mirror:
            s.outline({{-2.5f, -7}, {-2.5f, 7}, {-9.5f, 7}});
            return s.solid({{2, -9}, {10.5f, 8}, {2, 8}});
        case Icon::Snap:
            for (const float at : {-3.5f, 3.5f}) {
                s.line({{at, -9}, {at, 9}});
                s.line({{-9, at}, {9, at}});
            }
            return;
        case Icon::Hidden: s.line({{-8, 8}, {8, -8}}); [[fallthrough]];
        case Icon::Shown:
            s.arc({0, 5}, 10.5f, 208, 332);
            s.arc({0, -5}, 10.5f, 28, 152);
            return s.dot({0, 0}, 2.6f);
        case Icon::Duplicate:
            s.line({{2.5f, -1}, {2.5f, 6}});
            s.line({{-1, 2.5f}, {6, 2.5f}});
            [[fallthrough]];
        case Icon::Copy: s.line({{-8.5f, 4}, {-8.5f, -8.5f}, {4, -8.5f}}); return s.square({-4, -4}, {9, 9});
        case Icon::Paste:
            s.line({{-3, -6.5f}, {-7, -6.5f}, {-7, 9}, {7, 9}, {7, -6.5f}, {3, -6.5f}});
            return s.square({-3, -9}, {3, -4});
        case Icon::Delete:
            s.line({{-8.5f, -5}, {8.5f, -5}});
            s.line({{-3, -5}, {-3, -8.5f}, {3, -8.5f}, {3, -5}});
            return s.line({{-6.5f, -5}, {-5.5f, 9}, {5.5f, 9}, {6.5f, -5}});
        case Icon::Down: s.line({{0, -8}, {0, 7}}); return s.line({{-6, 1}, {0, 7}, {6, 1}});
        case Icon::Dice:
            for (const vec2 pip : {vec2(-4, -4), vec2(4, -4), vec2(0), vec2(-4, 4), vec2(4, 4)})
                s.dot(pip, 1.6f);
            return s.square({-8.5f, -8.5f}, {8.5f, 8.5f});
        case Icon::Locked:
            s.trace({{-4, -1}});
            s.traceArc({0, -4.5f}, 4, 180, 360);
            s.line({{4, -1}});
            return s.solid({{-7, -1}, {7, -1}, {7, 9}, {-7, 9}});
        case Icon::Unlocked:
            s.trace({{-4, -1}});
            s.arc({0, -5.5f}, 4, 180, 345);
            return s.square({-6.5f, -1}, {6.5f, 8.5f});
        case Icon::Tick: return s.line({{-7, 0}, {-2, 5.5f}, {7, -5.5f}});
        default: return drawPanelIcon(icon, s);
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
        default: return drawSculptIcon(icon, s);
    }
}

}  // namespace fieldwalk::viewer
