#include "fieldwalk/scene/camera.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr float kFigureShare = 0.76f;  ///< of the picture's height, at zoom 1

/// What the picture has room for, in figure heights: above the focus, and around it.
constexpr float kHeadroom = 1.04f, kElbowRoom = 0.62f;
constexpr int kFramedPhases = 12, kFramedDirections = 8;

constexpr float kFlatFovDegrees = 1, kOrthographicFovDegrees = 0.5f;
constexpr float kLinkViewDistance = 8.66f;

Camera framing(const CameraSettings& settings, float height, vec3 focus, float room, vec3 toEye,
               float fovYDegrees) {
    Camera camera{.target = focus + height * vec3(settings.panX, 0.47f * room + settings.panY, settings.panZ),
                  .fovYDegrees = fovYDegrees};
    camera.eye =
        camera.target + toEye * room * height / (2 * kFigureShare * camera.tanHalfFov() * settings.zoom);
    // The floor has no underside to look at.
    camera.eye.y = std::max(camera.eye.y, 0.02f * height);
    return camera;
}

/// Without the swell of blends, whose bound is far too wide for a thin ellipsoid.
float formReach(const PlacedSolid& placed, vec3 direction) {
    const vec3 local = direction * placed.place.axes;
    float furthest = -1e30f;
    for (const Shape& shape : placed.solid->shapes())
        if (shape.op == ShapeOp::Add) furthest = std::max(furthest, reachOf(shape, local));
    return glm::dot(placed.place.origin, direction) +
           placed.place.scale * std::min(furthest, placed.solid->reach(local));
}

}  // namespace

vec3 orbitDirection(float yaw, float pitch) {
    const float around = glm::radians(yaw), above = glm::radians(pitch);
    return {std::sin(around) * std::cos(above), std::sin(above), std::cos(around) * std::cos(above)};
}

float roomFor(const Actor& actor) {
    ActorState state;
    float room = 1;
    for (int sample = 0; sample < kFramedPhases; sample++) {
        const double phase = (sample + 0.5) / kFramedPhases;
        actor.stateAt(phase, state);
        const vec3 focus = actor.focus(phase);
        const auto include = [&](int solid, vec3 direction, float allowed) {
            const float reach = formReach(state.field.placed(solid), direction) - glm::dot(focus, direction);
            room = std::max(room, reach / (allowed * actor.body().height));
        };
        for (int solid = 0; solid < state.field.solidCount(); solid++) {
            include(solid, kUp, kHeadroom);
            for (int i = 0; i < kFramedDirections && !state.field.isBare(solid); i++)
                include(solid, orbitDirection(360 * float(i) / kFramedDirections, 0), kElbowRoom);
        }
    }
    return room;
}

Camera orbitCamera(const CameraSettings& settings, float height, vec3 focus, float room) {
    return framing(settings, height, focus, room, orbitDirection(settings.yaw, settings.pitch),
                   settings.projection == Projection::Orthographic ? kOrthographicFovDegrees : settings.fov);
}

Camera flatCamera(const CameraSettings& settings, float height, vec3 focus, float room) {
    return framing(settings, height, focus, room, -kLeft, kFlatFovDegrees);
}

Camera linkCamera(const CameraSettings& settings, double phase) {
    const vec3 toEye = orbitDirection(settings.yaw + 360 * float(phase), settings.pitch);
    return {.eye = toEye * kLinkViewDistance / settings.zoom};
}

}  // namespace fieldwalk
