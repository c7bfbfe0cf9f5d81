// The colours that stand for numbers, as sRGB. C++ compiles this file too, for the legends.
#ifndef SHARED
#define SHARED
#endif

const float kHottestSteps = 64.0f;
const float kContourSpacing = 0.025f;                    // figure heights
const float kDeepestTint = -0.1f, kFarthestTint = 0.2f;  // figure heights

// Dark violet through red to pale yellow, by doublings.
SHARED vec3 stepsColor(float steps) {
    float heat = 2.0f * log2(max(steps, 1.0f)) / log2(kHottestSteps);
    vec3 cool = mix(vec3(0.13f, 0.08f, 0.36f), vec3(0.87f, 0.24f, 0.27f), clamp(heat, 0.0f, 1.0f));
    return mix(cool, vec3(1.0f, 0.96f, 0.55f), clamp(heat - 1.0f, 0.0f, 1.0f));
}

// Warm inside and cool outside, with contours and a white surface. `value` is a distance in figure heights,
// and `perPixel` is how much of it one pixel spans.
SHARED vec3 distanceColor(float value, float perPixel) {
    vec3 outside =
        mix(vec3(0.42f, 0.66f, 0.93f), vec3(0.15f, 0.25f, 0.45f), min(value / kFarthestTint, 1.0f));
    vec3 inside = mix(vec3(1.0f, 0.72f, 0.36f), vec3(0.85f, 0.28f, 0.16f), min(value / kDeepestTint, 1.0f));
    float toContour = abs(fract(value / kContourSpacing + 0.5f) - 0.5f) * kContourSpacing;
    vec3 tint =
        (value < 0.0f ? inside : outside) * (1.0f - 0.3f * clamp(1.0f - toContour / perPixel, 0.0f, 1.0f));
    return mix(tint, vec3(1.0f), clamp(1.5f - abs(value) / perPixel, 0.0f, 1.0f));
}
