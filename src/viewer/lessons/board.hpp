// The open page of a lesson. It takes the place of the picture and the timeline.
#pragma once

#include "lessons/sketch.hpp"
#include "model/studio.hpp"

namespace fieldwalk::viewer {

inline constexpr vec2 kBoardSize(1064, 856);  ///< at a board scale of 1

class Board {
public:
    /// Returns the box that it leaves clear for the page's figures.
    Box draw(Studio& studio, Box box);

private:
    void drawDiagram(Classroom& room, Box box);

    FieldMap map_;
};

}  // namespace fieldwalk::viewer
