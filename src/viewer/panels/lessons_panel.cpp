#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void drawLessonRow(Classroom& room, int index) {
    const std::string title(allLessons()[index].title);
    Box row = takeRow(px(30));
    const Touch state = touch("lesson/" + title, row);
    const bool isOpen = index == room.lessonIndex();
    if (isOpen || state.hovered) fill(row, isOpen ? kHoverColor : kRaisedColor, px(7));
    const vec2 badge = row.cutLeft(px(36)).center();
    pen().AddCircleFilled(badge, px(11), isOpen ? kAccentColor : kTrackColor);
    drawText(badge, kAlignCenter, std::to_string(index + 1), isOpen ? kOnAccentColor : kTextColor,
             Type::Small);
    drawText(row.point(kAlignLeft), kAlignLeft, title, kTextColor, Type::Title);
    if (state.clicked) room.open(index);
}

void drawLessonsPanel(Studio& studio) {
    const auto lessons = allLessons();
    for (int i = 0; i < std::ssize(lessons); i++) {
        if (i == 0 || lessons[i].isRule != lessons[i - 1].isRule)
            heading(lessons[i].isRule ? "Rules of thumb for a figure" : "Distance fields");
        drawLessonRow(studio.classroom, i);
    }
    note("← and → turn the page, and Space pauses.");
}

}  // namespace

Panel lessonsPanel() {
    return {std::string(kLessonsPanel), Icon::Lessons, "How it works. Your scene stays as it is.",
            drawLessonsPanel};
}

}  // namespace fieldwalk::viewer
