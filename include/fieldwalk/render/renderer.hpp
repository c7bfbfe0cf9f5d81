#pragma once

#include <memory>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "fieldwalk/base/image.hpp"
#include "fieldwalk/render/shader_library.hpp"
#include "fieldwalk/render/shot.hpp"

namespace fieldwalk {

enum class Pass {
    Color,
    Normal,  ///< camera-space normals as 0.5 + 0.5 n: +X right, +Y up, +Z toward the eye
};

/// When a sculpted solid gets a shader of its own, which draws it several times as fast as the general one.
enum class Compiling {
    WhenItPays,  ///< once drawing it has cost about as much as compiling would
    Never,       ///< in a window, which leaves it to `Renderer::rehearse`
    AtOnce,
};

struct PictureOptions {
    ivec2 size{1280, 720};
    Pass pass = Pass::Color;
    bool transparent = false;  ///< the figure and chain alone, with no floor, shadow or backdrop
    Compiling compiling = Compiling::WhenItPays;
    /// Promises that the last picture was of this one shot at this size, so that its march can serve again.
    bool sameSurfaces = false;
    bool oneSample = false;  ///< for each pixel of a small `picture` too, where the caller averages many
};

/// Numbers that name the same shaders in every renderer.
using ShaderIds = std::set<std::size_t>;

/// Shaders that a picture would compile.
struct Uncompiled {
    ShaderIds needed;
    ShaderIds faster;  ///< for sculpts that the general shader can draw meanwhile
};

struct PassTime {
    std::string_view name;
    double milliseconds;
};

/// Draws with the OpenGL context that is current, which must outlive it. Several shots make one picture, each
/// over the ones before it.
class Renderer {
public:
    explicit Renderer(ShaderLibrary shaders = {});
    ~Renderer();

    /// Compiles and switches to other shaders. On ShaderError the old ones keep drawing.
    void replaceShaders(ShaderLibrary shaders);

    /// Draws into `texture` without waiting for the GPU. Changes the bound framebuffer and the viewport.
    void draw(std::span<const Shot> shots, const PictureOptions& options);
    /// Goes through the shots without drawing, and compiles up to `most` of the `allowed` shaders that they
    /// use. Returns those that are left. The last picture is kept if it has this size.
    Uncompiled rehearse(std::span<const Shot> shots, const PictureOptions& options, const ShaderIds& allowed,
                        int most);
    /// The last picture drawn: RGBA8 holding sRGB values, bottom row first.
    unsigned texture() const;
    /// The framebuffer that holds `texture`, to blit from.
    unsigned framebuffer() const;
    /// How many shaders have been compiled for solids.
    int solidsCompiled() const;

    /// Draws and reads back a picture of any size that `checkPictureSize` allows.
    Image picture(std::span<const Shot> shots, const PictureOptions& options);
    /// Metres from the eye to the figure or chain along each pixel centre's ray, and 0 where neither is hit.
    DepthImage depth(const Shot& shot, const PictureOptions& options);

    /// Draws one frame, waiting after each pass to time it.
    std::vector<PassTime> timePasses(std::span<const Shot> shots, const PictureOptions& options);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fieldwalk
