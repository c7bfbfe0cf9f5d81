// Looks at a spiral of pixels around each cell for sculpts that rise above its surface.
#include "sculpt_occlusion.glsl"

out uint word;

const int kTaps = 16;
const mat2 kGoldenTurn = mat2(-0.737369, 0.67549, -0.67549, -0.737369);

bool isSculpted(int solid) {
    return solid < kConeSlots ? (sculptLight.sculptedCones >> solid & 1) != 0 : solid != kLinkSolid;
}

void main() {
    vec2 pixel = clamp(floor(gl_FragCoord.xy * sculptLight.occlusionCell - gridShift()) + 0.5, vec2(0.5),
                       lens.tileSize - 0.5);
    Surface s = surfaceAt(pixel);
    vec3 ray = normalize(rayThrough(pixel));
    float width = lens.pixel * s.range, reach = 1.6 * sculptLight.occlusionReach, sum = 0.0;
    vec2 arm = vec2(sculptLight.occlusionReach / float(kTaps), 0.0);
    for (int i = 0; i < kTaps; i++, arm = kGoldenTurn * arm) {
        vec2 offset = round(arm * (float(i) + 1.5));
        Surface other = surfaceAt(pixel + offset);
        // In pixels.
        vec3 toOther =
            vec3(offset, 0.0) - ray * dot(offset, ray.xy) + ray * ((other.range - s.range) / width);
        float squared = dot(toOther, toOther) + 1.0;
        float rise = max(dot(s.normal, toOther) * inversesqrt(squared) - 0.06, 0.0);
        sum += isSculpted(other.solid) ? rise * max(1.0 - squared / (reach * reach), 0.0) : 0.0;
    }
    word = floatBitsToUint(s.range) & ~255u | toBits(s.range > 0.0 ? 5.5 * sum / float(kTaps) : 0.0, 0, 8);
}
