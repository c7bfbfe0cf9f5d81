// A private X server, and the real viewer driven on it with xdotool.
#pragma once

#include <nlohmann/json.hpp>

#include "fieldwalk/base/image.hpp"
#include "support/placed_process.hpp"
#include "support/scratch_folder.hpp"

namespace fieldwalk::test {

class Desktop {
public:
    explicit Desktop(ivec2 size, const std::vector<std::string>& serverOptions = {});
    ~Desktop();

    const std::string& display() const { return display_; }
    const ScratchFolder& folder() const { return folder_; }
    /// Variables that send a program here.
    std::vector<std::string> environment() const {
        return {"DISPLAY=" + display_, "WAYLAND_DISPLAY", "XDG_STATE_HOME=" + (folder_ / ".state").string(),
                "XDG_DATA_HOME=" + (folder_ / ".data").string()};
    }
    void xdotool(const std::vector<std::string>& arguments) const;
    Image screenshot(ivec2 corner, ivec2 size) const;

private:
    ScratchFolder folder_;
    ChildProcess server_;
    std::string display_;
};

/// The program, running in the desktop's folder. Whatever waits throws where it gives up.
class RunningViewer {
public:
    using Json = nlohmann::json;

    /// Returns once the window shows, paused at phase 0.
    RunningViewer(const Desktop& desktop, const std::vector<std::string>& arguments);

    ChildProcess& process() { return process_; }
    /// What the viewer last reported.
    Json state() const;
    Json value(const std::string& key) const { return state()["scene"][key]; }
    void waitFor(const std::string& what, const std::function<bool(Json)>& condition);
    void waitForNotice(const std::string& part);

    /// Waits for the control. `share` runs from its top left to its bottom right.
    ivec2 place(const std::string& control, vec2 share = vec2(0.5f));
    // These return once the viewer has dealt with the input and drawn the result.
    void moveTo(ivec2 point);
    void click(const std::string& control, vec2 share = vec2(0.5f));
    void drag(const std::string& control, vec2 from, vec2 to, int button = 1);
    void press(const std::string& keys);
    /// Types into the field that is opening, and presses Enter.
    void enter(const std::string& text);

    /// The scene's part of the window.
    Image picture();

private:
    void send(const std::vector<std::string>& actions);

    const Desktop& desktop_;
    std::filesystem::path report_;
    PlacedProcess process_;
};

/// The share of pixels that differ visibly.
double differingShare(const Image& a, const Image& b);

}  // namespace fieldwalk::test
