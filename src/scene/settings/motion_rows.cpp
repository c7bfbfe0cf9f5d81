#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

/// The rows of `motion`, and of each `[[clip]]`. `motionIn` finds the settings in a scene.
template <typename Find>
void addClipRows(SettingRows& rows, const std::string& prefix, Find motionIn) {
    constexpr double kLatestClipTime = 100'000;
#define CLIP(member) \
    placeOf([=](auto& scene, ItemIndex item) -> auto& { return motionIn(scene, item).member; })
    rows.add({prefix + "file", "Clip", "The BVH or GLB file to play."}, CLIP(file)).required = prefix.empty();
    rows.add(
        {prefix + "animation", "Animation", "Which of a GLB's animations to play; empty plays the first."},
        CLIP(animation));
    rows.add({prefix + "start", "In", "Where in the clip the move starts."}, CLIP(range.start),
             {0, kLatestClipTime, "s"});
    rows.add({prefix + "end", "Out", "Where in the clip the move ends; 0 is the clip's own end."},
             CLIP(range.end), {0, kLatestClipTime, "s"});
    rows.add({prefix + "loop", "Loop", "Joins the end to the start with a blended seam, and plays in place."},
             CLIP(loop));
    rows.add({prefix + "speed", "Speed", "How many times faster than captured the clip plays."}, CLIP(speed),
             {0.1, 4, "x"});
    rows.add({prefix + "mirror", "Mirror", "Exchanges left and right."}, CLIP(mirror));
    rows.add(
        {prefix + "travel", "Travel", "Whether the figure or the floor moves, in a clip that does not loop."},
        CLIP(travel), namesOf(kClipTravelNames));
    rows.add({prefix + "up", "Up axis", "The clip's up axis; auto works it out."}, CLIP(up),
             namesOf(kUpAxisNames));
    for (int joint = 0; joint < kJointCount; joint++) {
        const std::string name(kJointNames[joint]);
        rows.add({prefix + name, name, "The clip's joint that plays " + name + "; empty finds it."},
                 CLIP(joints[joint]));
    }
#undef CLIP
}

}  // namespace

void addMotionSettings(SettingRows& rows) {
    rows.add({"motion.move", "Move",
              "The move to play, by name; empty plays the scene's sequence, else its clip, else the walk."},
             AT(moves.playing));
    addClipRows(
        rows, "motion.", [](auto& scene, ItemIndex) -> auto& { return scene.motion; });
}

SettingList clipList() {
    SettingRows rows;
    rows.add({"name", "Name", "Unique among the scene's moves; that of a built-in move replaces it."},
             AT(moves.clips[item[0]].name))
        .required = true;
    addClipRows(
        rows, "", [](auto& scene, ItemIndex item) -> auto& { return scene.moves.clips[item[0]].motion; });
    SettingList list = rows.takeList("clip", AT(moves.clips), kMostNamedClips);
    list.check = [](const Scene& scene, ItemIndex item) {
        checkClipName(scene.moves, item[0]);
        if (trimmed(scene.moves.clips[item[0]].motion.file).empty())
            throw KeyError("file", "must name a file");
    };
    return list;
}

}  // namespace fieldwalk
