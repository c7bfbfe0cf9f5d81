// What the Moves panel puts on the picture: handles that pose a key, ghosts of the keys beside it, and the
// path of a sequence.
#pragma once

#include "model/studio.hpp"
#include "viewport/gizmo.hpp"

namespace fieldwalk::viewer {

class PoseHandles {
public:
    /// Call before the controls that lie under them.
    void draw(Studio& studio, const View& view, const Joints& joints);
    /// Whether the pointer was on a handle, or held one, in the last `draw`.
    bool engaged() const { return engaged_; }

private:
    void drawGizmo(Studio& studio, const View& view, const Joints& joints, const MoveKey& here);
    void drawDot(Studio& studio, const View& view, PoseHandle handle, vec3 position, const MoveKey& here);

    Gizmo gizmo_;
    bool engaged_ = false;
    // As the drag began.
    MoveKey from_;
    vec3 grabbed_{0};
    vec2 pointer_{0};
};

void drawSequencePath(const Studio& studio, const View& view);

/// Such as "Left hand".
std::string_view handleLabel(PoseHandle handle);

inline constexpr ImU32 kEarlierColor = rgb(0x6fb7ff), kLaterColor = kGoodColor;

}  // namespace fieldwalk::viewer
