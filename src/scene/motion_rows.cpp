#include "setting_rows.hpp"

namespace fieldwalk {

void addMotionSettings(SettingRows& rows) {
    rows.add({"motion.file", "Clip", "A BVH file to play instead of the walk."}, AT(motion.file));
}

}  // namespace fieldwalk
