#pragma once

#include "exporters.hpp"
#include "fieldwalk/io/sudden_exit.hpp"
#include "fieldwalk/picture/scene_renderer.hpp"
#include "fieldwalk/picture/shader_folder.hpp"
#include "fieldwalk/render/context.hpp"

namespace fieldwalk {

inline ShaderLibrary shadersOf(const ExportRequest& request) {
    return request.shaderFolder.empty() ? ShaderLibrary() : readShaderFolder(request.shaderFolder);
}

inline HeadlessContext contextFor(const ExportRequest& request) {
    checkMemoryToDraw(request.size.value_or(formatOf(request.kind).size));
    return {};
}

/// The viewer's renderer, in a context that belongs to the exporting thread.
struct Darkroom {
    explicit Darkroom(const ExportRequest& request)
        : context(contextFor(request)), renderer(shadersOf(request)) {}

    HeadlessContext context;
    SceneRenderer renderer;
};

}  // namespace fieldwalk
