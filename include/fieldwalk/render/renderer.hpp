#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "fieldwalk/base/image.hpp"
#include "fieldwalk/render/shader_library.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

enum class Pass {
    Color,
    Normal,  ///< camera-space normals as 0.5 + 0.5 n: +X right, +Y up, +Z toward the eye
};

struct PictureOptions {
    ivec2 size{1280, 720};
    Pass pass = Pass::Color;
    bool transparent = false;  ///< the figure and chain alone, with no floor, shadow or backdrop
};

struct PassTime {
    std::string_view name;
    double milliseconds;
};

/// Draws frames with the OpenGL context that is current, which must outlive it.
class Renderer {
public:
    explicit Renderer(ShaderLibrary shaders = {});
    ~Renderer();

    /// Compiles and switches to other shaders. On ShaderError the old ones keep drawing.
    void replaceShaders(ShaderLibrary shaders);

    /// Draws into `texture` without waiting for the GPU. Changes the bound framebuffer and the viewport.
    void draw(const Animation& animation, double phase, const PictureOptions& options);
    /// The last picture drawn: RGBA8 holding sRGB values, bottom row first.
    unsigned texture() const;
    /// The framebuffer that holds `texture`, to blit from.
    unsigned framebuffer() const;

    /// Draws and reads back a picture of any size that `checkPictureSize` allows.
    Image picture(const Animation& animation, double phase, const PictureOptions& options);
    /// Metres from the eye to the figure or chain along each pixel centre's ray, and 0 where neither is hit.
    DepthImage depth(const Animation& animation, double phase, ivec2 size);

    /// Draws one frame, waiting after each pass to time it.
    std::vector<PassTime> timePasses(const Animation& animation, double phase, const PictureOptions& options);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fieldwalk
