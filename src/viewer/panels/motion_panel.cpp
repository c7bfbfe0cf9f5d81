#include <fmt/format.h>

#include "fieldwalk/motion/clip.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void changeMotion(Studio& studio, MotionSettings motion, std::string label) {
    Scene changed = studio.scene();
    changed.motion = std::move(motion);
    studio.edit(std::move(changed), std::move(label));
}

void openButton(Studio& studio, Emphasis emphasis) {
    if (!button("Open a clip…", emphasis)) return;
    studio.fileRequest = {.title = "Open a clip",
                          .verb = "Open",
                          .extensions = {".bvh", ".glb"},
                          .then = [&studio](const std::filesystem::path& path) { studio.openFile(path); }};
}

void describe(const Clip& clip, const ClipMotion& motion) {
    const Box row = takeRow(px(22));
    drawText(row.point(kAlignLeft), kAlignLeft,
             fitted(std::filesystem::path(clip.source).filename().string(), row.size().x));
    const ClipLayout& layout = motion.layout();
    std::string facts =
        fmt::format("{} frames at {:.4g} a second, {:.1f} s. Its {} is up, and a leg is {:.3g} units long.",
                    clip.frameCount, 1 / clip.frameSeconds, motion.seconds(), kUpAxisNames[int(layout.up)],
                    layout.legLength);
    if (layout.hasReferenceFrame) facts += " Frame 0 is a reference pose, and is passed over.";
    if (motion.floorTravel() != 0) facts += " It was made in place, so the floor moves.";
    if (layout.mirrored) facts += " It plays mirrored.";
    note(facts);
}

/// "knee_l" as "Left knee".
std::string labelOf(Joint joint) {
    const std::string_view name = kJointNames[joint];
    if (joint < kShoulderL) return titled(name);
    return fmt::format("{} {}", name.ends_with('l') ? "Left" : "Right", name.substr(0, name.find('_')));
}

/// The first entry of the menu leaves the joint to be found. Returns the new choice, where one was made.
std::optional<std::string> jointRow(const Clip& clip, Joint joint, int mapped, bool isChosen,
                                    const std::vector<std::string>& menu) {
    Box row = takeRow(px(26));
    const std::string label = labelOf(joint);
    drawText(row.cutLeft(px(98)).point(kAlignLeft), kAlignLeft, label, isChosen ? kAccentColor : kLabelColor);
    const std::string help =
        fmt::format("{}: {}", isChosen ? "Chosen" : "Found",
                    mapped < 0 ? "none; it follows its neighbours" : clip.joints[mapped].name);
    const auto clicked = dropDown(fmt::format("motion.{}", kJointNames[joint]), menu, mapped + 1, row, help);
    if (!clicked) return std::nullopt;
    return *clicked == 0 ? "" : clip.joints[*clicked - 1].name;
}

/// A menu of the clip's joints. Every name of a rig may start with the character's, which would fill the box.
std::vector<std::string> jointMenu(const Clip& clip) {
    const std::size_t skipped = clip.namePrefixLength();
    std::vector<std::string> menu{"Automatic"};
    for (const ClipJoint& joint : clip.joints) menu.push_back(joint.name.substr(skipped));
    return menu;
}

MotionSettings withSidesSwapped(MotionSettings motion, const Clip& clip, const JointMapping& mapping) {
    for (const Limb& limb : kLimbs) {
        const Limb& other = kLimbs[limb.index ^ 1];
        for (const auto part : {&Limb::root, &Limb::hinge, &Limb::end})
            if (mapping[other.*part] >= 0) motion.joints[limb.*part] = clip.joints[mapping[other.*part]].name;
    }
    return motion;
}

/// Returns the corrected settings.
MotionSettings drawMapping(MotionSettings motion, const Clip& clip, const JointMapping& mapping) {
    heading("Joints");
    note("Found from the skeleton's shape. Choose another where one is wrong.");
    if (button("Swap left and right")) motion = withSidesSwapped(std::move(motion), clip, mapping);
    tip("Plays the mirror image, as a file with left-handed axes needs.");
    if (motion.joints != PerJoint<std::string>{} && button("Find every joint again")) motion.joints = {};
    const std::vector<std::string> menu = jointMenu(clip);
    for (int joint = 0; joint < kJointCount; joint++)
        if (auto choice = jointRow(clip, Joint(joint), mapping[joint], !motion.joints[joint].empty(), menu))
            motion.joints[joint] = std::move(*choice);
    return motion;
}

void drawMotionPanel(Studio& studio) {
    // A copy, since an edit below replaces the studio's own.
    const Animation animation = studio.animation();
    const ClipMotion* motion = animation.actor().clipMotion();
    if (!motion) {
        note(
            "Any human motion capture can drive the figure. Open a BVH or GLB file, or drop one on the "
            "window.");
        openButton(studio, Emphasis::Primary);
        return;
    }
    describe(*animation.clip(), *motion);
    openButton(studio, Emphasis::Normal);
    if (button("Back to the walk")) return changeMotion(studio, {}, "Clip");
    SettingList(studio).show({"motion.up"});
    const MotionSettings corrected =
        drawMapping(animation.scene().motion, *animation.clip(), motion->layout().mapping);
    if (corrected != animation.scene().motion) changeMotion(studio, corrected, "Joint mapping");
}

}  // namespace

Panel motionPanel() {
    return {"Motion", Icon::Motion, "Play a motion capture on the figure.", drawMotionPanel};
}

}  // namespace fieldwalk::viewer
