#pragma once

#include <unordered_map>

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {

/// A GIF's pixel is either clear or solid.
inline bool isSolidInGif(Rgba pixel) { return pixel.a >= 128; }

/// The colours that one GIF draws all of its frames with.
class GifPalette {
public:
    static constexpr int kColors = 255;  ///< at most; the index after them stands for a clear pixel

    void sample(const Image& image);
    /// Ends the sampling. Where the samples' colours all fit, they are kept exactly.
    void choose();

    const std::vector<glm::ivec3>& colors() const { return colors_; }
    /// The index of the colour nearest to one whose channels are from 0 to 255.
    std::uint8_t nearest(glm::ivec3 color) {
        std::uint8_t& known = nearestPlusOne_[color.r << 16 | color.g << 8 | color.b];
        if (known == 0) known = std::uint8_t(search(color) + 1);
        return known - 1;
    }

private:
    int search(glm::ivec3 color) const;

    std::unordered_map<std::uint32_t, std::uint32_t> counts_;
    std::vector<glm::ivec3> colors_;
    std::vector<std::uint8_t> nearestPlusOne_;
};

}  // namespace fieldwalk
