// One caster's shade, as extra_shade.glsl describes it. Blending keeps the most.
#include "frame.glsl"

in vec3 place;
flat in vec4 outline;
flat in vec4 softness;
out vec4 shade;

void main() {
    float along = clamp(place.x, 0.0, outline.z), radius = outline.x + outline.y * along / outline.z;
    vec2 offset = abs(vec2(place.x - along, place.y));
    float outside = mix(length(offset), max(offset.x, offset.y), outline.w) - radius;
    float height = max(place.z, 0.0), width = softness.x + softness.y * height;
    // What is thinner than its penumbra cannot hide all of the light.
    float ramp = clamp(min(0.5 - outside / width, 2.5 * radius / width), 0.0, 1.0);
    float level = ramp * height / shadeMap.top;
    float near =
        clamp(1.0 - length(max(vec2(outside, height - radius), 0.0)) / (softness.w + 1e-9), 0.0, 1.0);
    shade = softness.z > 0.0 ? vec4(0.0, 0.0, level, 0.0)
                             : vec4(ramp, level, 0.0, softness.w > 0.0 ? near * near : 0.0);
}
