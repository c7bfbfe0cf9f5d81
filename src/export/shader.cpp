// The standalone shader: shaders/standalone.glsl with its includes expanded and the scene written in.
#include <algorithm>
#include <regex>

#include <fmt/format.h>

#include "fieldwalk/io/files.hpp"
#include "shader_text.hpp"
#include "studio.hpp"

namespace fieldwalk {
namespace {

/// Drops what lets C++ compile the same files. GLSL 1.10 has no f suffix.
std::string withoutCppMarks(const std::string& source) {
    const std::regex marks(
        R"(#ifndef SHARED\s+#define SHARED\s+#endif\n|\bSHARED | C\+\+ compiles this file too.*|(\d)f\b)");
    return std::regex_replace(source, marks, "$1");
}

void fillIn(std::string& source, std::string_view mark, const std::string& text) {
    const std::size_t at = source.find(mark);
    if (at == std::string::npos)
        throw ShaderError(fmt::format("standalone.glsl has lost its \"{}\" line", mark));
    source.replace(at, mark.size() + 1, text);
}

}  // namespace

ExportResult exportShader(const ExportTask& task) {
    PendingFile file(task.request.path);
    std::string source = withoutCppMarks(shadersOf(task.request).assemble("standalone.glsl", false));
    fillIn(source, "// @scene", sceneGlsl(task.animation));
    fillIn(source, "// @motion", motionGlsl(task));
    return task.finish(file, source, fmt::format("{} lines", std::ranges::count(source, '\n')));
}

}  // namespace fieldwalk
