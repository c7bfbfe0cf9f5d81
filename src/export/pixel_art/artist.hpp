// Pixel art, made as cut-out sprites are: what each joint carries is drawn once as a stamp, and stamps move
// by whole pixels. It needs no OpenGL.
#pragma once

#include <deque>

#include "pixel_art/canvas.hpp"
#include "sheet/framing.hpp"

namespace fieldwalk {

inline constexpr int kMostPixelArtColors = 32;  ///< with the clear one

/// One character at one scale, with its palette. Immutable, so threads may share one.
class PixelArtist {
public:
    /// An empty `palette` makes one, which leaves room for `spared` colours more.
    PixelArtist(const Animation& animation, const Framing& framing, std::span<const Rgba> palette,
                int spared = 0);

    const Ramps& ramps() const { return ramps_; }

private:
    friend class PixelStrip;

    Puppet puppet_;
    Framing framing_;
    vec3 toLight_;  ///< in the grid's space
    Ramps ramps_;
};

/// One move from one direction. The artist and the take must outlive it.
class PixelStrip {
public:
    PixelStrip(const PixelArtist& artist, const SpriteTake& take, float yaw);

    PixelCanvas canvas(int frame);
    Sprite draw(int frame) { return canvas(frame).painted(artist_.ramps_); }

private:
    struct KeptStamp {
        std::vector<StampPiece> pieces;
        Stamp stamp;
    };

    Transform intoGrid(int frame) const;
    std::vector<StampPiece> piecesOn(Joint joint, int frame) const;
    const Stamp& stampOf(Joint joint, std::vector<StampPiece> pieces);
    void layChain(int frame, PixelCanvas& canvas) const;

    const PixelArtist& artist_;
    const SpriteTake& take_;
    mat3 upright_;
    std::vector<Joints> shown_;  ///< by frame, in the grid's space
    PerJoint<std::deque<KeptStamp>> kept_;
};

}  // namespace fieldwalk
