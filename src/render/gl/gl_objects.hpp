// Owners of OpenGL objects, and the states that passes draw in.
#pragma once

#include <glad/gl.h>

#include "frame/view_space.hpp"

namespace fieldwalk {

/// One object of a kind that is made and deleted in arrays, such as a texture.
class GlName {
public:
    using Make = void(GLAD_API_PTR*)(GLsizei, GLuint*);
    using Delete = void(GLAD_API_PTR*)(GLsizei, const GLuint*);

    GlName(Make make, Delete remove) : remove_(remove) { make(1, &name_); }
    GlName(const GlName&) = delete;
    GlName& operator=(const GlName&) = delete;
    ~GlName() { remove_(1, &name_); }

    operator GLuint() const { return name_; }

private:
    Delete remove_;
    GLuint name_ = 0;
};

struct PixelFormat {
    GLint internal;
    GLenum channels, type;
};

inline constexpr PixelFormat kBytes{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr PixelFormat kOneWord{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT};
inline constexpr PixelFormat kFourWords{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT};
inline constexpr PixelFormat kFourFloats{GL_RGBA32F, GL_RGBA, GL_FLOAT};
inline constexpr PixelFormat kDepths{GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};

/// llvmpipe compiles a shader anew when a texture's side becomes a power of two, or stops being one. A side
/// that varies is therefore a multiple of this.
inline constexpr int kSideStep = 3;

/// One that takes the same compiled shaders.
inline ivec2 smallestSizeLike(ivec2 size) {
    return glm::mix(ivec2(kSideStep), ivec2(2), glm::equal(size & (size - 1), ivec2(0)));
}

class Texture {
public:
    explicit Texture(PixelFormat format, GLint filter = GL_NEAREST);

    /// Drops the contents, unless it has that size already.
    void resize(ivec2 size);
    void upload(ivec2 size, const void* pixels);
    void bind(int unit) const;
    GLuint name() const { return name_; }

private:
    GlName name_{glGenTextures, glDeleteTextures};
    PixelFormat format_;
    ivec2 size_{0};
};

class Framebuffer {
public:
    explicit Framebuffer(const Texture& color, const Texture* depth = nullptr);

    void bind() const { glBindFramebuffer(GL_FRAMEBUFFER, name_); }
    GLuint name() const { return name_; }

private:
    GlName name_{glGenFramebuffers, glDeleteFramebuffers};
};

class UniformBuffer {
public:
    static constexpr std::size_t kLargestBlock = 16'384;  ///< bytes, that every driver allows

    /// It starts bound and as large as any block: WebGL draws nothing while a declared block lacks a buffer.
    explicit UniformBuffer(GLuint binding) : binding_(binding) { upload(nullptr, kLargestBlock); }

    /// Uploads into fresh storage, so that a frame still being drawn is not waited for.
    void upload(const void* bytes, std::size_t size) const;
    /// Shows the shaders only a part of it, which starts at a multiple of 256 bytes.
    void bindRange(std::size_t offset, std::size_t size) const;

private:
    GlName name_{glGenBuffers, glDeleteBuffers};
    GLuint binding_;
};

/// Numbers the corners of quads, for frame.glsl's QUAD and CORNER. Drivers shade vertices many at a time, but
/// not across instances, so one instance for each quad would leave most of those lanes idle.
class QuadCorners {
public:
    static constexpr int kMostQuads = 1024;

    QuadCorners();

    void bind() const { glBindVertexArray(array_); }
    /// With one of these bound.
    static void draw(int quads);

private:
    GlName array_{glGenVertexArrays, glDeleteVertexArrays}, indices_{glGenBuffers, glDeleteBuffers};
};

/// Limits drawing and clearing to a rectangle. On a large GPU picture a whole clear costs as much as a pass.
void keepTo(Tile area);
/// Draws into the lower left corner of a framebuffer.
void drawInto(const Framebuffer& target, ivec2 size);
void clearColor();
void clearWords();
void blend(GLenum equation, GLenum source = GL_ONE, GLenum destination = GL_ONE);
void clearDepth();
/// The depth buffer keeps the nearest surface.
void keepNearest();
/// With screen.vert, only the pixels that a march has hit pass the depth test.
void testForHits();

}  // namespace fieldwalk
