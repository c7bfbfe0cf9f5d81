#pragma once

#include <utility>

#include "fieldwalk/base/image.hpp"
#include "ui/canvas.hpp"

namespace fieldwalk::viewer {

/// An OpenGL texture for the interface to show. It is empty again once its context has been lost.
class Texture {
public:
    Texture() = default;
    explicit Texture(const Image& image);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    Texture& operator=(Texture&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(contextsLost_, other.contextsLost_);
        return *this;
    }
    ~Texture();

    bool wasLost() const { return name_ != 0 && contextsLost_ != ui().contextsLost; }
    bool isEmpty() const { return name_ == 0 || wasLost(); }
    ImTextureID id() const { return compat::textureId(name_); }

private:
    unsigned name_ = 0;
    int contextsLost_ = 0;  ///< before it was made
};

}  // namespace fieldwalk::viewer
