#include "lessons/board.hpp"

#include <fmt/format.h>

#include "lessons/code_card.hpp"
#include "lessons/diagrams.hpp"
#include "model/moves/leg_curves.hpp"
#include "viewport/legends.hpp"
#include "viewport/overlays.hpp"

namespace fieldwalk::viewer {
namespace {

bool boardButton(const std::string& name, std::string_view label, bool on, Box box) {
    const Touch state = touch(name, box);
    fill(box, on ? kAccentColor : state.hovered ? kTrackColor : kRaisedColor, onBoard(8));
    drawText(box.center(), kAlignCenter, label, on ? kOnAccentColor : kTextColor, Type::Listing);
    return state.clicked;
}

void drawBoardTitle(Classroom& room, Box row) {
    const std::vector<LessonPage>& pages = room.lesson().pages;
    for (int page = int(pages.size()) - 1; page >= 0 && pages.size() > 1; page--) {
        const std::string title(pages[page].title);
        const Box tab = row.cutRight(std::round(textSize(title, Type::Listing).x) + onBoard(28));
        row.cutRight(onBoard(6));
        if (boardButton("page/" + title, title, page == room.pageIndex(), tab))
            room.open(room.lessonIndex(), page);
    }
    drawText(row.point(kAlignLeft), kAlignLeft, room.lesson().title, kTextColor, Type::Banner);
}

void drawLecture(std::string_view text, ImU32 color, Box& rest) {
    if (text.empty()) return;
    const Font font = ui().theme.font(Type::Lecture);
    const char* end = text.data() + text.size();
    const float width = rest.size().x,
                height = font.face->CalcTextSizeA(font.size, FLT_MAX, width, text.data(), end).y;
    pen().AddText(font.face, font.size, rest.cutTop(std::round(height) + onBoard(10)).low, color, text.data(),
                  end, width);
}

void drawDial(Classroom& room, const Dial& dial, Box box) {
    const std::string name = "dial/" + std::string(dial.label);
    const float value = room.dial(dial.label), range = dial.max - dial.min;
    const float labelWidth = textSize(fmt::format("{} = -0.00", dial.label), Type::Lecture).x;
    drawText(box.cutLeft(std::round(labelWidth)).point(kAlignLeft), kAlignLeft,
             fmt::format("{} = {:.{}f}", dial.label, value, dial.decimals), kTextColor, Type::Lecture);
    // A count is stepped through as well.
    if (dial.decimals == 0 && dial.min == 1) {
        for (const float change : {1.0f, -1.0f}) {
            if (boardButton(name + (change > 0 ? " up" : " down"), change > 0 ? "+" : "−", false,
                            box.cutRight(onBoard(44))))
                room.turn(dial.label, value + change);
            box.cutRight(onBoard(8));
        }
    }
    if (const auto share = slider(name, (value - dial.min) / range, (dial.start - dial.min) / range, box))
        room.turn(dial.label, dial.min + *share * range);
}

void drawClock(Playback& playback, Box box) {
    if (boardButton("lesson play", playback.playing() ? "Pause" : "Play", false, box.cutLeft(onBoard(84))))
        playback.toggle();
    box.cutLeft(onBoard(12));
    if (const auto share = slider("lesson phase", float(playback.phase()), 0, box)) playback.scrubTo(*share);
}

void drawBoardControls(Classroom& room, Box& rest) {
    const LessonPage& page = room.page();
    const bool hasClock = page.rate > 0 && page.diagram == Diagram::None;
    const std::size_t count = page.dials.size() + (hasClock ? 1 : 0);
    if (count == 0) return;
    Box row = rest.cutBottom(onBoard(38));
    rest.cutBottom(onBoard(10));
    const float gap = onBoard(32),
                width = std::floor((row.size().x + gap) / float(std::max<std::size_t>(count, 2)));
    const auto nextCell = [&] { return Box::at(row.cutLeft(width).low, {width - gap, row.size().y}); };
    for (const Dial& dial : page.dials) drawDial(room, dial, nextCell());
    if (hasClock) drawClock(room.playback, nextCell());
}

void drawReadout(Readout readout, const Animation& figure, double phase, vec2 anchor) {
    const Actor& actor = figure.actor();
    if (readout == Readout::Knee) {
        const long knee = std::lround(legAngles(actor, phase, kLegR).y);
        drawPlacard(anchor, {1, 0}, fmt::format("Near knee {}°", knee),
                    knee < 0 ? kProblemColor : kTextColor);
    } else if (readout == Readout::FootSlip) {
        const float floorSpeed =
            figure.scene().lesson.moonwalk ? 0 : float(actor.strideLength() / actor.seconds());
        const long slip = std::lround(100 * footSlip(actor, phase, floorSpeed));
        drawPlacard(anchor, {1, 0}, fmt::format("Foot slip {} cm/s", slip),
                    slip > 5 ? kProblemColor : kTextColor);
    }
}

void drawExhibits(Classroom& room, Box box) {
    const LessonPage& page = room.page();
    const Touch state = touch("exhibits", box);
    const vec2 drag = vec2(ImGui::GetIO().MouseDelta) * vec2(1, -1) / box.size().y;
    const bool hasSides = room.figures().front().scene().view.mode != ViewMode::Flat;
    if (state.held && !state.grabbed && drag != vec2(0) && hasSides) room.orbit(drag);
    drawLegends(room.figures().front(), box.low + onBoard(10, 52), Type::Listing);
    const float width = box.size().x / float(page.exhibits.size());
    for (std::size_t i = 0; i < page.exhibits.size(); i++) {
        const Box pane = box.cutLeft(width).inset(onBoard(10, 10));
        const ImU32 color = page.exhibits[i].isWrong       ? kProblemColor
                            : page.exhibits.back().isWrong ? kGoodColor
                                                           : kTextColor;
        drawPlacard(pane.low, {0, 0}, page.exhibits[i].caption, color);
        drawReadout(page.readout, room.figures()[i], room.playback.phase(), pane.point({1, 0}));
    }
}

}  // namespace

void Board::drawDiagram(Classroom& room, Box box) {
    switch (room.page().diagram) {
        case Diagram::None: return;
        case Diagram::TwoShapes:
        case Diagram::Joint: return drawSminDiagram(room, map_, box);
        case Diagram::Ray: return drawRayDiagram(room, map_, box);
        case Diagram::Circle:
        case Diagram::Ring:
        case Diagram::Link: return drawLinkDiagram(room, map_, box);
        case Diagram::Dome: return drawDomeDiagram(room, box);
    }
}

Box Board::draw(Studio& studio, Box box) {
    Classroom& room = studio.classroom;
    beginRegion("board", box);
    // Notices take clicks first, yet lie over everything else.
    pen().ChannelsSplit(2);
    pen().ChannelsSetCurrent(1);
    drawNotices(studio, box);
    pen().ChannelsSetCurrent(0);

    Box rest = box.inset(onBoard(24, 16));
    drawBoardTitle(room, rest.cutTop(onBoard(40)));
    rest.cutTop(onBoard(10));
    const LessonPage& page = room.page();
    drawLecture(page.text, kTextColor, rest);
    drawLecture(page.formula, kAccentColor, rest);
    drawCodeCard(page.code, rest);
    rest.cutBottom(onBoard(10));
    drawBoardControls(room, rest);
    rest.high = glm::max(rest.high, rest.low + 1.0f);
    if (page.exhibits.empty()) {
        drawDiagram(room, rest);
    } else {
        if (page.diagram != Diagram::None) {
            drawDiagram(room, rest.cutLeft(std::round(0.56f * rest.size().x)));
            rest.cutLeft(onBoard(12));
        }
        drawExhibits(room, rest);
    }
    takeRow(0);
    pen().ChannelsMerge();
    ImGui::End();
    return rest;
}

}  // namespace fieldwalk::viewer
