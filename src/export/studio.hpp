#pragma once

#include "exporters.hpp"
#include "fieldwalk/render/context.hpp"
#include "fieldwalk/render/renderer.hpp"

namespace fieldwalk {

inline ShaderLibrary shadersOf(const ExportRequest& request) {
    return request.shaderFolder.empty() ? ShaderLibrary() : ShaderLibrary(request.shaderFolder);
}

/// The viewer's renderer, in a context that belongs to the exporting thread.
struct Studio {
    explicit Studio(const ExportRequest& request) : renderer(shadersOf(request)) {}

    HeadlessContext context;
    Renderer renderer;
};

}  // namespace fieldwalk
