// The passes that draw one shot, and the textures between them.
#pragma once

#include <functional>

#include "extras/extra_pass.hpp"
#include "frame/frame_uniforms.hpp"
#include "gl/gl_objects.hpp"
#include "sculpts/sculpt_light.hpp"
#include "stage_pass.hpp"

namespace fieldwalk {

class Passes {
public:
    /// Told each pass's name as it has been issued.
    using Observer = std::function<void(std::string_view)>;

    explicit Passes(ShaderLibrary shaders);

    void replaceShaders(ShaderLibrary shaders);
    const ShaderLibrary& shaders() const { return programs_->library(); }
    int solidsCompiled() const { return sculptShaders_.compiled(); }

    /// Draws the tile into `picture`, leaving what is left of the shot's edge as it is.
    void draw(const Sitting& sitting, const Observer& afterPass);

    void rehearse(const Sitting& sitting, Rehearsal& rehearsal);

    /// Marches alone. The depth buffer, left bound for reading, holds distances over the returned length.
    float drawDepth(const Sitting& sitting);

    const Texture& picture() const { return picture_; }
    const Framebuffer& pictureTarget() const { return pictureTarget_; }

private:
    void begin(const Sitting& sitting);
    /// Draws into an area of a target the size of the tile.
    void drawOn(const Framebuffer& target, Tile area) const;
    void drawOn(const Framebuffer& target) const { drawInto(target, size_); }
    /// The same for the picture itself, of which the shot has only a part.
    void drawOnPicture(Tile area) const;
    void drawOver(const Cover& cover, Program program, unsigned switches = 0);
    void clear(const Framebuffer& target, const Cover& cover, unsigned switches = 0);
    bool isDressed() const { return !sculpts_.list().entries().empty(); }
    unsigned crowding() const { return extras_.any() ? kCrowded : 0u; }
    void mapShadows(const Shot& shot);
    void mapSlice(const Shot& shot);
    void clearSurfaces();
    void march(const Shot& shot);
    void light(const Shot& shot);
    void inkOutlines();
    void drawGround(const Sitting& sitting);
    void sumFloorShadows(const Shot& shot);
    void layFigure(const PictureOptions& options);
    void drawOverlays(const Shot& shot);
    void drawStrokes(const Shot& shot, std::span<const Stroke> strokes, unsigned switches);

    std::unique_ptr<Programs> programs_;
    Batches batches_;
    SculptShaders sculptShaders_;
    SculptPass sculpts_{sculptShaders_, batches_};
    ExtraPass extras_;
    SculptLightPasses sculptLight_;
    StagePass stage_;
    FrameUniforms uniforms_;
    ivec2 size_{0};
    ivec2 targetSize_{0};  ///< the same, but a rehearsal needs no pixels
    int firstColumn_ = 0;

    QuadCorners corners_;
    UniformBuffer frameBuffer_{gpu::kFrameBinding}, linkBuffer_{gpu::kLinkBinding},
        markBuffer_{gpu::kMarkBinding};
    Texture depth_{kDepths}, surfaces_{kFourWords}, face_{kBytes}, seeds_{kOneWord}, rowSeeds_{kOneWord};
    Texture neighbours_{kFourWords};
    Texture chainShadow_{kBytes, GL_LINEAR};
    Texture slice_{{GL_R16F, GL_RED, GL_FLOAT}, GL_LINEAR};
    Texture lit_{kBytes};  ///< holds the floor's shadow sums first
    Texture picture_{kBytes, GL_LINEAR};
    Framebuffer surfaceTarget_{surfaces_, &depth_}, chainShadowTarget_{chainShadow_}, sliceTarget_{slice_},
        faceTarget_{face_, &depth_}, seedTarget_{seeds_, &depth_}, rowSeedTarget_{rowSeeds_, &depth_},
        litTarget_{lit_, &depth_}, pictureTarget_{picture_, &depth_};
};

}  // namespace fieldwalk
