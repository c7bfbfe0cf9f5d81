// The passes that draw one shot, and the textures between them.
#pragma once

#include <functional>

#include "frame_uniforms.hpp"
#include "gl_objects.hpp"
#include "overlays.hpp"
#include "programs.hpp"

namespace fieldwalk {

class Passes {
public:
    /// Told each pass's name as it has been issued.
    using Observer = std::function<void(std::string_view)>;

    explicit Passes(ShaderLibrary shaders);

    void replaceShaders(ShaderLibrary shaders);

    /// Draws the shot's tile into `picture`, leaving the columns left of `firstColumn` as they are.
    void draw(const Shot& shot, int firstColumn, const Observer& afterPass);
    void drawWipeLine(const Shot& shot);

    /// Marches alone. The depth buffer, left bound for reading, holds distances over the returned length.
    float drawDepth(const Shot& shot);

    const Texture& picture() const { return picture_; }
    const Framebuffer& pictureTarget() const { return pictureTarget_; }

private:
    void begin(const Shot& shot, int firstColumn);
    /// Limits drawing and clearing to an area. On a large GPU picture a whole clear costs as much as a pass.
    void keepTo(Tile area) const;
    void march(const Shot& shot);
    void mapChainShadow();
    void mapSlice();
    void light(const Shot& shot);
    void drawGround(const Shot& shot);
    void sumFloorShadows(const Shot& shot);
    void layFigure(const Shot& shot);
    void drawOverlays(const Shot& shot);
    void drawMarks(Program program);
    void drawQuads(Program program, int count);

    std::unique_ptr<Programs> programs_;
    FrameUniforms uniforms_;
    Marks marks_;
    ivec2 size_{0};
    int firstColumn_ = 0;

    GlName noVertices_{glGenVertexArrays, glDeleteVertexArrays};
    UniformBuffer frameBuffer_{gpu::kFrameBinding}, linkBuffer_{gpu::kLinkBinding},
        markBuffer_{gpu::kMarkBinding};
    Texture depth_{{GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT}};
    Texture surfaces_{{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT}};
    Texture chainShadow_{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, GL_LINEAR};
    Texture slice_{{GL_R32F, GL_RED, GL_FLOAT}, GL_LINEAR};
    Texture lit_{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}};  ///< holds the floor's shadow sums first
    Texture picture_{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, GL_LINEAR};
    Framebuffer surfaceTarget_{surfaces_, &depth_}, chainShadowTarget_{chainShadow_}, sliceTarget_{slice_},
        litTarget_{lit_, &depth_}, pictureTarget_{picture_, &depth_};
};

}  // namespace fieldwalk
