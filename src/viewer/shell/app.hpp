// The window's loop: gathers input, lays out the interface, and draws only when something has changed.
#pragma once

#include "fieldwalk/viewer/viewer.hpp"
#include "lessons/board.hpp"
#include "panels/panel.hpp"
#include "shell/dialogs.hpp"
#include "shell/drive_input.hpp"
#include "shell/input_queue.hpp"
#include "shell/layout.hpp"
#include "shell/picture.hpp"
#include "shell/window.hpp"
#include "stage/stage.hpp"
#include "timeline/timeline.hpp"

namespace fieldwalk::viewer {

class App {
public:
    App(Animation animation, const ViewerOptions& options);

    Studio& studio() { return studio_; }
    /// Waits until there is something to do, and does it.
    void turn();
    /// Does whatever is due, without waiting.
    void turnIfDue();
    const Layout& layout() const { return layout_; }
    /// Lets go of every OpenGL object, for when the context is lost. They are made again as they are needed.
    void dropGraphics();
    /// The viewer's state and the places of its controls, as JSON.
    std::string describe();

private:
    bool inDialog() const;
    bool clockRuns() const;
    double secondsToSpare() const;
    void frame();
    void tick(double now, double elapsed);
    void drive(double elapsed);
    void layOutInterface();
    void drawStudio();
    void obey(const FrameInput& input);
    void present(double now);
    void report();

    Window window_;
    InputQueue input_;
    DriveInput driveInput_;
    UiState ui_;
    Picture picture_;
    Studio studio_;
    std::vector<Panel> panels_ = makePanels();
    Stage stage_;
    Timeline timeline_;
    Board board_;
    FileDialog fileDialog_;
    Layout layout_;
    bool bare_;

    std::string title_;
    std::filesystem::path reportFile_;
    std::string lastReport_;
    std::size_t shownInterface_ = 0;  ///< a hash of what ImGui drew
    double lastTurn_ = 0, lastPoll_ = 0;
    int framesToSettle_ = 0;
    long framesShown_ = 0, keysPressed_ = 0;
    int lastKey_ = 0;
};

}  // namespace fieldwalk::viewer
