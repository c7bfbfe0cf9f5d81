// The viewer in a page. The browser owns the loop, and src/web/page/page.js calls these.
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

    App app;
    KeptWork work;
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
    viewer::reportingFailure([] {
        for (const std::string problem : callHost("takeProblems")) page->app.studio().notices.warn(problem);
        page->app.turnIfDue();
        page->work.follow(false);
    });
}

EMSCRIPTEN_KEEPALIVE void fieldwalk_keep_work() { page->work.follow(true); }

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

/// Whether a finger that moves up or down from here should scroll.
EMSCRIPTEN_KEEPALIVE bool fieldwalk_scrolls_at(float x, float y) {
    const viewer::Box panel = page->app.layout().panel;
    return x >= panel.low.x && x < panel.high.x && y >= panel.low.y;
}
}
