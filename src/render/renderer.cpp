#include "fieldwalk/render/renderer.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "passes.hpp"

namespace fieldwalk {
namespace {

constexpr float kEdgeFringe = 0.5f;
/// Pixels high. Below it wires are about a pixel wide, so stills take 2x2 samples.
constexpr int kSmallPicture = 600;
constexpr int kLargestTile = 2048;  ///< pixels a side, which bounds the GPU's memory for any picture
constexpr int kTileApron = 20;      ///< edges and outlines read their neighbours, so tiles overlap

/// Draws the raster tile by tile with `drawTile`, and reads each from the framebuffer that it leaves bound.
template <typename Pixel, typename DrawTile>
Raster<Pixel> readByTiles(ivec2 size, GLenum channels, GLenum type, DrawTile drawTile) {
    Raster<Pixel> raster(size);
    const ivec2 counts = (size + kLargestTile - 1) / kLargestTile, step = (size + counts - 1) / counts;
    const ivec2 apron = glm::min(counts - 1, 1) * kTileApron;
    for (int y = 0; y < size.y; y += step.y) {
        for (int x = 0; x < size.x; x += step.x) {
            drawTile(Tile{ivec2(x, y) - apron, step + 2 * apron});
            glPixelStorei(GL_PACK_ROW_LENGTH, size.x);
            glReadPixels(apron.x, apron.y, std::min(step.x, size.x - x), std::min(step.y, size.y - y),
                         channels, type, &raster.at(x, y));
            glPixelStorei(GL_PACK_ROW_LENGTH, 0);
        }
    }
    for (int y = 0; y < size.y / 2; y++)
        std::swap_ranges(&raster.at(0, y), &raster.at(0, y) + size.x, &raster.at(0, size.y - 1 - y));
    return raster;
}

}  // namespace

struct Renderer::State {
    Passes passes;
    Frame frame;
    Scene unbrokenScene;

    explicit State(ShaderLibrary shaders) : passes(std::move(shaders)) {}

    void draw(const Animation& animation, double phase, const PictureOptions& options, Tile tile,
              const Passes::Observer& afterPass = {}) {
        const Scene& scene = animation.scene();
        const bool wipes = scene.lesson.breaksARule() && scene.lesson.wipe > 0;
        if (wipes) {
            unbrokenScene = scene;
            unbrokenScene.lesson = {};
            animation.unbrokenFrameAt(phase, frame);
            passes.draw({unbrokenScene, animation.actor(), frame, options, tile, kEdgeFringe}, 0, afterPass);
        }
        animation.frameAt(phase, frame);
        const Shot shot{scene, animation.actor(), frame, options, tile, kEdgeFringe};
        const int firstColumn =
            wipes ? int(std::lround(scene.lesson.wipe * float(options.size.x))) - tile.origin.x : 0;
        passes.draw(shot, firstColumn, afterPass);
        if (wipes && options.pass == Pass::Color && !options.transparent) passes.drawWipeLine(shot);
    }
};

Renderer::Renderer(ShaderLibrary shaders) : state_(std::make_unique<State>(std::move(shaders))) {}

Renderer::~Renderer() = default;

void Renderer::replaceShaders(ShaderLibrary shaders) { state_->passes.replaceShaders(std::move(shaders)); }

void Renderer::draw(const Animation& animation, double phase, const PictureOptions& options) {
    state_->draw(animation, phase, options, {ivec2(0), options.size});
}

unsigned Renderer::texture() const { return state_->passes.picture().name(); }

unsigned Renderer::framebuffer() const { return state_->passes.pictureTarget().name(); }

Image Renderer::picture(const Animation& animation, double phase, const PictureOptions& options) {
    checkPictureSize(options.size);
    const bool isSmall = options.size.y < kSmallPicture && options.size.x <= kLargestPicture / 2;
    PictureOptions drawn = options;
    drawn.size *= isSmall ? 2 : 1;
    Image image = readByTiles<Rgba>(drawn.size, GL_RGBA, GL_UNSIGNED_BYTE,
                                    [&](Tile tile) { state_->draw(animation, phase, drawn, tile); });
    if (isSmall) return shrunk(image, 2);
    return image;
}

DepthImage Renderer::depth(const Animation& animation, double phase, ivec2 size) {
    checkPictureSize(size);
    animation.frameAt(phase, state_->frame);
    const PictureOptions options{.size = size};
    float farthest = 0;
    DepthImage image = readByTiles<float>(size, GL_DEPTH_COMPONENT, GL_FLOAT, [&](Tile tile) {
        farthest =
            state_->passes.drawDepth({animation.scene(), animation.actor(), state_->frame, options, tile, 0});
    });
    for (float& depth : image.pixels) depth = depth < 1 ? depth * farthest : 0;
    return image;
}

std::vector<PassTime> Renderer::timePasses(const Animation& animation, double phase,
                                           const PictureOptions& options) {
    using Clock = std::chrono::steady_clock;
    std::vector<PassTime> times;
    glFinish();
    auto last = Clock::now();
    state_->draw(animation, phase, options, {ivec2(0), options.size}, [&](std::string_view name) {
        glFinish();
        const auto now = Clock::now();
        times.push_back(
            {name, std::chrono::duration<double, std::milli>(now - std::exchange(last, now)).count()});
    });
    return times;
}

}  // namespace fieldwalk
