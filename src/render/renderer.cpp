#include "fieldwalk/render/renderer.hpp"

namespace fieldwalk {
struct Renderer::State {};
ShaderLibrary::ShaderLibrary() {}
ShaderLibrary::ShaderLibrary(const std::filesystem::path&) {}
Renderer::Renderer(ShaderLibrary) {}
Renderer::~Renderer() = default;
void Renderer::replaceShaders(ShaderLibrary) {}
void Renderer::draw(const Animation&, double, const PictureOptions&) {}
unsigned Renderer::texture() const { return 0; }
unsigned Renderer::framebuffer() const { return 0; }
Image Renderer::picture(const Animation&, double, const PictureOptions& options) {
    return Image(options.size);
}
DepthImage Renderer::depth(const Animation&, double, ivec2 size) { return DepthImage(size); }
std::vector<PassTime> Renderer::timePasses(const Animation&, double, const PictureOptions&) { return {}; }
}  // namespace fieldwalk
