#include "shell/app.hpp"

#include <algorithm>
#include <chrono>

#include <glad/gl.h>
// glad must come before GLFW.
#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include "fieldwalk/io/item_file.hpp"
#include "model/sculpt/wardrobe_commands.hpp"
#include "shell/bars.hpp"
#include "timeline/move_lanes.hpp"
#include "ui/commands.hpp"
#include "ui/observer.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr double kPollSeconds = 0.15;         ///< between looks at watched files
constexpr double kShortestFrame = 1.0 / 125;  ///< where the swap does not wait for the display
constexpr double kWaitingFrame = 0.03;        ///< while waiting on a tooltip, a chain or a sharp picture
constexpr double kLongestStep = 0.5;          ///< a stall moves the clock no further
constexpr int kSettleFrames = 3;              ///< ImGui takes a few frames to show all that an event causes

double clockSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::size_t hashOf(const ImDrawData& data) {
    std::size_t hash = 0;
    for (int i = 0; i < data.CmdListsCount; i++) {
        const auto& vertices = data.CmdLists[i]->VtxBuffer;
        const std::string_view bytes(reinterpret_cast<const char*>(vertices.Data), vertices.size_in_bytes());
        hash = hash * 31 + std::hash<std::string_view>()(bytes);
    }
    return hash;
}

}  // namespace

App::App(Animation animation, const ViewerOptions& options)
    : window_(options.size),
      input_(window_),
      studio_(std::move(animation), options.scenePath, options.rereadScene),
      bare_(options.bare) {
    ImGui::GetIO().UserData = &ui_;
    studio_.shaderFolder = options.shaderFolder;
    studio_.clipboard = {[] {
                             const char* text = ImGui::GetClipboardText();
                             return std::string(text ? text : "");
                         },
                         [](const std::string& text) { ImGui::SetClipboardText(text.c_str()); }};
    // The panels show at once, while the shaders compile.
    layOutInterface();
    present(0);
    picture_.watchShaders(studio_);
    studio_.attempt([this] { openWardrobe(studio_, usualItemFolder()); });
    studio_.recoverIn(Recovery::usualFolder());
    framesToSettle_ = kSettleFrames;
    lastTurn_ = clockSeconds();
}

bool App::inDialog() const {
    return fileDialog_.isOpen() || studio_.afterUnsavedPrompt || studio_.showingHelp;
}

bool App::clockRuns() const {
    // Behind a dialog the picture would only slow the typing.
    if (inDialog()) return false;
    if (studio_.inLesson()) return studio_.classroom.isMoving();
    return (studio_.playback.playing() || studio_.driver.isOn()) && !viewport_.holdsFigure();
}

double App::secondsToSpare() const {
    double period = kPollSeconds;
    if (window_.visible()) {
        if (ui_.wantsFrame || studio_.document.isCompleting() || picture_.isOwed()) period = kWaitingFrame;
        if (clockRuns() || framesToSettle_ > 0) period = kShortestFrame;
    }
    return lastTurn_ + period - clockSeconds();
}

void App::drive(double elapsed) {
    if (!studio_.driver.isOn() || studio_.inLesson() || !clockRuns()) return;
    const Steering steering = driveInput_.poll(studio_, window_, !ImGui::GetIO().WantTextInput);
    // A gamepad's button may have ended the drive.
    if (studio_.driver.isOn() &&
        !studio_.attempt([&] { studio_.driver.advance(studio_, steering, elapsed); }))
        studio_.driver.stop(studio_);
}

void App::tick(double now, double elapsed) {
    if (clockRuns() && studio_.inLesson())
        studio_.classroom.advance(elapsed);
    else if (clockRuns() && !studio_.driver.isOn())
        studio_.playback.advance(elapsed, studio_.animation());
    studio_.notices.age(elapsed);
    // With the chain comes the camera's new distance, which would move a handle that is being dragged.
    if (!viewport_.holdsFigure() || !ImGui::IsAnyMouseDown())
        studio_.attempt([this] { studio_.document.collectCompleted(studio_.playback.phase()); });
    if (now - lastPoll_ < kPollSeconds * 0.9) return;
    lastPoll_ = now;
    studio_.watchFile();
    studio_.keepRecoveryCopy(now);
    picture_.watchShaders(studio_);
    for (const Panel& panel : panels_)
        if (panel.poll) studio_.attempt([&] { panel.poll(studio_); });
}

void App::obey(const FrameInput& input) {
    const bool covered = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    const bool typing = ImGui::GetIO().WantTextInput;
    ui_.escapePressed = ui_.enterPressed = false;
    for (const KeyPress& press : input.keys) {
        if (observer) observer->sawKey(press);
        ui_.escapePressed |= press.key == GLFW_KEY_ESCAPE;
        ui_.enterPressed |=
            !press.repeated && (press.key == GLFW_KEY_ENTER || press.key == GLFW_KEY_KP_ENTER);
        if (press.key == GLFW_KEY_F1 && studio_.showingHelp) studio_.showingHelp = false;
        if (!covered && !typing && !studio_.inLesson() && DriveInput::obey(studio_, press)) continue;
        const Command* command = commandFor(press, studio_.inLesson());
        if (!command || covered) continue;
        // A half-typed value holds back every key; a search field lets the file's through.
        if (typing && (command->group != "File" || ui_.typingId != 0)) continue;
        // Playback may be toggled in mid-drag, but the history and the parts may not.
        if ((!press.control && command->group != "Sculpt") || !ImGui::IsAnyMouseDown())
            studio_.attempt([&] { command->run(studio_); });
    }
    for (const auto& file : input.droppedFiles) takeDroppedFile(studio_, file);
    if (!input.closeRequested) return;
    studio_.quit();
    // There is a question to answer first.
    if (!studio_.quitting && !window_.visible()) window_.restore();
}

void App::drawStudio() {
    layout_ = layOut(ImGui::GetIO().DisplaySize, showsPlots(studio_));
    drawTopBar(studio_, layout_.topBar, layout_.picture.center().x);
    drawSideBar(studio_, panels_, layout_.rail, layout_.panel);
    if (studio_.inLesson()) {
        layout_.picture = board_.draw(studio_, {layout_.picture.low, layout_.timeline.high});
    } else {
        if (studio_.driver.isOn())
            drawDriveBar(studio_, layout_.timeline);
        else
            timeline_.draw(studio_, layout_.timeline, picture_.frameMs());
        viewport_.draw(studio_, layout_.picture, picture_.resolution());
    }
    // One dialog at a time; the question about unsaved work waits for none but the file dialog.
    if (studio_.afterUnsavedPrompt || studio_.fileRequest) studio_.showingHelp = false;
    drawHelp(studio_);
    if (!fileDialog_.isOpen()) drawUnsavedPrompt(studio_);
    if (!studio_.afterUnsavedPrompt || fileDialog_.isOpen()) fileDialog_.draw(studio_);
}

void App::layOutInterface() {
    const float scale = interfaceScale(window_.size(), window_.displayScale(), studio_.interfaceZoom);
    ui_.theme.setScale(scale, boardScale(window_.size(), scale), window_.density());
    ImGui_ImplOpenGL3_NewFrame();
    const FrameInput input = input_.deliver();
    ImGui::NewFrame();
    if (observer) observer->layoutBegins();
    ui_.wantsFrame = ui_.hoverTaken = false;
    if (!bare_) obey(input);
    const int typingFrames = ui_.typingFrames;

    if (bare_) {
        layout_.picture = {vec2(0), ImGui::GetIO().DisplaySize};
        viewport_.drawBare(studio_, layout_.picture);
    } else {
        drawStudio();
    }
    if (!ImGui::IsAnyMouseDown()) studio_.document.endDrag();
    // A value whose row has gone is no longer being typed.
    if (ui_.typingFrames == typingFrames && typingFrames > 0) ui_.typingId = 0;
    ImGui::Render();
}

bool App::present(double now) {
    const ivec2 pixels = window_.framebufferSize();
    const vec2 density = ImGui::GetIO().DisplayFramebufferScale;
    const ivec2 low = glm::round(layout_.picture.low * density),
                high = glm::round(layout_.picture.high * density);
    bool redrawn = false;
    studio_.attempt(
        [&] { redrawn = picture_.update(studio_, glm::max(high - low, 1), now, ImGui::IsAnyMouseDown()); });
    const std::size_t interface = hashOf(*ImGui::GetDrawData());
    const bool changed =
        std::exchange(shownInterface_, interface) != interface || std::exchange(ui_.repaint, false);
    // What is said about the picture was laid out before it was drawn.
    if (redrawn) framesToSettle_ = std::max(framesToSettle_, 1);
    if (!std::exchange(window_.exposed, false) && !redrawn && !changed) return false;

    // A clear is far cheaper than ImGui's blended rectangles on a software renderer, so it paints the panels.
    const ImVec4 ground = ImGui::ColorConvertU32ToFloat4(kPanelColor);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(ground.x, ground.y, ground.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    picture_.blit({low.x, pixels.y - high.y});
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    picture_.finishFrame();
    window_.showFrame();
    return true;
}

void App::dropGraphics() {
    picture_.dropRenderer();
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ui_.contextsLost++;
}

void App::turn() {
    window_.gatherEvents(secondsToSpare());
    frame();
}

void App::turnIfDue() {
    window_.gatherEvents(0);
    // A display may refresh a little sooner than the shortest frame.
    if (input_.pending() || window_.exposed || secondsToSpare() < kShortestFrame / 2) frame();
}

void App::frame() {
    const double now = clockSeconds();
    const double elapsed = std::min(now - std::exchange(lastTurn_, now), kLongestStep);
    tick(now, elapsed);
    if (input_.pending()) framesToSettle_ = kSettleFrames;
    if (!window_.visible() && !input_.pending()) return;
    // Laying out costs little beside drawing, so a backlog of input is worked off before the next picture.
    do layOutInterface();
    while (input_.pending() && !studio_.quitting);
    framesToSettle_ = std::max(framesToSettle_ - 1, 0);
    // After the input, so that it shows in this frame.
    drive(elapsed);
    const bool shown = window_.visible() && present(now);

    const std::string title =
        (studio_.document.dirty() ? "* " : "") + studio_.document.name() + " - fieldwalk";
    if (title != std::exchange(title_, title)) window_.setTitle(title_);
    if (observer)
        observer->frameEnded(
            {studio_, viewport_, layout_, title_, shown,
             framesToSettle_ == 0 && !picture_.isOwed() && !studio_.document.isCompleting()});
}

}  // namespace fieldwalk::viewer
