#include "fieldwalk/scene/camera.hpp"

#include <algorithm>

#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk {
namespace {

constexpr float kFigureShare = 0.76f;  ///< of the picture's height, at zoom 1

/// What the picture has room for, in figure heights: above the focus, and around it.
constexpr float kHeadroom = 1.04f, kElbowRoom = 0.62f;
constexpr int kFramedPhases = 12, kFramedDirections = 8;

constexpr float kFlatFovDegrees = 1;
constexpr float kCrowdAspect = 4.0f / 3;
constexpr float kLinkViewDistance = 8.66f;

/// How far from its target the camera must be to see the whole crowd.
float distanceToSee(Gathering crowd, const Camera& camera, float targetHeight, float pitch) {
    constexpr int kRimPoints = 24;
    const vec3 toEye = orbitDirection(0, pitch), up = glm::cross(toEye, kLeft);
    float distance = 0;
    for (int i = 0; i <= kRimPoints; i++) {
        for (const float level : {0.0f, crowd.top}) {
            const vec3 rim =
                crowd.radius * orbitDirection(180 * float(i) / kRimPoints, 0) + kUp * (level - targetHeight);
            const float aside = std::max(rim.x / kCrowdAspect, std::abs(glm::dot(rim, up)));
            distance = std::max(distance, glm::dot(rim, toEye) + aside / camera.tanHalfFov());
        }
    }
    return distance;
}

Camera framing(const CameraSettings& settings, float height, vec3 focus, float room, vec3 toEye,
               float fovYDegrees, Gathering crowd = {}) {
    Camera camera{
        .target = focus + height * vec3(settings.panX, kTargetHeight * room + settings.panY, settings.panZ),
        .fovYDegrees = fovYDegrees};
    float distance = room * height / (2 * kFigureShare * camera.tanHalfFov());
    if (crowd.radius > 0) {
        const float spread =
            distanceToSee(crowd, camera, kTargetHeight * room * height, settings.pitch) / distance;
        static const auto kClosestZoom = float(findSetting("camera.zoom").max);
        const float closeness = std::log(std::max(settings.zoom, 1.0f)) / std::log(kClosestZoom);
        const float further = std::pow(std::max(spread, 1.0f), 1 - closeness);
        distance *= further;
        // From the middle of the crowd, it arrives at the figure by the time that it is as near as usual.
        camera.target += crowd.offset *
                         glm::clamp((further / settings.zoom - 1) / std::max(spread - 1, 1e-3f), 0.0f, 1.0f);
    }
    camera.eye = camera.target + toEye * distance / settings.zoom;
    // The floor has no underside to look at.
    camera.eye.y = std::max(camera.eye.y, 0.02f * height);
    return camera;
}

/// From the focus, all through the move, in figure heights.
struct Reaches {
    float up = 0, bodyAside = 0, partsAside = 0;
};

Reaches reachesOf(const Actor& actor) {
    ActorState state;
    Reaches reaches;
    for (int sample = 0; sample < kFramedPhases; sample++) {
        const double phase = (sample + 0.5) / kFramedPhases;
        actor.stateAt(phase, state);
        const vec3 focus = actor.focus(phase);
        for (int solid = 0; solid < state.field.solidCount(); solid++) {
            const auto along = [&](vec3 direction) {
                const auto& [form, place] = state.field.placed(solid);
                return (glm::dot(place.origin - focus, direction) +
                        place.scale * form->formReach(direction * place.axes)) /
                       actor.body().height;
            };
            reaches.up = std::max(reaches.up, along(kUp));
            for (int i = 0; i < kFramedDirections; i++) {
                const float aside = along(orbitDirection(360 * float(i) / kFramedDirections, 0));
                if (!state.field.partOf(solid)) reaches.bodyAside = std::max(reaches.bodyAside, aside);
                if (!state.field.isBare(solid)) reaches.partsAside = std::max(reaches.partsAside, aside);
            }
        }
    }
    return reaches;
}

}  // namespace

vec3 orbitDirection(float yaw, float pitch) {
    const float around = glm::radians(yaw), above = glm::radians(pitch);
    return {std::sin(around) * std::cos(above), std::sin(above), std::cos(around) * std::cos(above)};
}

Room roomFor(const Actor& actor) {
    constexpr float kNearSide = 1.06f;  // what is nearer than the focus looks wider
    constexpr float kStandingReach = 0.45f;
    const Reaches reaches = reachesOf(actor);
    const float distance = std::max({1.0f, reaches.up / kHeadroom, reaches.partsAside / kElbowRoom});
    const float aside = reaches.bodyAside;
    return {distance, aside > kStandingReach ? kNearSide * aside * 2 * kFigureShare / distance : 0};
}

Camera orbitCamera(const CameraSettings& settings, float height, vec3 focus, float room, Gathering crowd) {
    return framing(settings, height, focus, room, orbitDirection(settings.yaw, settings.pitch),
                   settings.projection == Projection::Orthographic ? kOrthographicFovDegrees : settings.fov,
                   crowd);
}

Camera flatCamera(const CameraSettings& settings, float height, vec3 focus, float room) {
    return framing(settings, height, focus, room, -kLeft, kFlatFovDegrees);
}

Camera linkCamera(const CameraSettings& settings, double phase) {
    const vec3 toEye = orbitDirection(settings.yaw + 360 * float(phase), settings.pitch);
    return {.eye = toEye * kLinkViewDistance / settings.zoom};
}

}  // namespace fieldwalk
