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
#include "timeline/timeline.hpp"
#include "viewport/viewport.hpp"

namespace fieldwalk::viewer {

/// How things stand after a frame.
struct FrameFacts {
    const Studio& studio;
    const Viewport& viewport;
    const Layout& layout;
    const std::string& title;
    bool shown;    ///< the window was painted
    bool settled;  ///< all that the input led to is in it
};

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
    /// Returns whether there was anything new to paint.
    bool present(double now);

    Window window_;
    InputQueue input_;
    DriveInput driveInput_;
    UiState ui_;
    Picture picture_;
    Studio studio_;
    std::vector<Panel> panels_ = makePanels();
    Viewport viewport_;
    Timeline timeline_;
    Board board_;
    FileDialog fileDialog_;
    Layout layout_;
    bool bare_;

    std::string title_;
    std::size_t shownInterface_ = 0;  ///< a hash of what ImGui drew
    double lastTurn_ = 0, lastPoll_ = 0;
    int framesToSettle_ = 0;
};

}  // namespace fieldwalk::viewer
