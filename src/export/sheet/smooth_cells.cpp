#include "sheet/smooth_cells.hpp"

namespace fieldwalk {
namespace {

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

Sprite SmoothCells::draw(const Animation& animation, double phase, float yaw) {
    Scene scene = animation.scene();
    const bool flat = scene.view.mode == ViewMode::Flat;
    const float height = animation.actor().body().height, pitch = std::max(framing_.pitch, 0.0f);
    const Camera plain = (flat ? flatCamera : orbitCamera)({.pitch = 0}, height, vec3(0));
    const vec2 half = vec2(framing_.cell) / 2.0f, middle = (vec2(framing_.pivot) - half) * vec2(-1, 1);
    const vec3 pan =
        (viewAxes(yaw, pitch) * vec3(middle / framing_.pixelsPerMetre, 0) - plain.target) / height;
    const float distance = half.y / plain.tanHalfFov() / framing_.pixelsPerMetre;
    // The light turns with the camera, so that on screen the figure turns under a light that stays.
    if (!flat) scene.light.yaw += yaw - scene.camera.yaw;
    scene.camera = {yaw,
                    pitch,
                    glm::distance(plain.eye, plain.target) / distance,
                    pan.x,
                    pan.y - animation.actor().focus(phase).y / height,
                    pan.z};
    const Animation view = animation.edited(scene);
    const auto draw = [&](Pass pass) {
        return studio_.renderer.picture(view, phase,
                                        {.size = framing_.cell, .pass = pass, .transparent = true});
    };
    Sprite cell{draw(Pass::Color), draw(Pass::Normal)};
    matchOutlines(cell);
    return cell;
}

}  // namespace fieldwalk
