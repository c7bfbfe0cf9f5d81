// How long drawing takes, found without making the program wait for a GPU.
#pragma once

#include <chrono>
#include <optional>

namespace fieldwalk::viewer {

struct DrawTime {
    double pictureMs = 0;
    double restMs = 0;  ///< scaling it up and drawing the panels, which cost a GPU next to nothing
};

/// Times one frame at a time. A GPU is asked with a query, which answers a few frames later. A software
/// renderer is waited for, since it shares the processor anyway and its queries miss the main thread's work.
class DrawTimer {
public:
    explicit DrawTimer(bool software);
    DrawTimer(const DrawTimer&) = delete;
    DrawTimer& operator=(const DrawTimer&) = delete;
    ~DrawTimer();

    /// Runs `draw`. Returns whether it was timed, which it is not while an earlier time is still to be taken.
    template <typename Draw>
    bool timePicture(const Draw& draw) {
        if (pending_ || pictures_++ % stride_ != 0) {
            draw();
            return false;
        }
        begin();
        try {
            draw();
        } catch (...) {
            end();
            throw;
        }
        end();
        pending_ = true;
        return true;
    }

    /// Call once the rest of a frame is drawn. Gives each time once, when it is known.
    std::optional<DrawTime> take();

private:
    void begin();
    void end();
    /// Milliseconds since the last lap, once the renderer has finished.
    double lap();

    bool software_;
    unsigned stride_ = 1, pictures_ = 0;  ///< one picture in each stride is timed
    [[maybe_unused]] unsigned query_ = 0;
    bool pending_ = false;
    double pictureMs_ = 0;
    std::chrono::steady_clock::time_point lapStart_;
};

}  // namespace fieldwalk::viewer
