#include "desktop.hpp"

#include <csignal>
#include <fstream>

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "eventually.hpp"
#include "fieldwalk/io/files.hpp"

namespace fieldwalk::test {
namespace {

using Words = std::vector<std::string>;

Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Words moveWords(ivec2 point) { return {"mousemove", std::to_string(point.x), std::to_string(point.y)}; }

}  // namespace

Desktop::Desktop(ivec2 size, const Words& serverOptions)
    : server_(joined({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir",
                      folder_.path().string(), "-screen", "0", fmt::format("{}x{}x24", size.x, size.y)},
                     serverOptions)) {
    if (!eventually([this] { return server_.output().ends_with('\n'); }))
        throw std::runtime_error("Xvfb did not start: " + server_.errors());
    display_ = ":" + std::to_string(std::stoi(server_.output()));
}

Desktop::~Desktop() {
    // Asked to stop, it removes its socket.
    server_.sendSignal(SIGTERM);
    server_.waitFor(std::chrono::seconds(10));
}

void Desktop::xdotool(const Words& arguments) const {
    PlacedProcess tool(joined({"xdotool"}, arguments), {environment()});
    if (tool.wait() != 0) throw std::runtime_error("xdotool failed: " + tool.errors());
}

Image Desktop::screenshot(ivec2 corner, ivec2 size) const {
    // The server keeps its screen as an XWD file: big-endian header words, then rows of blue, green, red,
    // pad.
    constexpr int kHeightWord = 5, kRowBytesWord = 12;
    const std::string dump = readFile(folder_ / "Xvfb_screen0", 1 << 28);
    const auto word = [&dump](std::size_t index) {
        std::size_t value = 0;
        for (std::size_t i = 0; i < 4; i++) value = value << 8 | std::uint8_t(dump[4 * index + i]);
        return value;
    };
    const std::size_t rowBytes = word(kRowBytesWord), first = dump.size() - rowBytes * word(kHeightWord);
    Image image(size);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            const char* pixel = &dump.at(first + rowBytes * (corner.y + y) + 4 * std::size_t(corner.x + x));
            image.at(x, y) = Rgba(pixel[2], pixel[1], pixel[0], 255);
        }
    return image;
}

RunningViewer::RunningViewer(const Desktop& desktop, const Words& arguments)
    : desktop_(desktop),
      report_(desktop.folder() / fmt::format("report-{}.json", std::random_device()())),
      process_(joined({FIELDWALK_OBSERVED}, arguments),
               {joined(desktop.environment(),
                       {"FIELDWALK_GL_DEBUG=1", "FIELDWALK_VIEWER_REPORT=" + report_.string()}),
                desktop.folder().path()}) {
    // With no window manager, keys go to the window under the pointer.
    send(joined(moveWords(place("picture", {0.02f, 0.5f})), {"key", "Home"}));
}

RunningViewer::Json RunningViewer::state() const {
    std::ifstream file(report_);
    return file ? Json::parse(file) : Json::object();
}

void RunningViewer::waitFor(const std::string& what, const std::function<bool(Json)>& condition) {
    bool met = false;
    eventually([&] { return (met = condition(state())) || process_.waitFor({}); });
    if (met) return;
    Json last = state();
    last.erase("scene");
    last.erase("controls");
    throw std::runtime_error("never saw " + what + "\n" + process_.errors() + last.dump());
}

void RunningViewer::waitForNotice(const std::string& part) {
    waitFor(part, [&](Json now) { return now["notices"].dump().find(part) != std::string::npos; });
}

ivec2 RunningViewer::place(const std::string& control, vec2 share) {
    Json box;
    waitFor(control, [&](Json now) { return (box = now["controls"][control]).is_array(); });
    return glm::mix(vec2(box[0].get<float>(), box[1].get<float>()),
                    vec2(box[2].get<float>(), box[3].get<float>()), share);
}

void RunningViewer::send(const Words& actions) {
    // Input arrives in order, so once an unused key has been counted, all before it is done.
    const int before = state()["keys_pressed"];
    desktop_.xdotool(joined(actions, {"key", "Pause"}));
    waitFor("the input arrive", [&](Json now) {
        return now["keys_pressed"] > before && now["last_key"] == GLFW_KEY_PAUSE && now["settled"];
    });
}

void RunningViewer::moveTo(ivec2 point) { send(moveWords(point)); }

void RunningViewer::click(const std::string& control, vec2 share) {
    send(joined(moveWords(place(control, share)), {"click", "--delay", "0", "1"}));
}

void RunningViewer::drag(const std::string& control, vec2 from, vec2 to, int button) {
    const vec2 start = place(control, from), end = place(control, to);
    Words actions = joined(moveWords(start), {"mousedown", std::to_string(button)});
    // The key keeps the moves apart, as a slower hand would.
    for (const float share : {0.5f, 1.0f})
        actions = joined(joined(actions, moveWords(glm::mix(start, end, share))), {"key", "F12"});
    send(joined(actions, {"mouseup", std::to_string(button)}));
}

void RunningViewer::press(const std::string& keys) { send({"key", keys}); }

void RunningViewer::enter(const std::string& text) {
    waitFor("a text field", [](Json now) { return now["typing"].get<bool>(); });
    desktop_.xdotool({"type", "--delay", "0", "--", text});
    press("Return");
}

Image RunningViewer::picture() {
    waitFor("a still picture", [](Json now) { return now["settled"].get<bool>(); });
    const ivec2 low = place("picture", vec2(0));
    return desktop_.screenshot(low, place("picture", vec2(1)) - low);
}

double differingShare(const Image& a, const Image& b) {
    constexpr int kVisible = 8;
    if (a.size != b.size) return 1;
    std::size_t differing = 0;
    for (std::size_t i = 0; i < a.pixels.size(); i++)
        differing += glm::any(glm::greaterThan(glm::abs(glm::ivec3(a.pixels[i]) - glm::ivec3(b.pixels[i])),
                                               glm::ivec3(kVisible)));
    return double(differing) / double(a.pixels.size());
}

}  // namespace fieldwalk::test
