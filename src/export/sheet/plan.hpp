// What a sheet will hold, and where. It is worked out from the request, with nothing simulated or drawn.
#pragma once

#include "exporters.hpp"

namespace fieldwalk {

/// The camera's part in a plan.
struct Outlook {
    std::vector<float> yaws;
    float pitch = 0;
    bool orthographic = false;
};

Outlook outlookOf(const ExportTask& task);

/// One move from one direction.
struct Strip {
    std::string name;  ///< such as "walk_south"
    int move = 0, direction = 0;
    int frames = 0;
    int firstFrame = 0;  ///< in the sheet's list
    int firstSlot = 0;   ///< counting cells along the rows, empty ones too
};

struct SheetPlan {
    ivec2 cell{0};
    std::vector<Strip> strips;  ///< each move's directions in turn
    std::vector<int> frames;    ///< by move
    int columns = 1, rows = 0;

    int cellCount() const { return strips.back().firstFrame + strips.back().frames; }
    ivec2 size() const { return cell * ivec2(columns, rows); }
    ivec2 corner(const Strip& strip, int frame) const {
        return cell * ivec2((strip.firstSlot + frame) % columns, (strip.firstSlot + frame) / columns);
    }
};

/// Throws InputError for a sheet that is too large.
SheetPlan planSheet(const ExportTask& task, ivec2 cell);

}  // namespace fieldwalk
