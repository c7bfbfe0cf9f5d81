
// ---- Light and shade ----

float heightOf(vec3 p) { return p.y + places[focus].at.y; }

Exposure exposureAt(vec3 p, vec3 normal, float blur) {
    vec3 across =
        normalize(cross(studio.toLight, abs(studio.toLight.y) < 0.9 ? studio.up : vec3(1.0, 0.0, 0.0)));
    mat3 lightAxes = mat3(across, cross(studio.toLight, across), studio.toLight);
    float shadow = 0.0, occlusion = 0.0;
    for (int i = ZERO; i < kPartCount; i++) {
        RoundCone cone = parts[i].cone;
        Caster caster = Caster(cone.start * lightAxes, cone.radius, cone.axis * cone.span * lightAxes,
                               -cone.slope * cone.span);
        shadow = max(shadow, coneShadow(caster, p * lightAxes, studio.softness, blur));
        occlusion += coneOcclusion(caster, p * lightAxes, normal * lightAxes, kOcclusionReach);
    }
    shadow = eased(shadow);
    for (int i = ZERO; i < kLinkCount; i++) {
        Place link = places[firstLink + i];
        vec3 toLink = (link.at - p) * lightAxes;
        float size = kLinkLe + kLinkR1 + kLinkR2;
        // A link does not shade itself.
        if (toLink.z < (heightOf(p) > 0.5 * kLinkR2 ? size : 0.0) ||
            length(toLink.xy) > size + studio.softness * toLink.z + blur)
            continue;
        LinkPlace place = LinkPlace(link.at, kLinkLe, link.axes[0], kLinkR1, link.axes[1], kLinkR2);
        shadow = max(shadow, linkShadow(place, p, studio.toLight, studio.softness, blur));
    }
    return Exposure(1.0 - shadow, 1.0 / (1.0 + 1.8 * occlusion));
}

vec3 solidColor(Hit hit, vec3 p, vec3 ray, float blur, Exposure exposure) {
    float turn = min(blur / hit.radius, 1.0), facing = dot(hit.normal, ray);
    vec3 paint = hit.paint;
    if (kFaceShown && hit.material == kFace)
        paint = paintFace(paint, kHairPaint, kJaw,
                          normalize((p - carry(places[head], kSkull)) * places[head].axes), 0.5 * turn);
    vec3 light = hit.material == kSteel ? shadeMetal(studio, paint, hit.normal, ray, turn, exposure)
                                        : shadeSoft(studio, paint, hit.normal, ray, turn, exposure) +
                                              rimLight(studio, paint, hit.normal, ray, turn, exposure);
    float insideOutline = hit.radius * (1.0 - sqrt(max(1.0 - facing * facing, 0.0)));
    float ink = studio.toon * step(insideOutline, min(kOutlineWidth, 0.3 * hit.radius));
    return mix(toScreen(light), kInk, ink);
}

// A pool of tiles that fades into the backdrop. They move with the stride, so the planted foot stays put.
vec3 floorColor(vec3 p, vec2 shift, float blur, vec3 backdrop, Exposure exposure) {
    vec2 wave = filteredSquare((p.xz + shift) / kTilePeriod + vec2(0.25, 0.0), vec2(blur / kTilePeriod));
    float pool = max(1.0 - dot(p.xz, p.xz) / (kFloorRadius * kFloorRadius), 0.0);
    vec3 color = mix(backdrop, kFloorColor + kTileContrast * wave.x * wave.y, pool * pool * pool * pool);
    return color * sqrt(mix(kFloorShade, vec3(1.0), exposure.key) * exposure.ambient);
}

// `pixel` is a pixel's width at unit range.
vec3 colorAlong(vec3 ray, float pixel, vec2 floorShift, vec3 backdrop) {
    float farthest = 1000.0 * kHeight,
          toFloor = ray.y < 0.0 ? min(-heightOf(kEye) / ray.y, farthest) : farthest;
    Hit hit = trace(ray, pixel, toFloor);
    if (hit.range == farthest) return backdrop;
    vec3 p = kEye + ray * hit.range;
    float blur = pixel * hit.range;
    Exposure exposure =
        exposureAt(p, hit.normal, 2.0 * blur + 0.01 * kHeight * min(heightOf(p) / (0.05 * kHeight), 1.0));
    if (hit.range == toFloor) return floorColor(p, floorShift, blur / sqrt(-ray.y), backdrop, exposure);
    return solidColor(hit, p, ray, blur, exposure);
}
