// The lessons, as data and in the real window.
#include <algorithm>

#include "desktop.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "model/lessons/classroom.hpp"
#include "model/moves/leg_curves.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

using namespace viewer;

TEST_CASE("every page of the lessons quotes real source, and takes its dials to both ends") {
    Classroom room;
    for (int lesson = 0; lesson < std::ssize(allLessons()); lesson++)
        for (int page = 0; page < std::ssize(allLessons()[lesson].pages); page++) {
            REQUIRE(std::pair(room.lessonIndex(), room.pageIndex()) == std::pair(lesson, page));
            CAPTURE(room.lesson().title, room.page().title, room.page().code.path);
            const std::vector<SourceLine> lines = linesOf(room.page().code);
            CHECK(std::ranges::any_of(lines, &SourceLine::isLit));
            CHECK(lines.size() <= 7);
            for (const Dial& dial : room.page().dials) {
                if (dial.key.empty()) continue;
                for (const float value : {dial.min, dial.max, dial.start}) {
                    room.turn(dial.label, value);
                    for (const Animation& figure : room.figures())
                        CHECK(std::get<double>(findSetting(dial.key).get(figure.scene())) == Approx(value));
                }
            }
            room.leaf(true);
        }
}

TEST_CASE("in the hinge lesson, one of two figures bends its knee backward") {
    Classroom room;
    room.open(
        int(std::ranges::find(allLessons(), "Clamp the hinges", &Lesson::title) - allLessons().begin()));
    const auto leastKnee = [&room](int figure) {
        float least = 180;
        for (int step = 0; step < 20; step++)
            least = std::min(least, legAngles(room.figures()[figure].actor(), step / 20.0, kLegR).y);
        return least;
    };
    REQUIRE(room.figures().size() == 2);
    CHECK(leastKnee(0) >= 0);
    CHECK(leastKnee(1) < -30);
}

TEST_CASE("a teacher goes through the lessons without scrolling, and the scene stays as it was", "[window]") {
    constexpr ivec2 kProjector(1440, 900);
    const Desktop desktop(kProjector);
    RunningViewer viewer(desktop,
                         {"--window", "1440x900", "--set", "chain.links=0", "--set", "view.slice=x"});
    viewer.place("legend/Distance, cm");
    const auto before = viewer.state();
    const auto board = [&] { return desktop.screenshot({376, 44}, {1064, 856}); };

    viewer.click("panel/Lessons");
    const Image blended = board();
    viewer.click("dial/k", {0.01f, 0.5f});
    CHECK(differingShare(blended, board()) > 0.01);

    for (const Lesson& lesson : allLessons())
        for (const LessonPage& page : lesson.pages) {
            CAPTURE(lesson.title, page.title);
            const auto controls = viewer.state()["controls"];
            CHECK(controls.contains("lesson/" + std::string(allLessons().back().title)));
            for (const Dial& dial : page.dials) CHECK(controls.contains("dial/" + std::string(dial.label)));
            CHECK(controls.contains("legend/Steps") == (page.title == "Every pixel"));
            for (const auto& box : controls) CHECK((box[2] <= kProjector.x && box[3] <= kProjector.y));
            desktop.xdotool({"key", "Right"});
            viewer.press("space");  // or a page that plays would never settle
        }
    CHECK(viewer.state()["lesson"][0] == allLessons().size() - 1);
    viewer.drag("exhibits", {0.2f, 0.5f}, {0.3f, 0.5f});
    for (const char* key : {"v", "2", "t"}) viewer.press(key);

    viewer.click("panel/Figure");
    for (const char* part : {"scene", "title", "phase", "playing", "still"})
        CHECK(viewer.state()[part] == before[part]);
}

}  // namespace fieldwalk::test
