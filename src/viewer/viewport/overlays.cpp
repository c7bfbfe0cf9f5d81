#include "viewport/overlays.hpp"

#include <fmt/format.h>

#include "ui/commands.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr int kMostNoticeLines = 8;

/// A compiler's first errors are the ones that matter.
std::string firstLines(const std::string& text) {
    std::size_t end = 0;
    for (int line = 0; line < kMostNoticeLines && end != std::string::npos; line++)
        end = text.find('\n', end + 1);
    const std::string kept = text.substr(0, end);
    return kept.substr(0, kept.find_last_not_of("\n ") + 1);
}

/// Draws the notice with its bottom centre at `foot`, which then moves above it.
void drawNotice(Studio& studio, Topic topic, const Notice& notice, vec2& foot, float widest) {
    const std::string text = firstLines(notice.text);
    const float remedyWidth = notice.remedy ? buttonWidth(notice.remedyLabel) : 0;
    const float otherWidth = notice.other ? buttonWidth(notice.otherLabel) + px(4) : 0;
    const float buttons = remedyWidth + otherWidth + px(notice.problem ? 34 : 6);
    const float wrap = std::max(widest - buttons - px(44), px(80));
    const vec2 words = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap);
    const vec2 size = glm::ceil(words) + px(44, 22) + vec2(buttons, 0);
    const Box box = Box::at(glm::round(foot - size * vec2(0.5f, 1)), size);
    foot.y = box.low.y - px(6);

    ImGui::PushID(int(topic));
    Box rest = box.inset(px(6, 6));
    fill(box, kPanelColor, px(9));
    pen().AddCircleFilled(box.low + px(17, 19), px(4), notice.problem ? kProblemColor : kGoodColor);
    pen().AddText(nullptr, 0, box.low + px(32, 11), kTextColor, text.c_str(), nullptr, wrap);
    rest = rest.cutTop(px(26));
    const bool dismissed = notice.problem && iconButton("Dismiss", Icon::Close, rest.cutRight(px(26)));
    rest.cutRight(px(4));
    const bool remedied = notice.remedy && button(notice.remedyLabel, rest.cutRight(remedyWidth));
    rest.cutRight(px(4));
    const bool declined = notice.other && button(notice.otherLabel, rest.cutRight(otherWidth - px(4)));
    ImGui::PopID();
    if (dismissed || remedied || declined) studio.notices.dismiss(topic);
    if (remedied) notice.remedy();
    if (declined) notice.other();
}

}  // namespace

void drawNotices(Studio& studio, Box picture) {
    // On the floor, where they hide least of the figure, and above the wipe's knob.
    vec2 foot = picture.point({0.5f, 1}) - px(0, studio.scene().lesson.breaksARule() ? 48 : 8);
    // A copy, since a notice's buttons change the list.
    const Notices notices = studio.notices;
    for (const auto& [topic, notice] : notices.all())
        drawNotice(studio, topic, notice, foot, std::min(picture.size().x - px(32), px(720)));
}

void drawViewButtons(Studio& studio, Box picture) {
    if (studio.scene().view.mode != ViewMode::Scene) return;
    const std::array<std::pair<const char*, const char*>, 4> views{
        {{"Front", "Front"}, {"Side", "Side"}, {"Three-quarter", "¾"}, {"Frame", "Frame"}}};
    Box rest = picture.inset(px(12, 12)).cutTop(px(30)).cutRight(px(4 * 50 + 6));
    fill(rest, kOverlayColor, px(8));
    rest = rest.inset(px(3, 3));
    for (const auto& [label, shown] : views) {
        const Command& command = findCommand(label);
        const Box cell = rest.cutLeft(px(50));
        const Touch state = touch(label, cell);
        tip(label, command.keys);
        if (state.hovered) fill(cell, kTrackColor, px(6));
        drawText(cell.center(), kAlignCenter, shown, kTextColor, Type::Small);
        if (state.clicked) studio.attempt([&] { command.run(studio); });
    }
}

void drawStatus(const Studio& studio, Box picture, float resolution, bool withHint) {
    const Box inner = picture.inset(px(12, 14));
    vec2 corner = inner.low;
    const auto say = [&corner](std::string_view text) {
        corner.x = drawTag(corner, {0, 0}, text, kLabelColor).high.x + px(6);
    };
    if (resolution < 1) say(fmt::format("{:.0f}% resolution while moving", resolution * 100));
    if (studio.document.isCompleting())
        say(studio.scene().crowd.count > 1
                ? fmt::format("Gathering the crowd, {:.0f}%", studio.document.crowdGathered() * 100)
                : "Settling the chain…");
    if (studio.exportProgress) say(fmt::format("Exporting, {:.0f}%", *studio.exportProgress * 100));
    if (studio.playback.still()) say("Standing still  ·  Space to move");
    if (studio.scene().lesson.breaksARule() || !studio.notices.all().empty()) return;
    if (studio.tool.kind)
        drawTag(inner.point({0.5f, 1}), {0.5f, 1},
                "Click the figure, and drag to size the shape  ·  Esc to stop", kAccentColor);
    else if (withHint)
        drawTag(inner.point({0.5f, 1}), {0.5f, 1},
                studio.scene().view.mode == ViewMode::Flat
                    ? "Drag to pan  ·  wheel to zoom  ·  click anything to change it"
                    : "Drag to orbit  ·  wheel to zoom  ·  click anything to change it");
}

}  // namespace fieldwalk::viewer
