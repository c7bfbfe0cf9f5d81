#include "fieldwalk/base/image.hpp"

#include <string>

#include <glm/gtc/color_space.hpp>

#include "fieldwalk/base/error.hpp"

namespace fieldwalk {

void checkPictureSize(ivec2 size) {
    if (std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= kLargestPicture) return;
    throw InputError("size " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                     " is impossible: each side must be from 1 to " + std::to_string(kLargestPicture));
}

Image shrunk(const Image& image, int factor) {
    Image small(image.size / factor);
    for (int y = 0; y < small.size.y; y++) {
        for (int x = 0; x < small.size.x; x++) {
            vec4 sum(0);
            for (int row = y * factor; row < (y + 1) * factor; row++)
                for (const Rgba pixel : std::span(&image.at(x * factor, row), factor))
                    sum += vec4(vec3(pixel), 1) * float(pixel.a);
            small.at(x, y) =
                Rgba(vec4(vec3(sum) / std::max(sum.a, 1.0f), sum.a / float(factor * factor)) + 0.5f);
        }
    }
    return small;
}

vec3 linearFromSrgb(vec3 srgb) { return glm::convertSRGBToLinear(srgb); }

vec3 srgbFromLinear(vec3 linear) { return glm::convertLinearToSRGB(linear); }

}  // namespace fieldwalk
