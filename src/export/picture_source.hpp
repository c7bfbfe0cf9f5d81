// The pictures of a still, a video or a run of frames: the renderer's, or pixel art.
#pragma once

#include <map>

#include "darkroom.hpp"
#include "fieldwalk/picture/film.hpp"
#include "pixel_art/pictures.hpp"
#include "timing.hpp"

namespace fieldwalk {

class PictureSource {
public:
    PictureSource(const ExportTask& task, std::vector<double> phases);
    PictureSource(const ExportTask& task, const Timing& timing);

    Image picture(int frame);
    /// One of a few pictures that between them hold the colours of all.
    Image paletteSample(int sample, int count);
    /// With its own line, or empty.
    std::string remarks() const;

private:
    Image rendered(double phase);
    bool blinksAround(double phase) const;

    const ExportTask& task_;
    Animation animation_;
    std::vector<double> phases_;
    int period_;                 ///< the frames after which the pictures come again, but for blinks
    std::map<int, Image> kept_;  ///< by their place in the period
    double frameSeconds_ = kStillFrameSeconds;
    std::optional<PixelPictures> pixels_;
    std::optional<Darkroom> darkroom_;
};

}  // namespace fieldwalk
