#include "setting_rows.hpp"

namespace fieldwalk {

void addMotionSettings(SettingRows& rows) {
    rows.add({"motion.move", "Move",
              "The move to play, by name; empty plays the scene's sequence, else its clip, else the walk."},
             AT(moves.playing));
    rows.add({"motion.file", "Clip", "A BVH file to play instead of the walk."}, AT(motion.file));
    rows.add({"motion.up", "Up axis", "The clip's up axis; auto works it out."}, AT(motion.up),
             {kUpAxisNames.begin(), kUpAxisNames.end()});
    for (int joint = 0; joint < kJointCount; joint++) {
        const std::string name(kJointNames[joint]);
        rows.add({"motion." + name, name, "The clip's joint that plays " + name + "; empty finds it."},
                 AT(motion.joints[joint]));
    }
}

}  // namespace fieldwalk
