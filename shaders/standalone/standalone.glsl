// A figure made of distance fields, exported from fieldwalk. Paste it into Shadertoy, or open it with
// glslViewer. Lengths are metres, Y is up, and the figure faces +Z.

#if __VERSION__ < 300
uniform vec2 u_resolution;
uniform float u_time;
#define iResolution vec3(u_resolution, 1.0)
#define iTime u_time
#endif

// Unrolled, the limbs stay in registers. Loops from ZERO stay rolled.
#ifndef GL_ES
#pragma optionNV(unroll all)
#endif
#define ZERO int(min(iResolution.x, 0.0))

// ---- Distance and light, condensed from fieldwalk's shaders folder ----

// @condense

#include "chequer.glsl"
#include "cone_ray.glsl"
#include "dome.glsl"
#include "face.glsl"
#include "lighting.glsl"
#include "sculpt_fold.glsl"
#include "shadow.glsl"

// @end

// ---- The scene ----

// @scene

// ---- The rig ----

// @condense

#include "standalone_rig.glsl"

// @end

// ---- The pose: paths are sums of waves, three to a matrix ----

// @motion

#include "standalone_trace.glsl"

#ifdef DRESSED
#include "standalone_sculpt.glsl"
#endif
#include "standalone_light.glsl"

// ---- The picture ----

// @condense

vec3 groundColor(vec2 pixel, vec3 p, vec2 shift, float blur) {
    vec2 off = (pixel - iResolution.xy * vec2(0.5, 0.42)) / max(iResolution.x, iResolution.y);
    vec2 wave = filteredSquare((p.xz + shift) / kTilePeriod + vec2(0.25, 0.0), vec2(blur / kTilePeriod));
    float pool = max(1.0 - dot(p.xz, p.xz) / (kFloorRadius * kFloorRadius), 0.0);
    return mix(mix(kBackdropMiddle, kBackdropEdge, 2.5 * dot(off, off)),
               kFloorColor + kTileContrast * wave.x * wave.y, pool * pool * pool * pool);
}

// @end

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float phase = fract(iTime / kSeconds), pixel = 2.0 * kTanHalfFov / iResolution.y;
    vec3 focus = startWaves(phase), eye = kEye + vec3(0.0, focus.y, 0.0);
    vec3 ahead = normalize(kTarget - kEye), right = normalize(cross(ahead, studio.up));
    mat3 camera = mat3(right * pixel, cross(right, ahead) * pixel, ahead);
    vec3 place = vec3(fragCoord - 0.5 * iResolution.xy, 1.0), way = normalize(camera * place);
    float toFloor = eye.y / max(-way.y, 1e-6), blur = pixel * toFloor / (0.25 - 0.75 * min(way.y, 0.0));
    vec3 onFloor = eye + way * toFloor;
    vec3 color = groundColor(fragCoord, onFloor, focus.xz + vec2(0.0, phase * kFloorTravel), blur);

    // Most pixels are done.
    sight = Sight(onFloor, studio.toLight, 0.0, 0.0, 0.0);
    bool isShaded = mayBeShaded();
    float start = min(kNearest, toFloor);
    sight = Sight(eye + way * start, way, 0.5 * pixel * start, 0.5 * pixel, studio.toon * kOutlineWidth);
    if (isShaded || passes(kFigure, 0.0) || passes(kChainBox, 0.0)) {
        pose();
        color = colorSeen(toFloor - start, color, blur);
    }
    fragColor = vec4(color + (fract(dot(fragCoord, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0, 1.0);
}

#if __VERSION__ < 300
void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }
#endif
