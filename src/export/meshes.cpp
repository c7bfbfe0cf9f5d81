// One pose as triangles: as it is, or made fit to print.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "exporters.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/mesh_file.hpp"
#include "fieldwalk/model/print.hpp"

namespace fieldwalk {
namespace {

constexpr float kMetresInMillimetre = 0.001f;

std::string accountOf(const Print& print, const Scene& scene) {
    constexpr std::size_t kMostNamed = 8;
    std::string text = fmt::format("{} triangles, {:.0f} mm tall", print.mesh.triangles.size(),
                                   print.height / kMetresInMillimetre);
    if (print.baseHeight > 0)
        text += fmt::format(" on a base of {:.1f} mm", print.baseHeight / kMetresInMillimetre);
    if (scene.chain.links > 0) text += "; the chain's links are fused";
    if (!print.thickened.empty())
        text += fmt::format("; thickened to {:.1f} mm: {}", kThinnestPrint / kMetresInMillimetre,
                            someOf(print.thickened, kMostNamed));
    if (!print.strutted.empty())
        text += fmt::format("; joined on with a strut: {}", someOf(print.strutted, kMostNamed));
    return text;
}

}  // namespace

ExportResult exportStl(const ExportTask& task) {
    PendingFile file(task.request.path);
    PrintOptions options{.base = task.request.base,
                         .report = [&](double share) { task.progress.report(share); }};
    if (task.request.heightMm) options.height = float(*task.request.heightMm) * kMetresInMillimetre;
    const Print print = printOf(task.animation, task.request.phase, options);
    return task.finish(file, encodeStl(print.mesh), accountOf(print, task.animation.scene()));
}

ExportResult exportObj(const ExportTask& task) {
    PendingFile file(task.request.path);
    const std::vector<Shell> shells =
        meshField(task.animation.frameAt(task.request.phase).field, task.animation.actor().body().height);
    task.progress.report(0.8);
    return task.finish(file, encodeObj(shells), fmt::format("{} triangles", countTriangles(shells)));
}

}  // namespace fieldwalk
