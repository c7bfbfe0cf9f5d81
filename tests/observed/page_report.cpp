// Gives the report to whoever calls `fieldwalkState`, in page_report.js.
#include <emscripten.h>

#include "report.hpp"

namespace {
fieldwalk::viewer::Report report;
}

extern "C" EMSCRIPTEN_KEEPALIVE const char* fieldwalk_report() {
    static std::string text;
    return (text = report.text()).c_str();
}
