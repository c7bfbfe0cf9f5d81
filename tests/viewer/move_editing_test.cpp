#include <GLFW/glfw3.h>

#include "fieldwalk/scene/scene_text.hpp"
#include "model/moves/step_editing.hpp"
#include "model/studio.hpp"
#include "shell/drive_input.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::viewer;

namespace {

struct MovesStudio : Studio {
    explicit MovesStudio(int links = 0) : Studio(Animation(Scene{.chain = {.links = links}})) {
        panel = "Moves";
    }

    const KeyedMoveSettings& own() const { return scene().moves.keyed.back(); }
    MoveKey here() const { return editedMove(*this) ? editedMove(*this)->keyHere() : MoveKey(); }
    vec3 shownAt(PoseHandle handle) const {
        return handlePosition(animation().actor().body(), animation().frameAt(playback.phase()).joints,
                              handle);
    }
    void drag(PoseHandle handle, vec3 shift) {
        const MoveKey from = here();
        for (const float share : {0.5f, 1.0f}) dragHandle(*this, from, handle, share * shift, kNoRotation);
        document.endDrag();
    }
    std::string stepNames() const {
        std::string names;
        for (const Step& step : scene().moves.steps) names += step.move + ' ';
        return names;
    }
};

}  // namespace

TEST_CASE("posing between keys sets one, as one undo step, and it survives a change of proportions") {
    MovesStudio studio;
    addKeyedMove(studio);
    const vec3 goal = studio.shownAt(PoseHandle::HandL) + vec3(0.05f, 0.2f, 0.15f);
    studio.drag(PoseHandle::HandL, goal - studio.shownAt(PoseHandle::HandL));
    REQUIRE(studio.own().keys.size() == 3);
    CHECK(studio.own().keys[1].time == 1);
    CHECK(glm::distance(studio.shownAt(PoseHandle::HandL), goal) < 0.005f);
    studio.document.undo();
    CHECK(studio.own().keys.size() == 2);
    studio.document.redo();

    Scene tall = sceneFromToml(sceneToToml(studio.scene()), "saved.toml");
    CHECK(tall == studio.scene());
    tall.figure = presetScene("runway").figure;
    studio.edit(tall, "Tall");
    CHECK(studio.shownAt(PoseHandle::HandL).y > studio.shownAt(PoseHandle::HandR).y + 0.15f);
}

TEST_CASE("a foot that is dropped near its print is planted on it") {
    MovesStudio studio;
    addKeyedMove(studio);
    studio.drag(PoseHandle::FootR, {0, 0.15f, 0.1f});
    CHECK_FALSE(studio.animation().actor().move().isPlanted(kLegR, 0.5));
    studio.drag(PoseHandle::FootR, {0.004f, -0.145f, -0.097f});
    for (const double phase : {0.2, 0.5, 0.8})
        CHECK(studio.animation().actor().move().isPlanted(kLegR, phase));
}

TEST_CASE("a key set in a built-in move's copy leaves the motion as it was") {
    for (const std::string name : {"jump", "attack", "dance"}) {
        MovesStudio studio;
        playMove(studio, name);
        const Animation before = studio.animation();
        adoptMove(studio);
        const std::size_t count = studio.own().keys.size();
        studio.playback.scrubTo(0.34);
        setKey(studio);
        INFO(name);
        CHECK(studio.own().keys.size() == count + 1);
        CHECK(studio.animation().seconds() == Approx(before.seconds()).epsilon(0.01));
        CHECK(glm::distance(studio.shownAt(PoseHandle::Hips),
                            before.actor().pose(studio.playback.phase()).root) < 0.01f);
        removeMove(studio);
        CHECK(studio.scene() == before.scene());
    }
}

TEST_CASE("keys are found, moved and stretched, and keep their order") {
    MovesStudio studio;
    addKeyedMove(studio);
    setKey(studio);
    goToKeyBeside(studio, 1);
    CHECK(studio.playback.phase() == 1);
    dragKey(studio, 1, 5);
    CHECK(studio.own().keys[1].time == Approx(1.98));
    dragKey(studio, 1, 0.5f);
    stretchMove(studio, 4);
    CHECK(studio.here().time == 1);
    dragMoveEnd(studio, 1);
    CHECK(studio.own().seconds == 4);
    stretchMove(studio, -1);
    CHECK(studio.own().seconds == 4);
    CHECK_FALSE(studio.notices.all().empty());
    removeKey(studio);
    CHECK(studio.own().keys.size() == 2);
}

TEST_CASE("steps are added, ordered and sized, and follow their move's name") {
    MovesStudio studio;
    addKeyedMove(studio);
    for (const char* move : {"walk", "move 1", "run"}) addStep(studio, move);
    dragStepTo(studio, 0);
    dragStepLength(studio, 3.01);
    CHECK(studio.stepNames() == "run walk move 1 ");
    CHECK(studio.animation().seconds() == Approx(7));

    playMove(studio, "move 1");
    renameMove(studio, "walk");
    renameMove(studio, " salute ");
    CHECK(studio.stepNames() == "run walk salute ");
    removeMove(studio);
    CHECK(studio.stepNames() == "run walk ");
    removeStep(studio);
    removeStep(studio);
    CHECK(studio.animation().actor().gait());
}

TEST_CASE("a gamepad drives the figure and its chain away from the camera, and the drive is recorded") {
    MovesStudio studio(12);
    studio.driver.start(studio);
    DriveInput input;
    GLFWgamepadstate pad{};
    const auto hold = [&](double seconds) {
        for (int frame = 0; frame < int(seconds * 30); frame++)
            studio.driver.advance(studio, input.read(studio, pad), 1.0 / 30);
    };
    const auto press = [&](int button) {
        pad.buttons[button] = GLFW_PRESS;
        hold(0.1);
        pad.buttons[button] = GLFW_RELEASE;
    };
    pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0.1f;
    press(GLFW_GAMEPAD_BUTTON_START);
    CHECK(studio.driver.drive().playing() == "idle");
    pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0;
    pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -1;
    pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 1;
    hold(3);
    CHECK(studio.driver.drive().playing() == "run");

    const Frame frame = studio.shown().frameAt(0);
    const vec3 ahead = glm::normalize(frame.camera.axes()[2] * vec3(1, 0, 1));
    CHECK(glm::dot(frame.pose.root, ahead) > 3);
    CHECK(glm::distance(frame.camera.target, frame.pose.root) < 0.7f);
    REQUIRE(frame.field.links.size() == 12);
    CHECK(glm::distance(frame.field.links[0].center, frame.joints.position[kWristR]) < 0.2f);

    press(GLFW_GAMEPAD_BUTTON_A);
    hold(1.5);
    CHECK(DriveInput::obey(studio, {GLFW_KEY_ESCAPE}));
    CHECK_FALSE(studio.driver.isOn());
    CHECK_THAT(studio.stepNames(), containsText("run jump"));
    CHECK(studio.animation().seconds() == Approx(4.7).margin(0.1));
    CHECK_FALSE(DriveInput::obey(studio, {GLFW_KEY_SPACE}));
}
