// A cone that blends with nothing needs no march: the ray's entry has a closed form.
#include "cone_ray.glsl"
#include "lone_cone.glsl"
#include "painted_cone.glsl"
#include "surface_out.glsl"

void main() {
    RoundCone cone = loneCone;
    float pixel = lonePaint.w;
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
    float toOrigin = dot(cone.start, ray);
    ConeRay seen = aimAt(cone, ray * toOrigin, ray);
    float miss = closestApproach(cone, seen);
    // A ray that passes within the fringe grazes a cone grown to meet it.
    float t = entryInto(cone, seen, max(miss + 0.02 * pixel, 0.0)), range = toOrigin + t;
    if (miss > lens.fringe * pixel || t >= kNever || range < 0.0 || heightAboveFloor(ray * range) < -pixel)
        discard;

    ConeSample at = sampleCone(cone, seen, t);
    vec3 normal = (ray * range - cone.start - cone.axis * at.h) * (1.0 / at.reach);
    float width = 2.0 * (cone.radius - cone.slope * at.h);
    Surface surface =
        Surface(range, normal, lonePaint.rgb, loneFinish.xyz, loneFinish.w, loneNumbers.z,
                min(0.5 * pixel - miss, width) / pixel, outwardEighth(normal, ray), 1, 0.0, 1.0);
#ifdef DRESSED
    surface.range += givingWay(lens.fringe * pixel, surface.inside);
#endif
#ifdef COATED
    surface = painted(surface, ray, pixel, loneNumbers.xy);
#endif
    emit(surface);
}
