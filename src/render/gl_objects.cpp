#include "gl_objects.hpp"

#include <initializer_list>

namespace fieldwalk {

Texture::Texture(PixelFormat format, GLint filter) : format_(format) {
    resize(ivec2(1));
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, which, filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
}

void Texture::resize(ivec2 size) const {
    bind(0);
    glTexImage2D(GL_TEXTURE_2D, 0, format_.internal, size.x, size.y, 0, format_.channels, format_.type,
                 nullptr);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, name_);
}

Framebuffer::Framebuffer(const Texture& color, const Texture* depth) {
    bind();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color.name(), 0);
    if (depth) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth->name(), 0);
}

void UniformBuffer::upload(const void* bytes, std::size_t size) const {
    glBindBufferBase(GL_UNIFORM_BUFFER, binding_, name_);
    glBufferData(GL_UNIFORM_BUFFER, GLsizeiptr(size), bytes, GL_STREAM_DRAW);
}

}  // namespace fieldwalk
