#pragma once

#include <array>

#include "fieldwalk/render/renderer.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

/// Metres: the height that shadows, outlines and slices are scaled by.
float shownHeight(const Animation& animation);

/// Turns a moment of an animation into shots, reusing their storage.
class ShotMaker {
public:
    /// One shot, or two where a lesson's wipe divides the picture. They last until the next call, and the
    /// caller may change them, to see them through another camera for one.
    std::span<Shot> shotsOf(const Animation& animation, double phase, const PictureOptions& options);
    /// Two shots, each in the middle of its half of the picture.
    std::span<Shot> sideBySide(const Animation& left, const Animation& right, double phase,
                               const PictureOptions& options);

private:
    Frame frame_;
    std::array<Shot, 2> shots_;
};

/// A renderer that takes animations too.
class SceneRenderer : public Renderer {
public:
    using Renderer::depth;
    using Renderer::draw;
    using Renderer::picture;
    using Renderer::Renderer;

    void draw(const Animation& animation, double phase, const PictureOptions& options) {
        draw(maker_.shotsOf(animation, phase, options), options);
    }
    Image picture(const Animation& animation, double phase, const PictureOptions& options) {
        return picture(maker_.shotsOf(animation, phase, options), options);
    }
    DepthImage depth(const Animation& animation, double phase, ivec2 size) {
        return depth(maker_.shotsOf(animation, phase, {size}).back(), {size});
    }
    std::vector<PassTime> timePasses(const Animation& animation, double phase,
                                     const PictureOptions& options) {
        return Renderer::timePasses(maker_.shotsOf(animation, phase, options), options);
    }

private:
    ShotMaker maker_;
};

}  // namespace fieldwalk
