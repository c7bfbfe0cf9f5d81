#include "setting_rows.hpp"

namespace fieldwalk {

void addMotionSettings(SettingRows& rows) {
    constexpr double kLatestClipTime = 100'000;
    rows.add({"motion.move", "Move",
              "The move to play, by name; empty plays the scene's sequence, else its clip, else the walk."},
             AT(moves.playing));
    rows.add({"motion.file", "Clip", "A BVH or GLB file to play instead of the walk."}, AT(motion.file));
    rows.add({"motion.animation", "Animation", "Which of a GLB's animations to play; empty plays the first."},
             AT(motion.animation));
    rows.add({"motion.start", "In", "Where in the clip the move starts."}, AT(motion.range.start),
             {0, kLatestClipTime, "s"});
    rows.add({"motion.end", "Out", "Where in the clip the move ends; 0 is the clip's own end."},
             AT(motion.range.end), {0, kLatestClipTime, "s"});
    rows.add({"motion.loop", "Loop", "Joins the end to the start with a blended seam, and plays in place."},
             AT(motion.loop));
    rows.add({"motion.speed", "Speed", "How many times faster than captured the clip plays."},
             AT(motion.speed), {0.1, 4, "x"});
    rows.add({"motion.mirror", "Mirror", "Exchanges left and right."}, AT(motion.mirror));
    rows.add(
        {"motion.travel", "Travel", "Whether the figure or the floor moves, in a clip that does not loop."},
        AT(motion.travel), {kClipTravelNames.begin(), kClipTravelNames.end()});
    rows.add({"motion.up", "Up axis", "The clip's up axis; auto works it out."}, AT(motion.up),
             {kUpAxisNames.begin(), kUpAxisNames.end()});
    for (int joint = 0; joint < kJointCount; joint++) {
        const std::string name(kJointNames[joint]);
        rows.add({"motion." + name, name, "The clip's joint that plays " + name + "; empty finds it."},
                 AT(motion.joints[joint]));
    }
}

}  // namespace fieldwalk
