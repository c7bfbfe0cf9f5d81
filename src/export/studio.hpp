#pragma once

#include "exporters.hpp"
#include "fieldwalk/io/sudden_exit.hpp"
#include "fieldwalk/render/context.hpp"
#include "fieldwalk/render/renderer.hpp"

namespace fieldwalk {

inline ShaderLibrary shadersOf(const ExportRequest& request) {
    return request.shaderFolder.empty() ? ShaderLibrary() : ShaderLibrary(request.shaderFolder);
}

inline HeadlessContext contextFor(const ExportRequest& request) {
    checkMemoryToDraw(request.size.value_or(formatOf(request.kind).size));
    return {};
}

/// The viewer's renderer, in a context that belongs to the exporting thread.
struct Studio {
    explicit Studio(const ExportRequest& request)
        : context(contextFor(request)), renderer(shadersOf(request)) {}

    HeadlessContext context;
    Renderer renderer;
};

}  // namespace fieldwalk
