// Owners of OpenGL objects.
#pragma once

#include <glad/gl.h>

#include "fieldwalk/base/math.hpp"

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

class Texture {
public:
    explicit Texture(PixelFormat format, GLint filter = GL_NEAREST);

    /// Drops the contents.
    void resize(ivec2 size) const;
    void bind(int unit) const;
    GLuint name() const { return name_; }

private:
    GlName name_{glGenTextures, glDeleteTextures};
    PixelFormat format_;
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
    explicit UniformBuffer(GLuint binding) : binding_(binding) {}

    /// Uploads into fresh storage, so that a frame still being drawn is not waited for.
    void upload(const void* bytes, std::size_t size) const;

private:
    GlName name_{glGenBuffers, glDeleteBuffers};
    GLuint binding_;
};

}  // namespace fieldwalk
