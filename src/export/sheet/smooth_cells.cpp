#include "sheet/smooth_cells.hpp"

#include <algorithm>

#include "fieldwalk/scene/camera.hpp"

namespace fieldwalk {
namespace {

constexpr int kCellsWorthCompiling = 400;

/// The two passes can round an edge differently. A clear border keeps cells from bleeding into each other.
void matchOutlines(Sprite& cell) {
    const ivec2 size = cell.colors.size;
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            Rgba &color = cell.colors.at(x, y), &normal = cell.normals.at(x, y);
            if (std::min({x, y, size.x - 1 - x, size.y - 1 - y}) == 0) color = Rgba(0);
            if (normal.a == 0) normal = kFacingNormal;
            normal.a = color.a;
        }
}

}  // namespace

SmoothCells::SmoothCells(const ExportRequest& request, const Framing& framing, int count)
    : darkroom_(request),
      framing_(framing),
      compiling_(count >= kCellsWorthCompiling && rendersInSoftware() ? Compiling::AtOnce
                                                                      : Compiling::WhenItPays) {}

Sprite SmoothCells::draw(const Animation& animation, double phase, float yaw) {
    PictureOptions options{.size = framing_.cell, .transparent = true, .compiling = compiling_};
    const std::span<Shot> shots = maker_.shotsOf(animation, phase, options);
    Shot& shot = shots.front();
    const vec2 half = vec2(framing_.cell) / 2.0f, middle = (vec2(framing_.pivot) - half) * vec2(-1, 1);
    const float focalLength = framing_.focalLength > 0
                                  ? framing_.focalLength
                                  : half.y / Camera{.fovYDegrees = kOrthographicFovDegrees}.tanHalfFov();
    const mat3 axes = viewAxes(yaw, framing_.pitch);
    const vec3 target = pivotOf(animation.actor(), phase) + axes * vec3(middle / framing_.pixelsPerMetre, 0);
    shot.camera = {target - axes[2] * focalLength / framing_.pixelsPerMetre, target,
                   2 * glm::degrees(std::atan(half.y / focalLength))};
    // The light turns with the camera, so that on screen the figure turns under a light that stays.
    if (vec3& toLight = shot.style.studio.toLight; shot.mode != ViewMode::Flat)
        toLight = glm::angleAxis(glm::radians(yaw - animation.scene().camera.yaw), kUp) * toLight;

    Sprite cell{darkroom_.renderer.picture(shots, options)};
    options.pass = Pass::Normal;
    options.sameSurfaces = true;
    cell.normals = darkroom_.renderer.picture(shots, options);
    matchOutlines(cell);
    return cell;
}

}  // namespace fieldwalk
