// The viewer in a page. The browser owns the loop, and src/web/page/studio.js calls these.
#include <emscripten.h>
#include <imgui_impl_opengl3.h>

#include "fieldwalk/io/browser.hpp"
#include "shell/app.hpp"
#include "web/kept_work.hpp"

namespace fieldwalk::viewer {
namespace {

struct Page {
    explicit Page(bool bare) : app(Animation(Scene()), {.bare = bare}), work(app.studio()) {
        app.studio().afterSaving = [](const std::filesystem::path& file) { download({&file, 1}); };
        app.studio().copyLink = [this] { work.copyLink(); };
    }

    void turn() {
        for (const std::string problem : callHost("takeProblems")) app.studio().notices.warn(problem);
        app.turnIfDue();
        if (!ImGui::IsAnyMouseDown()) work.follow(false);
        const Box now = app.layout().panel, before = std::exchange(panel, now);
        if (now.low != before.low || now.high != before.high)
            callHost("placePanel",
                     nlohmann::json{{"left", now.low.x}, {"right", now.high.x}, {"top", now.low.y}});
    }

    App app;
    KeptWork work;
    Box panel;  ///< as the page knows it
};

Page* page = nullptr;

template <typename Step>
void reportingFailure(Step step) try {
    step();
} catch (const std::exception& error) {
    callHost("fail", error.what());
}

}  // namespace
}  // namespace fieldwalk::viewer

using namespace fieldwalk;
using viewer::page;

extern "C" {

EMSCRIPTEN_KEEPALIVE void fieldwalk_start(bool bare) {
    viewer::reportingFailure([bare] { page = new viewer::Page(bare); });
}

EMSCRIPTEN_KEEPALIVE void fieldwalk_turn() {
    viewer::reportingFailure([] { page->turn(); });
}

EMSCRIPTEN_KEEPALIVE void fieldwalk_drop_graphics() {
    page->app.dropGraphics();
    // A frame that the loss cut short has blamed its shaders.
    page->app.studio().notices.dismiss(viewer::Topic::General);
}

/// ImGui's back end remembers the sizes of buffers that have gone, so it is begun again.
EMSCRIPTEN_KEEPALIVE void fieldwalk_resume_graphics() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init();
}
}
