// The export panel's part for stills, loops and sheets.
#pragma once

#include "model/pixel_previewer.hpp"
#include "model/studio.hpp"

namespace fieldwalk::viewer {

/// `request` must outlive any file dialog that this opens.
void drawPictureOptions(Studio& studio, ExportRequest& request);

/// Without what the panel remembers for pixel art but now hides.
ExportRequest asShown(ExportRequest request);

/// Tells how long and how large an export will be, and previews pixel art.
class ExportForecast {
public:
    void draw(const Studio& studio, ExportRequest request);

private:
    void updateOutline(const Animation& animation, const ExportRequest& request);

    /// What the outline was worked out from.
    ExportRequest request_;
    std::optional<ActorSettings> actor_;
    std::tuple<double, int, bool> timing_;  ///< seconds, plays to come round, and whether there is a stage

    std::string outline_;
    bool refused_ = false;
    PixelPreviewer previewer_;
};

}  // namespace fieldwalk::viewer
