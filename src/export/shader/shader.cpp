// The standalone shader: standalone.glsl with its includes expanded, the scene written in, and the rest cut
// out.
#include <algorithm>

#include <fmt/format.h>

#include "darkroom.hpp"
#include "fieldwalk/io/files.hpp"
#include "shader/text.hpp"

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
    const FaceGlsl face(animation);
    Switches switches = face.switches();
    switches.insert({{"SHARED", true},
                     {"STAGED", false},
                     {"CHAIN", scene.chain.links > 0},
                     {"NO_TOON", scene.shading.look != Look::Toon},
                     {"DRESSED", solids.isDressed()}});
    std::string source = withSwitches(shadersOf(task.request).assemble("standalone.glsl", false), switches);
    fillIn(source, "// @scene",
           sceneGlsl(animation) + fmt::format("const int kLimbCount = {};\n", solids.limbCount()));
    fillIn(source, "// @motion", motionGlsl(task, solids.limbs()) + face.text());
    if (solids.isDressed()) fillIn(source, "// @sculpts", solids.sculpts());
    source = tightened(withoutUnused(withoutLibraryComments(source)));
    return task.finish(file, source, fmt::format("{} lines", std::ranges::count(source, '\n')));
}

}  // namespace fieldwalk
