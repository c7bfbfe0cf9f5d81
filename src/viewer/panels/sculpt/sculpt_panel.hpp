// The sections of the Sculpt panel.
#pragma once

#include "panels/panel.hpp"

namespace fieldwalk::viewer {

Icon iconOf(ShapeKind kind);

/// The scene's items, parts and shapes as a tree, with the buttons that act on the selected one.
class PartList {
public:
    void draw(Studio& studio);

private:
    struct Line {
        Selection selection;
        std::string label;
        int depth = 0;
    };

    static std::vector<Line> linesOf(const Parts& parts, const Selection& selected);
    void drawLine(Studio& studio, const Line& line, Box box);

    Selection followed_;  ///< the last that was scrolled to
    bool dragging_ = false;
    Action afterwards_;  ///< an edit, which must wait until the lines are drawn
};

/// Every key of the selected shape and its part.
void drawPartDetails(Studio& studio);

}  // namespace fieldwalk::viewer
