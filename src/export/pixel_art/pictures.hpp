// Stills and loops as pixel art: one strip, enlarged, on a plain backdrop or on none.
#pragma once

#include "pixel_art/artist.hpp"

namespace fieldwalk {

/// In the art's own pixels.
ivec2 artSizeOf(const ExportTask& task);

class PixelPictures {
public:
    PixelPictures(const ExportTask& task, std::span<const double> phases);
    PixelPictures(const PixelPictures&) = delete;
    PixelPictures& operator=(const PixelPictures&) = delete;

    /// With one pixel for each of the art's.
    Image art(int frame);
    Image picture(int frame, ivec2 size);
    /// Every colour that a picture may hold.
    std::vector<Rgba> palette() const;
    const Framing& framing() const { return framing_; }

private:
    const ExportTask& task_;
    Outlook outlook_;
    SpriteTake take_;
    Framing framing_;
    PixelArtist artist_;
    PixelStrip strip_;
    Rgba backdrop_{0}, shadow_{0};
};

}  // namespace fieldwalk
