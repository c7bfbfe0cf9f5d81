// The standalone shader: standalone.glsl with its includes expanded, the scene written in, and the rest cut
// out.
#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/io/files.hpp"
#include "glsl_trim.hpp"
#include "shader_text.hpp"
#include "studio.hpp"

namespace fieldwalk {
namespace {

void fillIn(std::string& source, std::string_view mark, const std::string& text) {
    const std::size_t at = source.find(mark);
    if (at == std::string::npos)
        throw ShaderError(fmt::format("standalone.glsl has lost its \"{}\" line", mark));
    source.replace(at, mark.size() + 1, text);
}

}  // namespace

ExportResult exportShader(const ExportTask& task) {
    PendingFile file(task.request.path);
    const Animation& animation = task.animation;
    const Scene& scene = animation.scene();
    const SolidsGlsl solids(animation);
    std::string source = withSwitches(shadersOf(task.request).assemble("standalone.glsl", false),
                                      {{"SHARED", true},
                                       {"CHAIN", scene.chain.links > 0},
                                       {"FACE", scene.shading.face},
                                       {"DRESSED", solids.isDressed()}});
    fillIn(source, "// @scene",
           sceneGlsl(animation) + fmt::format("const int kLimbCount = {};\n", solids.limbCount()));
    fillIn(source, "// @motion", motionGlsl(task, solids.limbs()));
    if (solids.isDressed()) fillIn(source, "// @sculpts", solids.sculpts());
    source = tightened(withoutUnused(withMarkedCondensed(source)));
    return task.finish(file, source, fmt::format("{} lines", std::ranges::count(source, '\n')));
}

}  // namespace fieldwalk
