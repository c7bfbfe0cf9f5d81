#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

struct Rule {
    std::string_view title, key;
};

constexpr std::array<Rule, 7> kRules{{
    {"Joints first", "view.skeleton"},
    {"Taper the limbs", "lesson.pipes"},
    {"Blend by local radius", "lesson.global_blend"},
    {"Shade from the distance", "lesson.facets"},
    {"Clamp the hinges", "lesson.noodle_knees"},
    {"Move the floor with the stride", "lesson.moonwalk"},
    {"Light the rim", "lesson.no_rim"},
}};

constexpr std::string_view kFirstRule =
    "The skeleton is posed first, and the field only hangs shapes on the finished positions.";

void drawRule(Studio& studio, const Rule& rule, int number) {
    const Setting& setting = findSetting(rule.key);
    const bool on = std::get<bool>(setting.get(studio.scene())), breaks = rule.key.starts_with("lesson.");
    Box title = takeRow(px(32));
    fill(title.cutTop(1), kLineColor);
    title.cutTop(px(8));
    const vec2 badge = title.cutLeft(px(22)).center();
    pen().AddCircleFilled(badge, px(11), on ? kAccentColor : kHoverColor);
    drawText(badge, kAlignCenter, std::to_string(number), on ? kOnAccentColor : kTextColor, Type::Small);
    drawText(title.point(kAlignLeft) + px(8, 0), kAlignLeft, rule.title, kTextColor, Type::Strong);
    ImGui::Indent(px(30));
    note(breaks ? std::string_view(setting.help) : kFirstRule);
    const Box row = takeRow(px(22));
    drawText(row.point(kAlignLeft), kAlignLeft, breaks ? "Break it" : "Show the skeleton", kLabelColor);
    const bool flipped = toggle(setting.key, on, row);
    tip(setting.label, "default off  ·  " + setting.key);
    ImGui::Unindent(px(30));
    if (!flipped) return;
    studio.setLesson(setting, !on);
    // A skating foot cannot be seen in a still.
    if (!on && rule.key == "lesson.moonwalk" && !studio.playback.playing()) studio.playback.toggle();
}

void drawLessonsPanel(Studio& studio) {
    if (studio.scene().view.mode == ViewMode::Link && button("Back to the figure"))
        studio.setViewMode(ViewMode::Scene);
    for (int i = 0; i < std::ssize(kRules); i++) drawRule(studio, kRules[i], i + 1);
    heading("Compare");
    SettingList(studio).show({"lesson.wipe"});
}

}  // namespace

Panel lessonsPanel() {
    return {"Lessons", Icon::Lessons, "Seven rules of thumb. Break one, then drag the line to compare.",
            drawLessonsPanel};
}

}  // namespace fieldwalk::viewer
