// Draws scenes for the tests, and measures the pictures.
#pragma once

#include <string_view>

#include "fieldwalk/picture/scene_renderer.hpp"

namespace fieldwalk::test {

/// One renderer and context for all tests, so that each shader compiles once.
SceneRenderer& renderer();

/// The default scene with changes written as on the command line: "key=value key=value".
Scene sceneWith(std::string_view changes, Scene scene = {});

inline constexpr double kPhase = 0.08;
inline constexpr ivec2 kSmall{160, 160}, kMedium{600, 600};

/// Draws without the chain, unless the changes ask for links.
Image pictureOf(std::string_view changes, const PictureOptions& options = {.size = kSmall},
                double phase = kPhase);

/// Peak signal to noise ratio, in decibels.
double psnr(const Image& a, const Image& b);

/// How many pixels differ by more than `step` in some channel.
int pixelsDiffering(const Image& a, const Image& b, int step = 8);

int brightness(Rgba pixel);
/// Of the pixel that shows a point of the world.
int brightnessAt(const Image& image, const Camera& camera, vec3 world);

/// The unit vector that a pixel of a normal pass stands for.
vec3 normalAt(const Image& normals, ivec2 pixel);

/// The pixel that shows a point of the world.
ivec2 pixelOf(const Camera& camera, vec3 world, ivec2 size);

vec3 rayThrough(const Camera& camera, ivec2 pixel, ivec2 size);

/// Sphere-traces the whole field. Returns 0 for a miss, or a hit under the height of the floor.
float traced(const Field& field, const Bounds& bounds, float floor, vec3 eye, vec3 ray);

}  // namespace fieldwalk::test
