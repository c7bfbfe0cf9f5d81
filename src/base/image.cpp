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

vec3 linearFromSrgb(vec3 srgb) { return glm::convertSRGBToLinear(srgb); }

vec3 srgbFromLinear(vec3 linear) { return glm::convertLinearToSRGB(linear); }

}  // namespace fieldwalk
