#include "fieldwalk/picture/film.hpp"

#include <algorithm>
#include <array>

namespace fieldwalk {
namespace {

constexpr float kHorizonBlur = 0.006f;  ///< its radius at `film.defocus=1`, in picture heights
constexpr double kGoldenShare = 0.6180339887498949;

/// Sums pictures as light, weighted by opacity.
class Exposures {
public:
    explicit Exposures(ivec2 size) : sums_(size) {
        for (int level = 0; level < 256; level++) light_[level] = linearFromSrgb(vec3(float(level) / 255)).r;
    }

    void add(const Image& image) {
        for (std::size_t i = 0; i < image.pixels.size(); i++) {
            const Rgba pixel = image.pixels[i];
            sums_.pixels[i] += vec4(light_[pixel.r], light_[pixel.g], light_[pixel.b], 1) * float(pixel.a);
        }
        count_++;
    }

    Image mean() const {
        // By the root of the light, which spaces the entries almost as sRGB does.
        constexpr int kSteps = 4095;
        std::vector<float> levels(kSteps + 1);
        for (int i = 0; i <= kSteps; i++)
            levels[i] = 255 * srgbFromLinear(vec3(float(i * i) / (kSteps * kSteps))).r;
        Image image(sums_.size);
        for (int y = 0; y < image.size.y; y++) {
            for (int x = 0; x < image.size.x; x++) {
                const vec4 sum = sums_.at(x, y);
                const glm::ivec3 step(glm::sqrt(vec3(sum) / std::max(sum.a, 1.0f)) * float(kSteps) + 0.5f);
                const vec3 color(levels[step.r], levels[step.g], levels[step.b]);
                image.at(x, y) = Rgba(vec4(color, sum.a / float(count_)) + 0.5f);
            }
        }
        return image;
    }

private:
    Raster<vec4> sums_;
    std::array<float, 256> light_{};
    int count_ = 0;
};

/// Sample `index` of `count` points that cover the unit disc evenly.
vec2 onDisc(int index, int count) {
    const auto angle = float(2 * std::numbers::pi * wrapPhase(index * kGoldenShare));
    return std::sqrt((float(index) + 0.5f) / float(count)) * vec2(std::cos(angle), std::sin(angle));
}

/// Moves the eye across the lens, and shifts the picture back so that the figure's plane stays put.
void lookThrough(vec2 onLens, vec2 inPicture, Shot& shot) {
    Camera& camera = shot.camera;
    const mat3 axes = camera.axes();
    const vec3 subject =
        shot.face ? shot.face->skull.origin - 0.8f * shot.face->skull.scale * axes[2] : shot.middle;
    const float focus = std::max(glm::dot(subject - camera.eye, axes[2]), 0.1f * shot.height);
    const float pictureHeight = 2 * camera.tanHalfFov();
    const vec3 offset = axes * vec3(onLens * (pictureHeight * focus), 0);
    camera.eye += offset;
    camera.target += offset;
    shot.shift += (inPicture - onLens) * pictureHeight;
}

}  // namespace

Image photograph(Renderer& renderer, const Animation& animation, double phase, PictureOptions options,
                 double frameSeconds, const std::function<void()>& between) {
    const Scene& scene = animation.scene();
    const FilmSettings& film = scene.film;
    ShotMaker maker;
    if (film.quality == Quality::Normal || options.pass != Pass::Color)
        return renderer.picture(maker.shotsOf(animation, phase, options), options);

    checkPictureSize(options.size);
    options.oneSample = true;
    const bool hasLens =
        scene.view.mode == ViewMode::Scene && scene.camera.projection == Projection::Perspective;
    const double open = film.shutter * frameSeconds / animation.seconds();
    Exposures exposures(options.size);
    for (int sample = 0; sample < film.samples; sample++) {
        if (between) between();
        // Steps of unrelated irrational sizes keep time, lens and pixel from moving together.
        double delay = open * (wrapPhase(0.5 + sample * (std::numbers::sqrt2 - 1)) - 0.5);
        if (animation.cutsBetween(phase, phase + delay)) delay = -delay;
        const vec2 inPixel(wrapPhase(0.5 + sample * 0.7548776662), wrapPhase(0.5 + sample * 0.5698402910));
        const vec2 onLens = onDisc(sample, film.samples) * (hasLens ? kHorizonBlur * film.defocus : 0);
        const std::span<Shot> shots = maker.shotsOf(animation, phase + delay, options);
        // Each picture is smooth already, so they spread over only half a pixel.
        for (Shot& shot : shots) lookThrough(onLens, 0.5f * (inPixel - 0.5f) / float(options.size.y), shot);
        exposures.add(renderer.picture(shots, options));
    }
    return exposures.mean();
}

}  // namespace fieldwalk
