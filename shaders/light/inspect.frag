// Shows what the march found, in the lighting's place.
#include "frame.glsl"
#include "scales.glsl"
#include "vicinity.glsl"

out vec4 color;

vec3 inspected(Surface s, vec3 ray) {
    float facing = clamp(-dot(s.normal, ray), 0.0, 1.0);
    switch (figure.inspection) {
        case kInspectNormals: return 0.5 + 0.5 * (mat3(axes.toWorld) * s.normal);
        case kInspectDepth:
            return vec3(clamp(0.5 + 1.4 * (length(figure.middle) - s.range) / lens.height, 0.03, 1.0));
        case kInspectSteps: return stepsColor(s.paint.r * 255.0);
        case kInspectBlend:
            return mix(vec3(0.86), vec3(0.95, 0.2, 0.1), 1.0 - abs(2.0 * s.parentWeight - 1.0)) *
                   (0.55 + 0.45 * facing);
        default: return 0.5 + 0.5 * vec3(s.normal.xy, -s.normal.z);
    }
}

void main() {
    Surface s = surfaceAt(gl_FragCoord.xy);
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
    s.normal = shadingNormal(s.normal, ray, 0.0);
    color = vec4(inspected(s, ray), vicinityOf(gl_FragCoord.xy).alpha);
}
