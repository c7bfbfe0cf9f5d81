// A 2D field of tapered capsules, with the depth inside its outline taken as a height.
#include "dome.glsl"
#include "surface_out.glsl"

flat in int layer;
flat in ivec2 members;
flat in float depth;

struct Capsule {
    float value;
    vec2 outward;  // from the bone, in radii
    float radius;
    float depth;  // of the bone
};

// The cone as the eye sees it on the layer's plane.
Capsule capsuleAt(vec2 p, RoundCone cone) {
    vec3 end = cone.start + cone.axis * cone.span;
    vec2 a = cone.start.xy * depth / cone.start.z, bone = end.xy * depth / end.z - a;
    float h = clamp(dot(p - a, bone) / max(dot(bone, bone), 1e-12), 0.0, 1.0);
    float radius = cone.radius - cone.slope * cone.span * h;
    vec2 offset = p - a - bone * h;
    return Capsule(length(offset) - radius, offset / radius, radius, mix(cone.start.z, end.z, h));
}

void main() {
    vec3 ray = rayThrough(gl_FragCoord.xy);
    vec2 p = ray.xy * depth;
    float pixel = lens.pixel * depth;

    float value = 1e9, bare = 1e9, firstPainted = 1e9, secondPainted = 1e9;
    vec2 gradient = vec2(0.0);
    vec4 dome = vec4(0.0);  // outward and radius, summed with weights, and the weights' sum
    vec3 paint = vec3(0.0), otherPaint = vec3(0.0);
    float face = 0.0, boneDepth = 0.0;
    Capsule a = Capsule(1e6, vec2(0.0), 0.0, 0.0);
    for (int i = members.x; i <= members.y; i++) {
        PosedCone own = cones[i];
        if (own.layer != layer) continue;
        // Each capsule blends with the one before it. A limb's first lies over the trunk, and does not melt
        // into it.
        Capsule b = a;
        a = capsuleAt(p, own.cone);
        float k = own.parent == i - 1 ? own.k : 0.0;
        float blended = smin(a.value, b.value, k);
        if (blended < value)
            gradient = mix(normalize(a.outward + 1e-9), normalize(b.outward + 1e-9),
                           sminWeight(a.value, b.value, k));
        value = min(value, blended);
        bare = min(bare, a.value);

        // Large capsules that the pixel is deep in have most say in the dome. The falloff is the one at which
        // the two caps on either side of a straight joint cancel.
        float weight = a.radius * a.radius * exp2(-2.5 * min(dot(a.outward, a.outward), 24.0)) *
                       clamp(0.5 - 1.5 * a.value / own.cone.radius, 1e-3, 1.0);
        dome += vec4(a.outward, a.radius, 1.0) * weight;
        boneDepth += a.depth * weight;

        if (a.value < firstPainted) {
            if (own.paint != paint) {
                secondPainted = firstPainted;
                otherPaint = paint;
            }
            firstPainted = a.value;
            paint = own.paint;
            face = own.face;
        } else if (own.paint != paint && a.value < secondPainted) {
            secondPainted = a.value;
            otherPaint = own.paint;
        }
    }
    if (value > 0.0) discard;

    boneDepth /= dome.w;
    dome /= dome.w;
    // Near the outline the dome is held to the field's own depth, so that it turns fully over in fillets too.
    float nearOutline = clamp(1.0 + 4.0 * value / dome.z, 0.0, 1.0);
    vec2 outward =
        mix(dome.xy, normalize(gradient + 1e-9) * (1.0 + value / dome.z), nearOutline * nearOutline);
    ray = normalize(ray);
#ifdef GRADIENT_NORMALS
    vec3 normal = facetNormal(vec3(gradient, 0.0), ray);
#else
    vec3 normal = domeNormal(vec3(outward / max(length(outward), 1.0), 0.0), ray, 1.0);
#endif
    paint = mix(otherPaint, paint, clamp(0.5 + 0.35 * (secondPainted - firstPainted) / pixel, 0.0, 1.0));
    // Far limbs are darker, as a poster painter would make them.
    paint *= 1.0 - 0.16 * clamp((depth - figure.middle.z) * 30.0 / lens.height - 0.3, 0.0, 1.0);
    float rise = dome.z * sqrt(max(1.0 - dot(outward, outward), 0.0));
    emit(Surface(boneDepth / ray.z - rise, normal, paint, vec3(0.0), face, 0, -value / pixel,
                 eighthOf(gradient), 1, min(sqrt(2.0 * (bare - value) / dome.z), 0.5), 1.0));
}
