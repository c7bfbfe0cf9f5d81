#include "timeline/trim_bar.hpp"

#include <fmt/format.h>

#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

void drawTrimBar(const ClipEditor& editor, Playback& playback, Box bar) {
    const float grip = px(10), pointer = ImGui::GetIO().MousePos.x;
    const Box track = bar.inset({grip, px(5)});
    const double whole = editor.clip().seconds(), in = editor.timeOf(RangeEnd::In),
                 out = editor.timeOf(RangeEnd::Out);
    const auto placeOf = [&](double time) { return std::round(track.point({time / whole, 0}).x); };
    const auto timeUnder = [&](float x) { return whole * (x - track.low.x) / track.size().x; };
    fill(track, kSunkenColor, px(3));
    fill({{placeOf(in), track.low.y}, {placeOf(out), track.high.y}}, withAlpha(kAccentColor, 110));

    // Each handle lies outside the range, so that both can be reached however short that is.
    for (const RangeEnd end : {RangeEnd::In, RangeEnd::Out}) {
        const bool isIn = end == RangeEnd::In;
        const float edge = placeOf(editor.timeOf(end));
        const Box handle =
            Box::at({isIn ? edge - grip : edge, bar.low.y + px(1)}, {grip, bar.size().y - px(2)});
        const Touch state = touch(isIn ? "in point" : "out point", handle);
        if (wantsTip())
            tip(fmt::format("{} point: {:.2f} s of the file's {:.2f}", isIn ? "In" : "Out",
                            editor.timeOf(end), whole),
                fmt::format("Drag to trim, or press {} to put it at this frame", isIn ? 'I' : 'O'));
        if (state.hovered || state.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        if (state.grabbed) ui().grabOffset = edge - pointer;
        if (state.held && std::abs(pointer + ui().grabOffset - edge) >= 1)
            editor.trim(end, timeUnder(pointer + ui().grabOffset), true);
        fill(handle, state.hovered || state.held ? kTextColor : kAccentColor, px(3));
        fill(handle.inset({grip / 2 - px(1), px(4)}), kOnAccentColor, px(1));
    }

    if (touch("overview", bar).held) playback.scrubTo((timeUnder(pointer) - in) / (out - in));
    tip("The whole file: drag to scrub");
    pen().AddCircleFilled(vec2(placeOf(editor.timeAt(playback.phase())), track.center().y), px(4),
                          kTextColor);
}

}  // namespace fieldwalk::viewer
