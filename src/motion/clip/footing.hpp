// The corrections that keep one body's feet planted through a capture. Lengths are metres.
#pragma once

#include "clip/frame_time.hpp"
#include "clip/legs.hpp"

namespace fieldwalk {

struct FootingFrame {
    float rise = 0;                    ///< of the whole body
    float roll = 0;                    ///< of the pelvis, raising the left hip; radians
    std::array<vec3, 2> ankleShift{};  ///< on top of those, as in kLegs
    std::array<float, 2> clearance{};  ///< the least height of each sole
};

class Footing {
public:
    Footing(const Capture& capture, const Body& body);

    const Legs& legs() const { return legs_; }
    /// The clip was made on this very skeleton and floor, so any correction would only spoil it.
    bool playsAsCaptured() const { return playsAsCaptured_; }
    FootingFrame at(FrameTime time) const;

private:
    Legs legs_;
    bool playsAsCaptured_;
    std::vector<FootingFrame> frames_;
};

}  // namespace fieldwalk
