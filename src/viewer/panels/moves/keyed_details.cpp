// The controls of a keyed move, and of the key at the playhead.
#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/setting_lists.hpp"
#include "panels/moves/details.hpp"
#include "viewport/pose_handles.hpp"

namespace fieldwalk::viewer {
namespace {

void showItemRows(Studio& studio, const ListItem& item, const std::vector<std::string>& keys) {
    for (const std::string& key : keys) settingRow(studio, item.setting(studio.scene(), key));
}

std::vector<std::string> keysUnder(PoseHandle handle) {
    const std::string side = handleLabel(handle).starts_with("Left") ? "_l" : "_r";
    switch (handle) {
        case PoseHandle::Hips: return {"hips", "pelvis"};
        case PoseHandle::Chest: return {"chest"};
        case PoseHandle::Head: return {"neck", "head"};
        case PoseHandle::HandL:
        case PoseHandle::HandR:
        case PoseHandle::ElbowL:
        case PoseHandle::ElbowR: return {"shoulder" + side, "elbow" + side, "wrist" + side};
        default: return {"foot" + side, "ankle" + side, "knee" + side};
    }
}

void drawPoseTools(Studio& studio, const KeyPose& pose) {
    MoveTool& tool = studio.moveTool;
    const auto pins = rowOfTwo(px(30));
    for (int side = 0; side < 2; side++) {
        bool& pinned = tool.pinned[side];
        if (switchChip(side == 0 ? "Pin left foot" : "Pin right foot", pinned ? Icon::Locked : Icon::Unlocked,
                       pinned, pins[side]))
            pinned = !pinned;
        tip("A pinned foot stays where it is as you drag the hips");
    }
    const auto [ghosts, mirror] = rowOfTwo(px(30));
    if (switchChip("Ghosts", tool.ghosts ? Icon::Shown : Icon::Hidden, tool.ghosts, ghosts))
        tool.ghosts = !tool.ghosts;
    tip("The keyframe before in blue, and the keyframe after in green");
    if (button("Mirror pose", mirror)) setPose(studio, mirrored(pose), "Mirror pose");
    Box row = takeRow(px(30));
    const float width = std::floor((row.size().x - px(12)) / 3);
    if (button("Copy", row.cutLeft(width))) tool.copied = pose;
    if (button("Reset", row.cutRight(width))) setPose(studio, {}, "Reset pose");
    tip("Back to a relaxed stand");
    if (button("Paste", row.inset(px(6, 0)), tool.copied ? Emphasis::Normal : Emphasis::Quiet) && tool.copied)
        setPose(studio, *tool.copied, "Paste pose");
}

void drawKeyRows(Studio& studio, const ListItem& move) {
    const auto edited = editedMove(studio);
    if (!edited) return;
    if (studio.playback.playing()) {
        heading("Pose");
        note("Pause, or click a keyframe on the timeline, to pose the figure.");
        return;
    }
    const auto key = edited->keyAtPlayhead();
    const MoveKey here = edited->keyHere();
    heading(key ? fmt::format("Keyframe at {:g} s", here.time) : "Between keyframes");
    note(key ? "Drag a dot on the figure; click one for its rings."
             : "Drag a dot on the figure to set a keyframe here.");
    if (key) {
        const ListItem item = move.within(findList("move.key"), *key);
        showItemRows(studio, item, {"ease", "airborne"});
        if (studio.moveTool.handle) showItemRows(studio, item, keysUnder(*studio.moveTool.handle));
    }
    drawPoseTools(studio, here.pose);
}

}  // namespace

void drawKeyedDetails(Studio& studio) {
    const auto edited = editedMove(studio);
    if (!edited) return;
    const ListItem item(findList("move"), edited->index);
    const std::string name = edited->settings.name, length = fmt::format("{:g}", edited->settings.seconds);
    takeRow(px(2));
    if (const auto typed = typedRow("move name", "Name", name)) renameMove(studio, *typed);
    if (const auto typed = typedRow("move length", "Length", length, "s")) {
        if (const auto seconds = parseNumber(trimmed(*typed)))
            stretchMove(studio, *seconds);
        else
            studio.notices.warn(
                fmt::format("The length must be a number of seconds, not \"{}\"", abridged(*typed)));
    }
    tip("Click to type a length; the keyframes stretch with it");
    showItemRows(studio, item, {"loop"});
    drawKeyRows(studio, item);
    if (!fold("The whole move")) return;
    showItemRows(studio, item, {"trail", "paced"});
    settingRow(studio, withUsualRange(item.setting(studio.scene(), "travel"), studio.scene(), 6));
    const auto [duplicate, mirror] = rowOfTwo(px(30));
    if (button("Duplicate", duplicate)) duplicateMove(studio);
    if (button("Mirror move", mirror)) mirrorMove(studio);
    if (button("Delete move")) removeMove(studio);
}

}  // namespace fieldwalk::viewer
