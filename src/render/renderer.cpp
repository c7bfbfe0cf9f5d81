#include "fieldwalk/render/renderer.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "gl/cold_start.hpp"
#include "sculpts/sculpt_light.hpp"

namespace fieldwalk {
namespace {

constexpr float kEdgeFringe = 0.5f;
/// Pixels high. Below it wires are about a pixel wide, so stills take 2x2 samples.
constexpr int kSmallPicture = 600;
constexpr int kLargestTile = 2048;  ///< pixels a side, which bounds the GPU's memory for any picture
constexpr int kTileApron = 20;      ///< edges and outlines read their neighbours, so tiles overlap

/// Draws the raster tile by tile with `drawTile`, and reads each from the framebuffer that it leaves bound.
template <typename Pixel, typename DrawTile>
Raster<Pixel> readByTiles(ivec2 size, int overlap, GLenum channels, GLenum type, DrawTile drawTile) {
    Raster<Pixel> raster(size);
    const ivec2 counts = (size + kLargestTile - 1) / kLargestTile, step = (size + counts - 1) / counts;
    const ivec2 apron = glm::min(counts - 1, 1) * overlap;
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
    bool hasDrawn = false;

    explicit State(ShaderLibrary shaders) : passes(std::move(shaders)) {}

    void draw(std::span<const Shot> shots, const PictureOptions& options, Tile tile,
              const Passes::Observer& afterPass = {}) {
        if (!std::exchange(hasDrawn, true))
            shareFirstCompiling(passes, {shots.back(), options, tile, kEdgeFringe});
        for (const Shot& shot : shots) passes.draw({shot, options, tile, kEdgeFringe}, afterPass);
    }
};

Renderer::Renderer(ShaderLibrary shaders) : state_(std::make_unique<State>(std::move(shaders))) {}

Renderer::~Renderer() = default;

void Renderer::replaceShaders(ShaderLibrary shaders) { state_->passes.replaceShaders(std::move(shaders)); }

void Renderer::draw(std::span<const Shot> shots, const PictureOptions& options) {
    state_->draw(shots, options, {ivec2(0), options.size});
}

Uncompiled Renderer::rehearse(std::span<const Shot> shots, const PictureOptions& options,
                              const ShaderIds& allowed, int most) {
    Rehearsal rehearsal{
        [&](std::size_t shader, bool /*isNeeded*/) { return allowed.contains(shader) && most-- > 0; }};
    for (const Shot& shot : shots)
        state_->passes.rehearse({shot, options, {ivec2(0), options.size}, kEdgeFringe}, rehearsal);
    return rehearsal.left;
}

unsigned Renderer::texture() const { return state_->passes.picture().name(); }

unsigned Renderer::framebuffer() const { return state_->passes.pictureTarget().name(); }

int Renderer::solidsCompiled() const { return state_->passes.solidsCompiled(); }

Image Renderer::picture(std::span<const Shot> shots, const PictureOptions& options) {
    checkPictureSize(options.size);
    const bool isSmall =
        !options.oneSample && options.size.y < kSmallPicture && options.size.x <= kLargestPicture / 2;
    PictureOptions drawn = options;
    drawn.size *= isSmall ? 2 : 1;
    Image image = readByTiles<Rgba>(drawn.size, kTileApron + occlusionApron(drawn.size), GL_RGBA,
                                    GL_UNSIGNED_BYTE, [&](Tile tile) { state_->draw(shots, drawn, tile); });
    if (isSmall) return shrunk(image, 2);
    return image;
}

DepthImage Renderer::depth(const Shot& shot, const PictureOptions& options) {
    checkPictureSize(options.size);
    float farthest = 0;
    DepthImage image = readByTiles<float>(options.size, 0, GL_DEPTH_COMPONENT, GL_FLOAT, [&](Tile tile) {
        farthest = state_->passes.drawDepth({shot, options, tile, 0});
    });
    for (float& depth : image.pixels) depth = depth < 1 ? depth * farthest : 0;
    return image;
}

std::vector<PassTime> Renderer::timePasses(std::span<const Shot> shots, const PictureOptions& options) {
    using Clock = std::chrono::steady_clock;
    std::vector<PassTime> times;
    glFinish();
    auto last = Clock::now();
    state_->draw(shots, options, {ivec2(0), options.size}, [&](std::string_view name) {
        glFinish();
        const auto now = Clock::now();
        times.push_back(
            {name, std::chrono::duration<double, std::milli>(now - std::exchange(last, now)).count()});
    });
    return times;
}

}  // namespace fieldwalk
