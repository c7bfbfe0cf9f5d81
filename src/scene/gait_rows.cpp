#include "setting_rows.hpp"

namespace fieldwalk {

void addGaitSettings(SettingRows& rows) {
    rows.add({"gait.speed", "Speed", "1 is the natural pace for these legs; 0 stands."}, AT(gait.speed),
             {0, 1.6, "x natural"});
}

}  // namespace fieldwalk
