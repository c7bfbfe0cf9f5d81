#include "sheet_camera.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

/// Pixels: room for the soft edge, for moving the pivot onto a whole pixel, and one left clear.
constexpr float kMargin = 2.5f;
constexpr float kPitchStep = 3;  ///< degrees

/// Finds the eye for a view, in the camera's axes. Keeping a sphere inside one side of the view is a linear
/// bound on the eye, so each side needs only its tightest bound.
class ViewFit {
public:
    /// `slopes` are the view's half width and half height at unit distance.
    explicit ViewFit(vec2 slopes) : slopes_(slopes), secants_(glm::sqrt(1.0f + slopes * slopes)) {}

    void include(vec3 center, float radius) {
        const vec2 outward = radius * secants_ - slopes_ * center.z;
        high_ = glm::max(high_, outward + vec2(center));
        low_ = glm::max(low_, outward - vec2(center));
    }

    vec3 eye() const {
        const vec2 distances = (high_ + low_) / (2.0f * slopes_);
        return {(high_ - low_) / 2.0f, -std::max(distances.x, distances.y)};
    }

private:
    vec2 slopes_, secants_;
    vec2 high_{-1e30f}, low_{-1e30f};
};

mat3 axesOf(float yaw, float pitch) { return Camera{orbitDirection(yaw, pitch), vec3(0)}.axes(); }

vec3 closestEye(const ExportTask& task, int frames, std::span<const float> yaws, float pitch, vec2 slopes) {
    const Animation& animation = task.animation;
    ViewFit fit(slopes);
    Frame frame;
    for (int i = 0; i < frames; i++) {
        task.progress.check();
        animation.frameAt(double(i) / frames, frame);
        const vec3 focus = animation.actor().focus(frame.phase) * vec3(1, 0, 1);
        for (const float yaw : yaws) {
            const mat3 axes = axesOf(yaw, pitch);
            forEachBoundingSphere(frame.field, [&](vec3 center, float radius) {
                fit.include((center - focus) * axes, radius);
            });
        }
    }
    return fit.eye();
}

/// The orbit that puts the eye at `eye`, which is in the camera's axes and from the focus. `plain` is
/// the camera with no zoom or pan.
CameraSettings orbitFor(const Camera& plain, vec3 eye, float yaw, float pitch, float height) {
    const vec3 pan = (axesOf(yaw, pitch) * vec3(eye.x, eye.y, 0) - plain.target) / height;
    return {yaw, pitch, glm::distance(plain.eye, plain.target) / -eye.z, pan.x, pan.y, pan.z};
}

}  // namespace

SheetFraming frameSheet(const ExportTask& task, int frames, std::span<const float> yaws, ivec2 cell) {
    const Animation& animation = task.animation;
    const float height = animation.actor().body().height;
    const bool flat = animation.scene().view.mode == ViewMode::Flat;
    const Camera plain = (flat ? flatCamera : orbitCamera)({.pitch = 0}, height, vec3(0), 1);
    const vec2 half = vec2(cell) / 2.0f;
    const float focalLength = half.y / plain.tanHalfFov();  // pixels
    const vec2 slopes = glm::max(half - kMargin, half / 4.0f) / focalLength;
    // From this far back, a view from below can put the eye under the floor, where the camera will not go.
    for (float pitch = flat ? 0 : animation.scene().camera.pitch;; pitch += kPitchStep) {
        vec3 eye = closestEye(task, frames, yaws, pitch, slopes);
        SheetFraming framing;
        framing.pixelsPerMetre = focalLength / -eye.z;
        const vec2 toPixels = vec2(-1, 1) * framing.pixelsPerMetre;
        framing.pivot = glm::round(half + vec2(eye) * toPixels);
        eye = vec3((vec2(framing.pivot) - half) / toPixels, eye.z);
        for (const float yaw : yaws) framing.cameras.push_back(orbitFor(plain, eye, yaw, pitch, height));
        const float eyeHeight = orbitCamera(framing.cameras[0], height, vec3(0)).eye.y;
        if (pitch >= 0 || eyeHeight < (axesOf(yaws[0], pitch) * eye).y + 1e-3f * height) return framing;
    }
}

}  // namespace fieldwalk
