// Marches one sculpt, blended with its parent. The ray goes on until it is a pixel deep, or until it has
// passed its nearest to a surface that is within the fringe, which tells how much of the pixel is covered.
#include "surface_out.glsl"

flat in Sculpt sculpt;
#include "sculpt_table.glsl"

const int kMostSteps = 96, kMostRetreats = 4;
const float kVagueness = 0.25;  // pixels of doubt about an outline, past which the ray steps back to look
const float kFar = 1e9;

// How far the distance is sure to stay above `level`.
float clearRun(Probe probe, vec2 ahead, float level) {
    bool isSoon = probe.least.x < level;
    float high = isSoon ? probe.gauge.value : probe.least.x, low = isSoon ? probe.least.x : probe.least.y;
    float run = mix(isSoon ? 0.0 : ahead.x, isSoon ? ahead.x : ahead.y, (high - level) / (high - low));
    return probe.gauge.value <= level ? 0.0 : low < level ? run : kFar;
}

void main() {
    findLists();
    vec3 viewRay = normalize(rayThrough(gl_FragCoord.xy));
    mat3 toView = mat3(sculpt.x, sculpt.y, sculpt.z);
    float toOrigin = dot(sculpt.origin, viewRay), eye = -toOrigin / sculpt.scale;
    vec3 origin = (viewRay * toOrigin - sculpt.origin) * toView / sculpt.scale, ray = viewRay * toView;

    vec3 perUnit = 1.0 / (ray + 1e-9), middle = (0.5 * (sculpt.low + sculpt.high) - origin) * perUnit;
    vec3 spread = 0.5 * (sculpt.high - sculpt.low) * abs(perUnit), enter = middle - spread,
         leave = middle + spread;
    float t = max(max(enter.x, enter.y), max(enter.z, eye)), last = min(min(leave.x, leave.y), leave.z);
    float pixel = lens.pixel * viewRay.z * max(t - eye, 0.5 * (last - t));

    float hit = kFar, inside = -kFar;  // along the ray, and in pixels
    vec3 front, outward;               // gradients: where the ray met the surface, and at its nearest
    // The sample before, which is `stride` behind.
    float value = 0.0, rate = 0.0, stride = 0.0;
    vec3 gradient = vec3(0.0);
    float overrun = 0.0, longest = kFar, horizon = 0.5 * (last - t);
    int steps = 0, retreats = 0;
    bool isMarching = t < last;
    do {
        vec2 ahead = vec2(min(horizon, last - t), last - t) + pixel;
        Probe probe = probePair(Beam(origin + ray * t, ray, ahead));
        Gauge now = probe.gauge;
        // A distance that is not exact still falls to zero at the rate of its gradient.
        float nowRate = dot(now.gradient, ray), slope = length(now.gradient);
        if (nowRate < 0.0 || steps == 0) front = now.gradient;
        // The surface was crossed where the chord or the tangent says, whichever is the nearer.
        if (value > 0.0 && now.value <= 0.0)
            hit = min(hit, t + now.value / max((value - now.value) / stride, -nowRate));

        // The least distance between the two samples is no lower than where their tangents cross.
        bool hasTurned = rate < 0.0 && nowRate >= 0.0;
        float back = hasTurned ? clamp((now.value - value - rate * stride) / (nowRate - rate), 0.0,
                                       min(stride, overrun))
                               : 0.0;
        outward = mix(now.gradient, gradient, hasTurned ? nowRate / (nowRate - rate) : 0.0);
        float least = now.value - nowRate * back, perPixel = 1.0 / (length(outward) * pixel + 1e-12);
        float deepest = -least * perPixel,
              sureDepth = -(hasTurned ? min(value, now.value) : now.value) * perPixel;
        bool isNear = hasTurned && deepest > -lens.fringe, isDeep = sureDepth > kDeepestInside - 0.5;
        bool retreat = isNear && !isDeep && deepest - sureDepth > kVagueness && retreats < kMostRetreats;
        if (isMarching && (isDeep || isNear) && !retreat) {
            inside = steps == 0 && t <= eye ? -kFar : isDeep ? sureDepth : 0.5 * (deepest + sureDepth);
            hit = min(hit, max(t - back + min(least, 0.0) / max(-rate, 1e-3), hasTurned ? t - stride : t));
            isMarching = false;
        }
        isMarching = isMarching && (t < last || retreat) && ++steps < kMostSteps;

        if (retreat) {
            retreats++;
            t -= back, stride -= back, longest = 0.5 * back;
        } else {
            // Near a surface, steps are short enough not to pass over its nearest point unseen.
            float unit = pixel * slope;
            overrun = pixel * min(1.5 + 0.4 * slope / max(abs(nowRate), 1e-6), 12.0);
            stride = min(clearRun(probe, ahead, -unit), clearRun(probe, ahead, lens.fringe * unit) + overrun);
            stride = min(max(stride, pixel * (0.3 + 0.004 * float(steps * steps))), longest);
            isMarching = isMarching && stride < kFar;
            t += stride, horizon = 4.0 * stride, longest = kFar;
            value = now.value, rate = nowRate, gradient = now.gradient;
        }
    } while (isMarching);
    if (inside == -kFar) {
        discard;
        return;
    }

    // The colour is read in the covered part of the pixel, on the side of an edge that faces the eye.
    float toCovered = max(0.5 - inside, 0.0) * pixel;
    vec3 p = origin + ray * (hit - 0.7 * toCovered) - normalize(outward + 1e-12) * toCovered * 0.7;
    float parentWeight;
    vec3 domes;
    Coated coat = coatPair(Spot(p, ray, front / min(dot(front, ray), -0.25 * length(front) - 1e-12), pixel),
                           parentWeight, domes);
    float mixedLength = length(domes) + 1e-6, slope = length(coat.gauge.gradient) + 1e-12;
    hit += inside > 0.5
               ? clamp(coat.gauge.value / max(-dot(coat.gauge.gradient, ray), 0.2 * slope), -pixel, pixel)
               : 0.0;

    vec3 normal = toView * domes / mixedLength;
    float range = toOrigin + hit * sculpt.scale;
    // The parent alone is another quad's job.
    if (parentWeight == 1.0 || heightAboveFloor(viewRay * range) < -pixel * sculpt.scale) {
        discard;
        return;
    }
    emit(Surface(range, normal, sqrt(coat.paint), coat.finish.xyz, coat.finish.w, sculpt.solid, inside + 0.5,
                 outwardEighth(toView * outward, viewRay), steps + 1, parentWeight, mixedLength));
}
