#include "pictures.hpp"

#include <sstream>

#include "fieldwalk/render/context.hpp"
#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk::test {

SceneRenderer& renderer() {
    struct Graphics {
        HeadlessContext context;
        SceneRenderer renderer;
    };
    // Never destroyed: the driver's own exit handlers would run first.
    static auto* const kGraphics = new Graphics;
    return kGraphics->renderer;
}

Scene sceneWith(std::string_view changes, Scene scene) {
    std::istringstream words{std::string(changes)};
    for (std::string word; words >> word;)
        setFromText(scene, word.substr(0, word.find('=')), word.substr(word.find('=') + 1));
    return scene;
}

Image pictureOf(std::string_view changes, const PictureOptions& options, double phase) {
    return renderer().picture(Animation(sceneWith(changes, sceneWith("chain.links=0"))), phase, options);
}

double psnr(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); i++) {
        const vec3 error = vec3(a.pixels[i]) - vec3(b.pixels.at(i));
        sum += glm::dot(error, error) / 3;
    }
    return 10 * std::log10(255.0 * 255.0 * double(a.pixels.size()) / std::max(sum, 1e-9));
}

int pixelsDiffering(const Image& a, const Image& b, int step) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); i++)
        count += glm::any(glm::greaterThan(glm::abs(glm::ivec4(a.pixels[i]) - glm::ivec4(b.pixels.at(i))),
                                           glm::ivec4(step)));
    return count;
}

int brightness(Rgba pixel) { return (pixel.r + pixel.g + pixel.b) / 3; }

vec3 normalAt(const Image& normals, ivec2 pixel) {
    return vec3(normals.at(pixel.x, pixel.y)) / 127.5f - 1.0f;
}

int brightnessAt(const Image& image, const Camera& camera, vec3 world) {
    const ivec2 pixel = pixelOf(camera, world, image.size);
    return brightness(image.at(pixel.x, pixel.y));
}

ivec2 pixelOf(const Camera& camera, vec3 world, ivec2 size) {
    const vec2 point = camera.project(world, float(size.x) / float(size.y)).value();
    return {(vec2(point.x, -point.y) + 1.0f) / 2.0f * vec2(size)};
}

vec3 rayThrough(const Camera& camera, ivec2 pixel, ivec2 size) {
    const vec2 point = (vec2(pixel) + 0.5f) / vec2(size) * 2.0f - 1.0f;
    return camera.ray({point.x, -point.y}, float(size.x) / float(size.y));
}

float traced(const Field& field, const Bounds& bounds, float floor, vec3 eye, vec3 ray) {
    const vec3 a = (bounds.low - eye) / ray, b = (bounds.high - eye) / ray, enter = glm::min(a, b),
               leave = glm::max(a, b);
    for (float t = std::max({enter.x, enter.y, enter.z, 0.0f}); t < std::min({leave.x, leave.y, leave.z});) {
        const float distance = distanceTo(field, eye + ray * t);
        if (distance < 1e-5f) return (eye + ray * t).y > floor ? t : 0;
        t += distance;
    }
    return 0;
}

}  // namespace fieldwalk::test
