#pragma once

#include "fieldwalk/base/image.hpp"
#include "fieldwalk/export/export.hpp"

namespace fieldwalk {

struct PixelPreview {
    std::vector<Image> frames;  ///< evenly over the move, with one pixel for each of the art's
    std::vector<Rgba> palette;
    std::string remarks;  ///< the figure's height, and any warning
};

/// What a pixel-art request would draw of the move that plays, from the direction nearest to the camera's.
/// Throws as `runExport` does. The request's path is only named in messages.
PixelPreview previewPixelArt(const Animation& animation, const ExportRequest& request,
                             const std::stop_token& stop = {});

}  // namespace fieldwalk
