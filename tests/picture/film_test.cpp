#include "fieldwalk/picture/film.hpp"

#include "pictures.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {
namespace {

constexpr ivec2 kFilmSize{200, 200};

Image filmOf(const std::string& changes, double frameSeconds = kStillFrameSeconds) {
    return photograph(renderer(), Animation(sceneWith("chain.links=0 film.samples=8 " + changes)), 0.25,
                      {kFilmSize}, frameSeconds);
}

/// The sum of the squared steps in brightness between neighbours, over a rectangle.
double sharpness(const Image& image, ivec2 low, ivec2 high) {
    double sum = 0;
    for (int y = low.y; y < high.y; y++)
        for (int x = low.x; x < high.x; x++)
            sum += std::pow(brightness(image.at(x + 1, y)) - brightness(image.at(x, y)), 2);
    return sum;
}

}  // namespace

TEST_CASE("high quality with no blur is the normal picture, finely sampled") {
    CHECK(psnr(filmOf("film.quality=high film.defocus=0 film.shutter=0"), filmOf("")) > 35);
    CHECK(filmOf("").pixels == pictureOf("", {kFilmSize}, 0.25).pixels);
}

TEST_CASE("depth of field blurs the distance, and keeps the face sharp") {
    const std::string scene =
        "stage.name=street camera.zoom=2.5 camera.pan_y=0.4 camera.pitch=2 film.quality=high film.shutter=0 ";
    const Image sharp = filmOf(scene + "film.defocus=0"), shallow = filmOf(scene + "film.defocus=4");
    CHECK(sharpness(shallow, {0, 0}, {30, 130}) < 0.5 * sharpness(sharp, {0, 0}, {30, 130}));
    CHECK(sharpness(shallow, {85, 85}, {130, 120}) > 0.8 * sharpness(sharp, {85, 85}, {130, 120}));
}

TEST_CASE("motion blur smears what moves, and nothing else") {
    const std::string scene = "camera.yaw=-90 film.quality=high film.defocus=0 ";
    const Image frozen = filmOf(scene + "film.shutter=0"), smeared = filmOf(scene + "film.shutter=1", 0.05);
    CHECK(sharpness(smeared, {40, 150}, {160, 185}) < 0.7 * sharpness(frozen, {40, 150}, {160, 185}));
    CHECK(sharpness(smeared, {70, 20}, {130, 55}) > 0.85 * sharpness(frozen, {70, 20}, {130, 55}));
}

TEST_CASE("the shutter is never open across a cut") {
    Scene scene = sceneWith("chain.links=0 camera.move=keys film.samples=8 film.defocus=0 motion.move=wave");
    scene.cameraKeys = {{.time = 0, .stage = "meadow"}, {.time = 1, .stage = "dungeon"}};
    const auto frameAt = [&](double seconds, Quality quality) {
        scene.film.quality = quality;
        const Animation animation(scene);
        return photograph(renderer(), animation, seconds / animation.seconds(), {kFilmSize}, 1.0 / 30);
    };
    for (const double seconds : {0.999, 1.001})
        CHECK(psnr(frameAt(seconds, Quality::High), frameAt(seconds, Quality::Normal)) > 28);
}

}  // namespace fieldwalk::test
