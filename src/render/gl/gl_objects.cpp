#include "gl_objects.hpp"

#include <array>

namespace fieldwalk {
namespace {

constexpr int kSpareUnit = 15;
constexpr std::array kTriangles{0u, 1u, 2u, 2u, 1u, 3u};  ///< a quad's corners

}  // namespace

Texture::Texture(PixelFormat format, GLint filter) : format_(format) {
    resize(ivec2(1));
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, which, filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
}

void Texture::resize(ivec2 size) {
    if (size != size_) upload(size, nullptr);
}

void Texture::upload(ivec2 size, const void* pixels) {
    size_ = size;
    // A unit that no pass reads, so that nothing bound is disturbed.
    bind(kSpareUnit);
    glTexImage2D(GL_TEXTURE_2D, 0, format_.internal, size.x, size.y, 0, format_.channels, format_.type,
                 pixels);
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

void UniformBuffer::bindRange(std::size_t offset, std::size_t size) const {
    glBindBufferRange(GL_UNIFORM_BUFFER, binding_, name_, GLintptr(offset), GLsizeiptr(size));
}

QuadCorners::QuadCorners() {
    std::array<GLushort, kMostQuads * kTriangles.size()> indices;
    for (std::size_t i = 0; i < indices.size(); i++)
        indices[i] = GLushort(4 * (i / kTriangles.size()) + kTriangles[i % kTriangles.size()]);
    bind();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices.data(), GL_STATIC_DRAW);
}

void QuadCorners::draw(int quads) {
    glDrawElements(GL_TRIANGLES, quads * int(kTriangles.size()), GL_UNSIGNED_SHORT, nullptr);
}

void keepTo(Tile area) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.origin.x, area.origin.y, area.size.x, area.size.y);
}

void drawInto(const Framebuffer& target, ivec2 size) {
    target.bind();
    glViewport(0, 0, size.x, size.y);
    keepTo({ivec2(0), size});
}

void clearColor() { glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data()); }

void clearWords() { glClearBufferuiv(GL_COLOR, 0, std::array<GLuint, 4>{}.data()); }

void clearDepth() {
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void blend(GLenum equation, GLenum source, GLenum destination) {
    glEnable(GL_BLEND);
    glBlendEquation(equation);
    glBlendFunc(source, destination);
}

void keepNearest() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
}

void testForHits() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
}

}  // namespace fieldwalk
