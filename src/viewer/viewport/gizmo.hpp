// Handles in the picture that move, turn and size something. They know nothing of what it is.
#pragma once

#include <optional>

#include "viewport/view.hpp"

namespace fieldwalk::viewer {

struct GizmoSetup {
    std::string name = "gizmo";  ///< its controls are such as "gizmo/move x" and "gizmo/free"
    vec3 origin{0};
    mat3 axes{1};                                      ///< unit and square to each other, of either hand
    glm::bvec3 moves{true}, turns{true}, sizes{true};  ///< by axis
    bool movesFreely = true, sizesAll = true;
    float lengthStep = 0, angleStep = 0, factorStep = 0;  ///< to snap to; 0 does not
};

enum class Grip {
    Free,     ///< the middle, which moves across the view
    Move,     ///< an arrow
    Turn,     ///< an arc
    Size,     ///< a square on one axis
    SizeAll,  ///< the square on no axis
};

/// The whole of a drag so far. Apply it to the thing as it was when the drag `began`.
struct GizmoDrag {
    Grip grip = Grip::Free;
    int axis = 0;
    bool began = false;       ///< in this frame, with nothing changed yet
    vec3 shift{0};            ///< in the world
    quat turn = kNoRotation;  ///< in the world, about the origin
    vec3 stretch{1};          ///< along the gizmo's own axes
    vec2 pointerShift{0};     ///< window units
};

class Gizmo {
public:
    /// Call in the viewport's window, before the controls that lie under it. Returns a drag in the frame when
    /// it begins, and in each where the pointer has moved. It is measured in the view and at the place where
    /// it began, so the camera or the thing may move meanwhile.
    std::optional<GizmoDrag> draw(const View& view, const GizmoSetup& setup);
    /// Whether the pointer was on a handle, or held one, in the last `draw`.
    bool engaged() const { return hot_.has_value(); }

private:
    struct Handle {
        Grip grip;
        int axis = 0;

        bool operator==(const Handle&) const = default;
    };
    struct Figure;

    static Figure figureOf(const View& view, const GizmoSetup& setup, vec3 signs);
    GizmoDrag follow(Handle handle, vec2 pointer);

    std::optional<Handle> hot_;
    bool held_ = false;
    vec3 signs_{1};  ///< each axis is drawn on the side that faces the eye

    // As they were when the drag began.
    View view_;
    GizmoSetup setup_;
    vec2 grabbedAt_{0}, lastPointer_{0};
    float angle_ = 0;  ///< so far, counting whole turns
    std::string readout_;
};

}  // namespace fieldwalk::viewer
