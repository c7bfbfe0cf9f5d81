// A figure made of distance fields, exported from fieldwalk for Shadertoy and glslViewer.
// Lengths are metres, Y is up, and the figure faces +Z.

#if __VERSION__ < 300
uniform vec2 u_resolution;
uniform float u_time;
#define iResolution vec3(u_resolution, 1.0)
#define iTime u_time
#endif

#ifndef DRESSED
#ifndef GL_ES
#pragma optionNV(unroll all)
#endif
#endif
// Loops from ZERO are not unrolled.
#define ZERO int(min(iResolution.x, 0.0))

// @library
// ---- Distance. This section and the next are explained in fieldwalk's shaders folder ----

#include "sdf.glsl"
#include "dome.glsl"
#include "sculpt_fold.glsl"

// ---- Paint and light ----

#include "chequer.glsl"
#include "face.glsl"
#include "lighting.glsl"
#include "shadow.glsl"
// @end

// ---- The scene ----

// @scene

#include "standalone_rig.glsl"

// ---- The pose: each path is a sum of waves, three to a matrix ----

// @motion

#include "standalone_trace.glsl"
#ifdef DRESSED
#include "standalone_sculpt.glsl"
#endif
#include "standalone_light.glsl"

// ---- The picture ----

vec3 groundColor(vec2 pixel, vec3 p, vec2 shift, float blur) {
    vec2 off = (pixel - iResolution.xy * vec2(0.5, 0.42)) / max(iResolution.x, iResolution.y);
    vec2 wave = filteredSquare((p.xz + shift) / kTilePeriod + vec2(0.25, 0), vec2(kTilePeriod / blur));
    float pool = max(1.0 - dot(p.xz, p.xz) / (kFloorRadius * kFloorRadius), 0.0);
    return mix(mix(kBackdropMiddle, kBackdropEdge, 2.5 * dot(off, off)),
               kFloorColor + kTileContrast * wave.x * wave.y, pool * pool * pool * pool);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    phase = fract(iTime / kSeconds);
    vec3 focus = cameraFocus(), eye = kEye + kUp * focus.y;
    float pixel = 2.0 * kTanHalfFov / iResolution.y;
    vec3 ray = normalize(kCamera * vec3((fragCoord - 0.5 * iResolution.xy) * pixel, 1));
    float toFloor = eye.y / max(-ray.y, 1e-6), blur = pixel * toFloor / (0.25 - 0.75 * min(ray.y, 0.0));
    vec3 onFloor = eye + ray * toFloor;
    vec3 color = groundColor(fragCoord, onFloor, focus.xz + vec2(0, phase * kFloorTravel), blur);

    // Most pixels see neither the figure nor its shadow.
    sight = Sight(onFloor, studio.toLight, 0.0, 0.0);
    bool isShaded = passes(kFigureBox, kShadowMargin) || passes(kChainBox, 0.5 * kShadowMargin);
    float start = min(kNearest, toFloor);
    sight = Sight(eye + ray * start, ray, 0.5 * pixel * start, 0.5 * pixel);
    if (isShaded || passes(kFigureBox, 0.0) || passes(kChainBox, 0.0)) {
        pose();
        color = colorSeen(toFloor - start, color, blur);
    }
    fragColor = vec4(color + (fract(dot(fragCoord, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1);
}

#if __VERSION__ < 300
void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }
#endif
