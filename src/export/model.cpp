// The rigged model.
#include <fmt/format.h>

#include "exporters.hpp"
#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/model/skinned_model.hpp"
#include "fieldwalk/picture/studio_look.hpp"

namespace fieldwalk {

ExportResult exportGlb(const ExportTask& task) {
    const ExportRequest& request = task.request;
    const Scene& scene = task.animation.scene();
    if (const int fewest = fewestModelTriangles(scene.chain.links); request.triangles < fewest)
        request.refuse(fmt::format("with this many chain.links, triangles must be at least {}", fewest));
    PendingFile file(request.path);
    const Armature armature(task.animation);
    auto takes = inBackground([&] {
        const TakeOptions options{request.frames, request.rootMotion, [&] { task.progress.check(); }};
        std::vector<ModelTake> keyed(task.moveCount());
        forEachInParallel(keyed.size(),
                          [&](std::size_t i) { keyed[i] = armature.takeOf(task.move(i), options); });
        return keyed;
    });
    const auto albedo = [&](const Coat& coat) { return albedoOf(scene, coat); };
    Model model =
        skinnedModel(task.animation, armature,
                     {request.triangles, albedo, [&](double share) { task.progress.report(0.9 * share); }});
    model.takes = takes.get();
    const std::string motion = model.takes.size() == 1
                                   ? fmt::format("{:.2f} s of motion", model.takes[0].seconds)
                                   : fmt::format("{} moves", model.takes.size());
    return task.finish(
        file, encodeGlb(model),
        fmt::format("{} triangles, {} bones, {}", model.triangleCount(), model.bones.size(), motion));
}

}  // namespace fieldwalk
