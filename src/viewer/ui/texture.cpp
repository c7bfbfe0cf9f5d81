#include "ui/texture.hpp"

#include <glad/gl.h>

namespace fieldwalk::viewer {

Texture::Texture(const Image& image) : contextsLost_(ui().contextsLost) {
    glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum side : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, side, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    ui().repaint = true;
}

Texture::~Texture() {
    if (!isEmpty()) glDeleteTextures(1, &name_);
}

}  // namespace fieldwalk::viewer
