#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "model/moves/clip_editor.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void openButton(Studio& studio, Emphasis emphasis, Box box) {
    if (!button("Open a clip…", box, emphasis)) return;
    studio.fileRequest = {.title = "Open a clip",
                          .verb = "Open",
                          .extensions = {".bvh", ".glb"},
                          .then = [&studio](const std::filesystem::path& path) { studio.openFile(path); }};
}

void describe(const Clip& clip, const ClipLayout& layout) {
    const Box row = takeRow(px(22));
    drawText(row.point(kAlignLeft), kAlignLeft,
             fitted(std::filesystem::path(clip.source).filename().string(), row.size().x));
    std::string facts = fmt::format("{} frames at {:.4g} a second, {:.1f} s, with {} up.", clip.frameCount,
                                    1 / clip.frameSeconds, clip.seconds(), kUpAxisNames[int(layout.up)]);
    if (layout.tilt > 0)
        facts += fmt::format(" Its floor is tilted by {:.0f}°, and levelled.", glm::degrees(layout.tilt));
    if (layout.hasReferenceFrame) facts += " Frame 0 is a reference pose, and is passed over.";
    if (layout.madeInPlace) facts += " It was made in place.";
    if (layout.mirrored) facts += " Its sides are swapped.";
    note(facts);
    for (const std::string& warning : layout.notes) note(warning, kAccentColor);
}

void drawAnimations(const ClipEditor& editor) {
    const std::vector<std::string>& names = editor.clip().animations;
    if (names.size() < 2) return;
    const int current = int(std::ranges::find(names, editor.clip().animation) - names.begin());
    const auto picked =
        dropDown("motion.animation", names, current, takeRow(px(28)), "The file's animations");
    if (picked && *picked != current) editor.chooseAnimation(names[*picked]);
    if (button(fmt::format("Keep all {} as moves", names.size()))) editor.keepEveryAnimation();
}

void drawRangeEnd(Studio& studio, const ClipEditor& editor, RangeEnd end, Box box) {
    const Setting setting = editor.setting(end == RangeEnd::In ? "start" : "end");
    drawText(box.cutLeft(px(34)).point(kAlignLeft), kAlignLeft, setting.label, kLabelColor);
    fill(box, kSunkenColor, px(6));
    const auto typed =
        typedValue(setting.key + " value", fmt::format("{:.2f}", editor.timeOf(end)), "s", box);
    tip(setting.help, "Click to type a value, or drag its handle on the timeline");
    if (!typed) return;
    Scene scene = studio.scene();
    if (studio.attempt([&] { setFromText(scene, setting.key, *typed); }))
        studio.edit(std::move(scene), setting.label);
}

void drawCut(Studio& studio, const ClipEditor& editor) {
    const auto [in, out] = rowOfTwo(px(28));
    drawRangeEnd(studio, editor, RangeEnd::In, in);
    drawRangeEnd(studio, editor, RangeEnd::Out, out);
    const auto [cycle, whole] = rowOfTwo(px(28));
    if (button("Best cycle", cycle)) editor.loopBestCycle();
    tip("Finds the stretch between In and Out that repeats best, and loops it.");
    if (button("Whole clip", whole)) {
        MotionSettings untrimmed = editor.settings();
        untrimmed.range = {};
        untrimmed.loop = false;
        editor.change(std::move(untrimmed), "Whole clip");
    }
    for (const char* key : {"loop", "mirror", "speed"}) settingRow(studio, editor.setting(key));
    if (!editor.settings().loop) settingRow(studio, editor.setting("travel"));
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

void drawSkeleton(Studio& studio, const ClipEditor& editor) {
    const Clip& clip = editor.clip();
    const JointMapping& mapping = editor.motion().layout().mapping;
    MotionSettings corrected = editor.settings();
    heading("Skeleton");
    settingRow(studio, editor.setting("up"));
    if (button("Swap left and right")) corrected = withSidesSwapped(std::move(corrected), clip, mapping);
    tip("Plays the mirror image, as a file with left-handed axes needs.");
    if (corrected.joints != PerJoint<std::string>{} && button("Find every joint again"))
        corrected.joints = {};
    note("Joints are found from the skeleton's shape. Choose another where one is wrong.");
    const std::vector<std::string> menu = jointMenu(clip);
    for (int joint = 0; joint < kJointCount; joint++)
        if (auto choice =
                jointRow(clip, Joint(joint), mapping[joint], !corrected.joints[joint].empty(), menu))
            corrected.joints[joint] = std::move(*choice);
    if (corrected != editor.settings()) editor.change(std::move(corrected), "Joint mapping");
}

/// Returns whether the clip has left its place in the scene.
bool drawKeeping(const ClipEditor& editor) {
    if (!editor.index()) {
        const bool keeps = button("Keep as a move", Emphasis::Primary);
        tip("Gives it a name, for sequences, play mode and exports. A scene can keep several.");
        if (keeps) editor.name(editor.freeName());
        return keeps;
    }
    const auto typed = typedRow("clip name", "Name", editor.motion().name());
    tip("Click to rename. Named like a built-in move, such as walk, it takes that one's place.");
    if (typed) editor.name(*typed);
    const auto [another, removal] = rowOfTwo(px(28));
    const bool cuts = button("Cut another", another);
    tip("Opens the whole file again, for another move.");
    const bool removes = button("Remove", removal);
    if (cuts) editor.cutAnother();
    if (removes) editor.remove();
    return typed || cuts || removes;
}

void drawNamedClips(Studio& studio, std::optional<std::size_t> playing) {
    const std::vector<NamedClip>& clips = studio.scene().moves.clips;
    if (clips.empty()) return;
    std::vector<std::string> names{fmt::format("The scene's clips ({})", clips.size())};
    for (const NamedClip& clip : clips) names.push_back(clip.name + (clip.loaded ? "" : " (missing)"));
    const auto picked = dropDown("clips", names, playing ? int(*playing) + 1 : 0, takeRow(px(28)),
                                 "The clips that the scene keeps as moves");
    if (picked && *picked > 0) playNamedClip(studio, *picked - 1);
}

void drawMotionPanel(Studio& studio) {
    const auto editor = ClipEditor::of(studio);
    if (!editor) {
        note(
            "Any human motion capture can drive the figure. Open a BVH or GLB file, or drop one on the "
            "window.");
        openButton(studio, Emphasis::Primary, takeRow(px(30)));
        return drawNamedClips(studio, std::nullopt);
    }
    if (editor->index()) {
        openButton(studio, Emphasis::Normal, takeRow(px(28)));
    } else {
        const auto [open, close] = rowOfTwo(px(28));
        openButton(studio, Emphasis::Normal, open);
        if (button("Back to the walk", close)) return editor->remove();
    }
    drawNamedClips(studio, editor->index());
    describe(editor->clip(), editor->motion().layout());
    drawAnimations(*editor);
    drawCut(studio, *editor);
    if (drawKeeping(*editor)) return;
    drawSkeleton(studio, *editor);
}

}  // namespace

Panel motionPanel() {
    return {"Motion", Icon::Motion, "Play a motion capture on the figure, and cut moves from it.",
            drawMotionPanel};
}

}  // namespace fieldwalk::viewer
