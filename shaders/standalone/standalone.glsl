// A figure made of distance fields, exported from fieldwalk.
// Paste it into Shadertoy, or open it with glslViewer. It is both GLSL ES 3.00 and GLSL 1.10, and needs no
// textures. In order: the distance functions and lighting, this scene's settings and figure, the tracer,
// and last the motion. Lengths are metres, Y is up, and the figure faces +Z.

#if __VERSION__ < 300
uniform vec2 u_resolution;
uniform float u_time;
#define iResolution vec3(u_resolution, 1.0)
#define iTime u_time
#endif

#include "standalone_rig.glsl"

// ---- The scene ----

const int kSamples = 2;  // rays a pixel, each way; 1 is four times as fast

// @scene

// ---- The pose ----

void setWaves(float phase);
mat3 motionOf(int place);

Place places[kPlaceCount];
Part parts[kPartCount];

// Filling the arrays in loops, and not one line at a time, makes the shader much quicker to compile.
void pose(float phase) {
    setWaves(phase);
    for (int i = ZERO; i < kPlaceCount; i++) {
        mat3 motion = motionOf(i);
        vec3 y = normalize(motion[2]), x = normalize(motion[1] - y * dot(motion[1], y));
        places[i] = Place(motion[0], mat3(x, y, cross(x, y)));
    }
    for (int i = ZERO; i < kPartCount; i++) {
        Bone bone = boneOf(i);
        Place joint = places[bone.joint];
        RoundCone cone = makeRoundCone(carry(joint, bone.a), carry(joint, bone.b), bone.ra, bone.rb);
        parts[i] = Part(cone, bone.parent, bone.k, bone.paint, bone.material);
    }
}

#include "standalone_trace.glsl"
#include "standalone_light.glsl"

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float phase = fract(iTime / kSeconds);
    pose(phase);

    vec3 ahead = normalize(kTarget - kEye), right = normalize(cross(ahead, studio.up));
    mat3 camera = mat3(right, cross(right, ahead), ahead);
    float pixel = 2.0 * kTanHalfFov / iResolution.y;
    vec2 floorShift = places[focus].at.xz + vec2(0.0, phase * kFloorTravel);
    vec2 fromGlow = (fragCoord - iResolution.xy * vec2(0.5, 0.42)) / max(iResolution.x, iResolution.y);
    vec3 backdrop = mix(kBackdropMiddle, kBackdropEdge, 2.5 * dot(fromGlow, fromGlow));

    vec3 sum = vec3(0.0);
    for (int i = ZERO; i < kSamples * kSamples; i++) {
        vec2 within = (vec2(i - i / kSamples * kSamples, i / kSamples) + 0.5) / float(kSamples) - 0.5;
        vec3 ray = normalize(camera * vec3((fragCoord + within - 0.5 * iResolution.xy) * pixel, 1.0));
        sum += colorAlong(ray, pixel, floorShift, backdrop);
    }
    float dither = (fract(dot(fragCoord, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
    fragColor = vec4(sum / float(kSamples * kSamples) + dither, 1.0);
}

#if __VERSION__ < 300
void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }
#endif

// ---- The motion ----
// Each place is a position, an X axis and a Y axis, and each of those is a sum of waves. A matrix's three
// columns are the strengths of three waves.

// @motion
